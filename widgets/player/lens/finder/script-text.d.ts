/** A module and all that it imports, as the text of one script. */
declare module '*.ts?script' {
  const text: string;
  export default text;
}
