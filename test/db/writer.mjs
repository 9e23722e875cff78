// Writes numbered rows from a process of its own. With "stay", it then waits inside a transaction to be killed.
import { openDatabase } from '../../dist/db/database.js';
import { migrate } from '../../dist/db/migrate.js';

const [dataDir, count, stay] = process.argv.slice(2);
const { db, pool, close } = await openDatabase({ dataDir, role: 'command' });
await migrate(db);
await pool.query('create table if not exists written (n int)');
for (let n = 0; n < Number(count); n++) await pool.query('insert into written values ($1)', [n]);
if (stay) {
  await (await pool.connect()).query('begin; insert into written values (-1)');
  console.log('in a transaction');
} else {
  await close();
}
