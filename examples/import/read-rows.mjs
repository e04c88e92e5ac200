import { fold } from './find-file.mjs';
import { readSheets } from './read-table.mjs';

const COLUMNS = ['id', 'name', 'description', 'poster', 'video', 'link', 'button'];

const textOf = (cell) => `${cell ?? ''}`.normalize().trim();
const headingOf = (cell) => fold(textOf(cell));
const isHeadingRow = (cells) => cells.map(headingOf).includes('poster');

/**
 * Gives the rows under the headings, each with its `number` and either its `fields` or a `problem`,
 * and the headings that mean nothing here.
 */
export async function readRows(path, client) {
  const sheets = (await readSheets(path, client)).filter((rows) => rows.some(isHeadingRow));
  if (sheets.length === 0) throw new Error('It has no column with the heading "Poster".');
  if (sheets.length > 1) throw new Error('Several sheets have a "Poster" column. Keep one.');

  const [table] = sheets;
  const start = table.findIndex(isHeadingRow);
  const headings = table[start].map(headingOf);
  const doubled = COLUMNS.find((name) => headings.indexOf(name) !== headings.lastIndexOf(name));
  if (doubled) throw new Error(`Two columns have the heading "${doubled}".`);

  const rows = table
    .map((cells, index) => ({ cells, number: index + 1 }))
    .slice(start + 1)
    .filter(({ cells }) => cells.some(textOf))
    .map(({ cells, number }) => ({ number, ...readRow(cells, headings) }));
  if (rows.length === 0) throw new Error('It has no rows under its headings.');

  const ignored = headings.filter((heading) => heading && !COLUMNS.includes(heading));
  return { rows: refuseRepeats(rows), ignored };
}

/** A column that the sheet lacks gives no field, and so leaves that part of a story alone. */
function readRow(cells, headings) {
  if (cells.slice(headings.length).some(textOf)) {
    return { problem: 'It has more cells than there are headings. Put quotes around long texts.' };
  }

  const fields = {};
  for (const column of COLUMNS.filter((name) => headings.includes(name))) {
    const cell = cells[headings.indexOf(column)];
    if (cell instanceof Date) return { problem: `Its ${column} is a date. Format it as text.` };
    fields[column] = textOf(cell);
  }
  if (!fields.poster) return { problem: 'It names no poster.' };
  if (fields.id === '') return { problem: 'It has no id.' };
  return { fields: { id: fold(fields.poster), ...fields } };
}

/** Two rows for one story would undo each other on every run. */
function refuseRepeats(rows) {
  return rows.map((row) => {
    const first = rows.find(({ fields }) => fields && fields.id === row.fields?.id) ?? row;
    const problem = `Row ${first.number} has the same id, "${first.fields?.id}".`;
    return first === row ? row : { number: row.number, problem };
  });
}
