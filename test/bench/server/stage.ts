import { createClient } from '../../../sdk/index.ts';
import { generateId } from '../../../sdk/model/documents/ids.ts';
import { CLAIMS, USERS } from '../../../server/accounts/collections.ts';
import { openSession } from '../../../server/accounts/sessions.ts';
import { issueTicket } from '../../../server/accounts/tickets.ts';
import { setLogin } from '../../../server/accounts/users.ts';
import { databaseFile } from '../../../server/adapters/data-folder.ts';
import { openDocuments } from '../../../server/adapters/embedded-backend.ts';
import { createSignedTokens } from '../../../server/adapters/signed-tokens.ts';
import { makeTemporaryFolder } from '../../support/folders.ts';
import { launchServer } from '../../support/server-process.ts';

const BATCH = 1000;

// A signal would end the process without its `exit` listeners, and leave gigabytes behind.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

/** Runs `bench` against the built command in production mode, with a side door into its data. */
export async function onStage(bench, env: Record<string, string> = {}) {
  const folder = makeTemporaryFolder();
  const settings = { STORYLENS_RATE_LIMITS: 'off', ...env };
  let server = await launchServer(folder.path, [], settings);
  function abandon() {
    server.stop('SIGKILL');
    folder.remove();
  }
  process.once('exit', abandon);
  // It logs as in production. Keeping the lines would slow the process that makes the load.
  server.discardOutput();
  const documents = openDocuments(databaseFile(folder.path));
  const tokens = await createSignedTokens(documents);

  /** Calls `write(transaction, number)` so many times, and gives what it returned. */
  async function writeMany(count: number, write) {
    const results = [];
    for (let first = 0; first < count; first += BATCH) {
      const length = Math.min(BATCH, count - first);
      const batch = await documents.transact(async (transaction) =>
        Array.from({ length }, (_, index) => write(transaction, first + index)),
      );
      results.push(...batch.filter(Boolean));
    }
    return results;
  }

  async function newSessions(count: number, writeUser) {
    const sessions = await writeMany(count, (transaction) => {
      const userId = generateId();
      writeUser(transaction, userId);
      return openSession(transaction, { userId }).session;
    });
    return Promise.all(
      sessions.map(async (session) => ({
        userId: session.userId,
        token: (await tokens.issue(session)).idToken,
      })),
    );
  }

  async function newOwner() {
    const userId = generateId();
    const token = await documents.transact(async (transaction) => {
      writeAccount(transaction, userId);
      return issueTicket(transaction, { kind: 'token', userId });
    });
    const client = createClient({ host: server.url });
    await client.auth.signInWithToken(token);
    return { ...client, userId };
  }

  async function killAndRestart() {
    await server.stop('SIGKILL');
    server = await launchServer(folder.path, [], { ...settings, PORT: new URL(server.url).port });
    server.discardOutput();
  }

  const stage = {
    ...server,
    folder: folder.path,
    documents,
    writeMany,
    newOwner,
    killAndRestart,
    newGuests: (count: number) => newSessions(count, writeGuest),
    newAccounts: (count: number) => newSessions(count, writeAccount),
  };
  try {
    return await bench(stage);
  } finally {
    documents.close();
    await server.stop();
    folder.remove();
    process.off('exit', abandon);
  }
}

function writeGuest(transaction, id: string) {
  transaction.set(USERS, { id, isAnonymous: true, emailVerified: false });
}

function writeAccount(transaction, id: string) {
  const user = { id, isAnonymous: false, emailVerified: true };
  setLogin(transaction, user, { channel: 'email', address: `${id}@example.com` });
  transaction.set(CLAIMS, { id, creator: 'approved', owner: true, manager: true });
}
