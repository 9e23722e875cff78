import { once } from 'node:events';
import { createServer } from 'node:net';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openDatabase } from '../../src/db/database.js';
import { migrate } from '../../src/db/migrate.js';
import { isUnavailable } from '../../src/db/unavailable.js';
import { createTestDatabase, openTestDatabase, postgresUrl } from '../support/database.js';

const created = await createTestDatabase({ migrated: !postgresUrl });
const { db, pool, listen, close } = await openTestDatabase(created);
const heard = [];
const states = [];
beforeAll(() => listen('news', { onMessage: (text) => heard.push(text), onState: (state) => states.push(state) }));
afterAll(() => close().then(created.drop));

test('an SQL error leaves the connection usable', async () => {
  const client = await pool.connect();
  const error = await client.query('select 1 / $1::int', [0]).catch((failure) => failure);
  const { rows } = await client.query('select $1::int8 as n', [7]).finally(() => client.release());
  expect([error.code, isUnavailable(error), rows]).toEqual(['22012', false, [{ n: 7 }]]);
});

test('a large value makes the round trip', async () => {
  const text = 'é'.repeat(10_000_000);
  expect((await pool.query('select $1::text as text', [text])).rows[0].text === text).toBe(true);
});

test('a listener hears committed messages on its channel', async () => {
  await pool.query("begin; notify news, 'undone'; rollback");
  await pool.query("notify other, 'elsewhere'; notify news, 'done'");
  await expect.poll(() => heard).toEqual(['done']);
});

test.skipIf(!postgresUrl)('the pool and the listener recover from lost connections', async () => {
  const held = await pool.connect();
  await pool.query(`select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and pid <> pg_backend_pid()`);
  await expect.poll(() => states).toEqual([true, false, true]);
  expect(isUnavailable(await held.query('select 1').catch((error) => error))).toBe(true);
  held.release();
  expect((await pool.query('select 1 as n')).rows).toEqual([{ n: 1 }]);
});

test('migrations apply once, and a newer database is refused', async () => {
  const applied = (await Promise.all([migrate(db), migrate(db), migrate(db)])).flat();
  expect(applied).toEqual([...new Set(applied)]);
  expect(await migrate(db)).toEqual([]);
  await pool.query("insert into kysely_migration values ('9999-future', '2099-01-01')");
  await expect(migrate(db)).rejects.toThrow(/newer release.*9999-future/);
});

test('an unreachable server is named in one line, without the password', async () => {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `postgres://me:hunter2@127.0.0.1:${server.address().port}/x`;
  const error = await openDatabase({ url, dataDir: '', role: 'command' }).catch((failure) => failure);
  server.close();
  expect(error.message).toMatch(/^Cannot connect to the database: .+$/);
  expect(error.message).not.toContain('hunter2');
});
