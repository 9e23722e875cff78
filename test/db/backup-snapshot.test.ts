import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { KyselyPlugin } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { restoreFile } from '../../src/cli/commands/restore.js';
import { writeBackup } from '../../src/db/backup.js';
import { startApp } from '../support/app.js';
import { READ } from '../support/builders.js';
import { contentsOf, createTestDatabase, openTestDatabase, postgresUrl } from '../support/database.js';

test.skipIf(!postgresUrl)('a backup of PostgreSQL is one snapshot, while another connection writes', async () => {
  const [app, blank] = await Promise.all([startApp(), createTestDatabase({ migrated: false })]);
  const target = await openTestDatabase(blank);
  const file = join(await mkdtemp(join(tmpdir(), 'toolgrade-backup-')), 'backup.gz');
  onTestFinished(async () => {
    await Promise.all([app.close(), target.close().then(blank.drop), rm(join(file, '..'), { recursive: true })]);
  });
  let writes = 0;
  const write = async () => {
    const name = `notes-${++writes}`;
    await app.load([{ name, tools: [READ] }]);
    await app.get(`/v1/servers/${name}`, (await app.createKey()).key).expect(200);
  };
  await write();
  const before = await contentsOf(app.database);

  // A server, a licence and a debit commit after each batch of rows, so no two tables are read at the same moment.
  const interleave: KyselyPlugin = {
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      if (result.rows[0]?.line) await write();
      return result;
    },
  };
  await writeBackup(app.database.db.withPlugin(interleave), file);
  expect(writes).toBeGreaterThan(10);

  await restoreFile(target, file);
  expect(await contentsOf(target)).toEqual(before);
});
