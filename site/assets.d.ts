declare module '*.css';

/** The file's address. */
declare module '*.svg' {
  const url: string;
  export default url;
}
