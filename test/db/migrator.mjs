// Migrates from a process of its own when the parent says so, and answers with the names it applied.
import { once } from 'node:events';
import { openDatabase } from '../../dist/db/database.js';
import { migrate } from '../../dist/db/migrate.js';

const { DATABASE_URL: url, TOOLGRADE_DATA_DIR: dataDir } = process.env;
const { db, close } = await openDatabase({ url, dataDir, role: 'command' });
process.send('ready');
await once(process, 'message');
process.send(await migrate(db));
await close();
