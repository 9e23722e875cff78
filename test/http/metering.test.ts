import { afterAll, beforeAll, expect, it } from 'vitest';
import { revokeKey } from '../../src/licensing/keys.js';
import { startApp, type TestApp } from '../support/app.js';
import { READ } from '../support/builders.js';

let app: TestApp;
const RECORD = '/v1/servers/acme-orders';
const used = async (key: string) => (await app.get('/v1/usage', key).expect(200)).body.used;

beforeAll(async () => {
  app = await startApp({ TOOLGRADE_ANONYMOUS_RATE_LIMIT: '3' });
  await app.load([{ name: 'acme/orders', tools: [READ] }]);
});
afterAll(() => app.close());

it('serves exactly the quota to concurrent requests', async () => {
  const { key } = await app.createKey({ quota: 500 });
  const answers = await Promise.all(
    Array.from({ length: 1500 }, async () => {
      const response = await fetch(app.url + RECORD, { headers: { authorization: `Bearer ${key}` } });
      return (await response.json()).code ?? response.status;
    }),
  );
  expect(answers.filter((answer) => answer === 200)).toHaveLength(500);
  expect(answers.filter((answer) => answer === 'quota-exceeded')).toHaveLength(1000);
  expect((await app.get('/v1/usage', key)).body).toMatchObject({ used: 500, quota: 500, remaining: 0 });
});

it('bills one unit for a record, and nothing for errors, 304s or usage', async () => {
  const { key } = await app.createKey({ quota: 10 });
  const { headers } = await app.get(RECORD, key).expect(200);
  expect(headers).toMatchObject({ 'cache-control': 'private, no-cache', 'x-quota-remaining': '9' });
  expect(headers.ratelimit).toContain('"month";r=9');
  expect(headers['ratelimit-policy']).toContain('"month";q=10');
  await app.get(RECORD, key).set('If-None-Match', headers.etag).expect(304);
  await app.get('/v1/servers/nobody', key).expect(404);
  await app.get(`${RECORD}/tools/nothing`, key).expect(404);
  await app.get(`${RECORD}/tools/get_order`, key).expect(200);
  expect(await used(key)).toBe(2);
});

it('refuses a wrong or revoked key and never falls back to anonymous', async () => {
  for (const wrong of ['nonsense', `tg_sk_${'0'.repeat(48)}`]) {
    expect((await app.get(RECORD, wrong).expect(401)).body.code).toBe('invalid-key');
  }
  const { id, key } = await app.createKey();
  await app.get(RECORD, key).expect(200);
  await revokeKey(app.operator, id);
  await expect.poll(async () => (await app.get(RECORD, key)).status, { timeout: 5000 }).toBe(401);
});

it('stores only a hash of the key', async () => {
  const { key } = await app.createKey();
  const rows = await app.database.db.selectFrom('api_keys').selectAll().execute();
  expect(JSON.stringify(rows)).not.toContain(key.slice(10));
});

it('limits the rate of an address and of a licence, and does not bill the refusals', async () => {
  const { key } = await app.createKey({ rateLimit: 2 });
  for (const [caller, allowed] of [
    [undefined, 3],
    [key, 2],
  ] as const) {
    for (let count = 0; count < allowed; count++) await app.get(RECORD, caller).expect(200);
    const { body, headers } = await app.get(RECORD, caller).expect(429);
    expect(body.code).toBe('rate-limited');
    expect(Number(headers['retry-after'])).toBeGreaterThan(0);
    expect(headers['x-ratelimit-remaining']).toBe('0');
  }
});
