import { dirname } from 'node:path';
import { createClient } from 'storylens';
import { problemOf, publishRow } from './publish-row.mjs';
import { readRows } from './read-rows.mjs';

const USAGE = 'Usage: STORYLENS_API_KEY=… node import-posters.mjs <host> <spreadsheet> [folder]';

function stop(message) {
  console.error(message);
  process.exit(1);
}

/** One line that rewrites itself. A log gets only the outcomes. */
function showProgress(text) {
  const { stderr } = process;
  if (stderr.isTTY) stderr.write(`\r\x1b[K${text.slice(0, stderr.columns - 1)}`);
}

async function connect(host, apiKey) {
  const client = createClient({ host, apiKey });
  const { actions } = await client.owner.get();
  if (!actions.includes('editStories')) stop('This key may not publish. Make one for an editor.');
  return client;
}

/** Gives what became of a row, whatever goes wrong with it. */
async function importRow({ fields, problem }, options) {
  if (problem) return { outcome: 'failed', problem };
  try {
    return await publishRow(fields, options);
  } catch (error) {
    return { outcome: 'failed', problem: problemOf(error) };
  }
}

const [host, spreadsheet, folder = dirname(spreadsheet ?? '')] = process.argv.slice(2);
const apiKey = process.env.STORYLENS_API_KEY;
if (!spreadsheet || !apiKey) stop(USAGE);

const client = await connect(host, apiKey).catch((error) => stop(error.message));
const { rows, ignored } = await readRows(spreadsheet, client).catch((error) =>
  stop(`${spreadsheet} cannot be read. ${error.message}`),
);
if (ignored.length > 0) console.error(`These columns are not used: ${ignored.join(', ')}.`);

const counts = { published: 0, unchanged: 0, failed: 0 };
const failures = [];
for (const [index, row] of rows.entries()) {
  const place = `[${index + 1}/${rows.length}]`;
  const title = row.fields ? `Row ${row.number}, ${row.fields.poster}` : `Row ${row.number}`;
  const onProgress = (step, part) => showProgress(`${place} ${step} ${Math.round(part * 100)}%`);
  const { outcome, link = '', problem } = await importRow(row, { client, folder, onProgress });

  showProgress('');
  console.log(`${place} ${title}: ${outcome} ${link}`.trim());
  counts[outcome]++;
  if (problem) failures.push(`${title}: ${problem}`);
}

const { published, unchanged, failed } = counts;
console.log(`\n${published} published, ${unchanged} unchanged, ${failed} failed.`);
for (const failure of failures) console.log(failure);
process.exitCode = failed > 0 ? 1 : 0;
