import { expect, onTestFinished, test } from 'vitest';
import { npm, registryEntry } from '../support/builders.js';
import { runCli, spawnCli } from '../support/cli.js';
import { createTestDatabase, openTestDatabase, type TestDatabase } from '../support/database.js';
import { startRegistry } from '../support/registry.js';

async function recordsOf(store: TestDatabase) {
  const database = await openTestDatabase(store);
  const query = database.db.selectFrom('servers').select(['slug', 'summary', 'detail']).orderBy('slug');
  return query.execute().finally(() => database.close());
}

test('a sync killed halfway resumes to the same records as a clean one', async () => {
  const rows = Array.from({ length: 120 }, (_, index) =>
    registryEntry(
      `com.example/s${index % 40}`,
      { version: `1.${index}.0`, packages: [npm(`s${index % 40}`)] },
      index % 7 === 0 || index % 40 === 10 ? { status: 'deleted' } : {},
    ),
  );
  const [registry, killed, clean] = await Promise.all([
    startRegistry(rows, 10),
    createTestDatabase(),
    createTestDatabase(),
  ]);
  onTestFinished(async () => {
    await Promise.all([registry.close(), killed.drop(), clean.drop()]);
  });
  const args = ['sync', '--url', registry.url];

  const { child, exited } = spawnCli(args, killed.env);
  registry.fault = (count) => {
    if (count === 6) child.kill('SIGKILL');
    return undefined;
  };
  expect((await exited).status).not.toBe(0);
  expect(await runCli(args, killed.env)).toMatchObject({ status: 0 });
  expect(registry.requests[6]?.query.get('cursor')).toBe(registry.requests[5]?.query.get('cursor') ?? 'a cursor');

  expect(await runCli(args, clean.env)).toMatchObject({ status: 0 });
  const records = await recordsOf(clean);
  expect(records).toHaveLength(40);
  expect(await recordsOf(killed)).toEqual(records);
});
