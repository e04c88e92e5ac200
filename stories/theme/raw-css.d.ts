/** A stylesheet as it was written. */
declare module '*.css?raw' {
  const text: string;
  export default text;
}
