import request from 'supertest';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { callerOf } from '../../src/licensing/address.js';
import { startApp, type TestApp } from '../support/app.js';
import { READ } from '../support/builders.js';
import { runCli } from '../support/cli.js';

const TOKEN = 'an-admin-token-of-enough-length';
const RECORD = '/v1/servers/acme-orders';
const SITE = 'https://app.example.com';
let app: TestApp;
const admin = (method: 'get' | 'post' | 'patch' | 'delete', path: string, body?: object) =>
  request(app.url)[method](`/admin/${path}`).auth(TOKEN, { type: 'bearer' }).send(body);
const codeFor = (key: string) => async () => (await app.get(RECORD, key)).body.code ?? 'served';
const cli = async (...args: string[]) => JSON.parse((await runCli([...args, '--json'], app.env)).stdout);

beforeAll(async () => {
  app = await startApp({
    TOOLGRADE_ADMIN_TOKEN: TOKEN,
    TOOLGRADE_TRUSTED_PROXIES: '127.0.0.1',
    TOOLGRADE_ANONYMOUS_RATE_LIMIT: '2',
  });
  await app.load([{ name: 'acme/orders', tools: [READ] }]);
});
afterAll(() => app.close());

it('manages a licence through the admin API, and logs each change without its keys', async () => {
  await request(app.url)
    .get('/admin/licences')
    .auth((await app.createKey()).key, { type: 'bearer' })
    .expect(401);
  const { id } = (await admin('post', 'licences', { licensee: 'Shop', plan: 'enterprise', quota: 7 }).expect(201)).body;
  const { key, id: keyId } = (await admin('post', `licences/${id}/keys`).expect(201)).body;
  expect((await app.get(RECORD, key)).body.attribution).toMatchObject({ required: false });
  await admin('patch', `licences/${id}`, { suspended: true }).expect(200);
  await expect.poll(codeFor(key)).toBe('licence-suspended');
  await admin('patch', `licences/${id}`, { suspended: false, quota: null, expiresAt: '2020-01-01' }).expect(200);
  await expect.poll(codeFor(key)).toBe('licence-expired');
  await admin('delete', `keys/${keyId}`).expect(200);
  await expect.poll(codeFor(key)).toBe('invalid-key');
  const { body, text } = await admin('get', 'audit-log');
  expect(body.items.slice(0, 5).map(({ action }) => action)).toEqual([
    'key.revoke',
    'licence.update',
    'licence.update',
    'key.create',
    'licence.create',
  ]);
  expect(text).not.toContain(key);
});

it('rotates a key with an overlap, resets nothing, and reports usage by key', async () => {
  const licence = await cli('licences', 'create', '--licensee', '=cmd()', '--quota', '3');
  const first = await cli('keys', 'create', '--licence', licence.id);
  await app.get(RECORD, first.key).expect(200);
  const second = await cli('keys', 'rotate', first.id);
  await app.get('/v1/servers', first.key).expect(200);
  await app.get(RECORD, second.key).expect(200);
  await app.get(RECORD, second.key).expect(429).expect('X-Quota-Remaining', '0');
  const third = await cli('keys', 'rotate', second.id, '--overlap', '0');
  await expect.poll(codeFor(second.key)).toBe('invalid-key');

  const [report] = await cli('usage', '--licence', licence.id);
  expect((await app.get('/v1/usage', third.key)).body).toEqual(report);
  expect(report.days.map(({ key, operation, units }) => [key, operation, units])).toEqual(
    expect.arrayContaining([
      [first.id, 'server', 1],
      [first.id, 'list', 1],
      [second.id, 'server', 1],
    ]),
  );
  const csv = (await app.get('/v1/usage?format=csv', third.key).expect('Content-Type', /csv/)).text;
  expect(csv).toContain(",'=cmd(),");
  expect((await runCli(['usage', '--licence', licence.id, '--csv'], app.env)).stdout).toBe(csv);
});

it('binds a publishable key to its origins, and keeps its abuse from stopping the backend', async () => {
  const backend = await app.createKey({ plan: 'enterprise', quota: 8 });
  const page = (
    await admin('post', `licences/${backend.licence}/keys`, { origins: [`${SITE}/some/page`], addressRate: 5 })
  ).body;
  const from = (address: string, path = RECORD, key = page.key) =>
    app.get(path, key).set({ Origin: SITE, 'X-Forwarded-For': address });
  await app.get(RECORD, page.key).expect(403);
  await from('203.0.113.1').set('Origin', `${SITE}.evil.example`).expect(403);
  await from('203.0.113.9', '/v1/usage').expect(403);
  const codes = [];
  for (let count = 0; count < 6; count++) codes.push((await from('203.0.113.1')).body.code);
  expect(codes).toEqual([undefined, undefined, undefined, undefined, 'quota-exceeded', 'rate-limited']);
  const rotated = (await admin('post', `keys/${page.id}/rotate`)).body;
  expect((await from('203.0.113.2', RECORD, rotated.key)).body.code).toBe('quota-exceeded');
  const another = (await admin('post', `licences/${backend.licence}/keys`, { origins: [SITE] })).body;
  await from('203.0.113.3', RECORD, another.key).expect(429).expect('X-Quota-Limit', '4');
  await app.get(RECORD, backend.key).expect(200);
});

it('counts the free tier by forwarded address, and IPv6 by /64', async () => {
  const from = (address: string) => app.get(RECORD).set('X-Forwarded-For', `198.51.100.7, ${address}`);
  const { headers } = await from('2001:db8:0:1::1').expect(200);
  expect(headers).toMatchObject({ 'cache-control': 'public, max-age=60', vary: 'Authorization, X-API-Key' });
  await from('2001:db8:0:1::2').expect(200);
  await from('2001:db8:0:1:ffff::3').expect(429);
  await from('2001:db8:0:2::1').expect(200);
  expect(['::ffff:192.0.2.1', '192.0.2.1:50123'].map(callerOf)).toEqual(['192.0.2.1', '192.0.2.1']);
});

it('can be private, ignores forwarded headers by default, and has no admin API without a token', async () => {
  const closed = await startApp({ TOOLGRADE_FREE_TIER: 'false', TOOLGRADE_ANONYMOUS_RATE_LIMIT: '1' });
  for (const path of ['/v1/servers', '/v1/servers/x', '/v1/tools', '/graphql?query={__typename}'])
    await closed.get(path).expect(401);
  await closed.get('/v1/servers', (await closed.createKey()).key).expect(200);
  expect((await closed.get('/v1/plans').expect(200)).body.items.map(({ id }) => id)).toEqual([
    'starter',
    'embed',
    'enterprise',
  ]);
  await closed.get('/v1/plans').set('X-Forwarded-For', '203.0.113.5').expect(429);
  await closed.get('/admin/licences').expect(404);
  await closed.close();
});
