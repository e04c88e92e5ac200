// The least that Fastify can do to keep something durably before it answers.
import Sqlite from 'better-sqlite3';
import Fastify from 'fastify';

const database = new Sqlite(process.env.DATABASE);
database.pragma('journal_mode = WAL');
database.pragma('synchronous = FULL');
database.exec('CREATE TABLE entries (id TEXT PRIMARY KEY, promotion TEXT)');
const insert = database.prepare('INSERT INTO entries VALUES (?, ?)');

const app = Fastify().post('/api/enterPromotion', async ({ body: { data } }) => {
  insert.run(data.entryId, data.promotionId);
  return { result: { won: false } };
});
console.log(await app.listen({ port: 0, host: '127.0.0.1' }));
