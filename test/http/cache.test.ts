import { sql } from 'kysely';
import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { ReadCache } from '../../src/catalogue/read-cache.js';
import { raiseCatalogueVersion } from '../../src/db/catalogue-version.js';
import { startApp, type TestApp } from '../support/app.js';
import { DESTROY, READ } from '../support/builders.js';
import { runCli } from '../support/cli.js';
import { ask, codes } from './graphql/client.js';

let app: TestApp;
const QUERY = '{ server(name: "a/one") { title risk { grade } } }';
const grades = async () => [
  (await app.get('/v1/servers/a/one')).body.risk.grade,
  (await ask(app, QUERY)).body.data.server.risk.grade,
];

beforeAll(async () => {
  app = await startApp();
  await app.load(['a/one', 'a/two'].map((name) => ({ name, tools: [READ] })));
});
afterEach(() => vi.restoreAllMocks());
afterAll(() => app.close());

it('answers from memory until another process changes the catalogue', async () => {
  const { db } = app.database;
  const regrade = (from: string, to: string) =>
    sql`update servers set summary = replace(summary, ${`"grade":"${from}"`}, ${`"grade":"${to}"`})`.execute(db);
  // An edit behind the write path's back shows whether the database was read.
  await expect
    .poll(async () => {
      await grades();
      await regrade('A', 'B');
      const seen = await grades();
      await regrade('B', 'A');
      return seen;
    })
    .toEqual(['A', 'A']);
  await runCli(['import', '-'], app.env, JSON.stringify({ name: 'a/one', tools: [DESTROY] }));
  await expect.poll(grades).toEqual(['D', 'D']);
});

it('stops answering within two seconds of a change, even if no notification arrives', async () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const cache = new ReadCache(app.database.db, 1);
  const put = (value: object) => {
    cache.keeper()('key', value, 1);
    return cache.get('key');
  };
  await expect.poll(() => put({ old: true })).toBeDefined();
  const lateKeep = cache.keeper();
  await raiseCatalogueVersion(app.database.db);
  now = 1999;
  expect(cache.get('key')).toBeUndefined();
  await expect.poll(() => put({ old: false })).toBeDefined();
  lateKeep('key', { old: true }, 1);
  expect(cache.get('key')).toEqual({ old: false });
});

it('bills a repeated answer, and never repeats a licensed one to a caller without the licence', async () => {
  const { key } = await app.createKey({ plan: 'enterprise', quota: 8 });
  const licensed = '{ lookup(names: ["a/one"]) { status } }';
  for (let count = 0; count < 4; count++) {
    await ask(app, QUERY, { key }).expect(200);
    expect(codes(await ask(app, licensed, { key }))).toBeUndefined();
    expect(codes(await ask(app, licensed))).toEqual(['licence-required']);
  }
  await ask(app, QUERY, { key }).expect(429);
  expect(
    (await app.get('/v1/servers/a/one', (await app.createKey({ plan: 'enterprise' })).key)).body.attribution.required,
  ).toBe(false);
  expect((await app.get('/v1/servers/a/one')).body.attribution.required).toBe(true);
});

it('refuses a body too deep to be a cache key', async () => {
  const body = `{"query":"{__typename}","variables":{"a":${'['.repeat(20_000)}${']'.repeat(20_000)}}}`;
  const response = await fetch(`${app.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
  expect(response.status).toBe(413);
});
