import { readFile } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/node';

/** As much as `guessEncoding` takes. */
const SAMPLE_BYTES = 700_000;

/** Gives each sheet of a file as rows of cells. A CSV file has one. */
export async function readSheets(path, client) {
  const bytes = await readFile(path);
  if (bytes.length === 0) throw new Error('It is empty.');
  if (/\.(xls|ods|numbers)$/i.test(path)) throw new Error('Save it as XLSX or CSV.');
  if (/\.xls[xm]$/i.test(path)) return (await readWorkbook(bytes)).map(({ data }) => data);
  return [parseCsv(await decode(bytes, client))];
}

/** A byte order mark decides, as in a browser. Without one, the server tells UTF-8 from Windows-1252. */
async function decode(bytes, client) {
  const sample = bytes.toString('base64', 0, SAMPLE_BYTES);
  const { encoding } = await client.media.guessEncoding({ sample });
  const text = legacyHookDecode(bytes, encoding);
  if (/[\0\ufffd]/.test(text)) {
    throw new Error('Its letters cannot be read for certain. Save it as XLSX or as CSV UTF-8.');
  }
  return text.replace(/\r\n?/g, '\n');
}

function parseCsv(text) {
  // Empty lines would mislead the guess, but they count in the rows' numbers.
  const guess = Papa.parse(text, { delimitersToGuess: [',', ';', '\t'], skipEmptyLines: 'greedy' });
  const { data, errors } = Papa.parse(text, { delimiter: guess.meta.delimiter });
  const [error] = errors;
  if (error) throw new Error(`Row ${error.row + 1} has a quotation mark that is not closed.`);
  return data;
}
