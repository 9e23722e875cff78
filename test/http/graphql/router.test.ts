import { getIntrospectionQuery } from 'graphql';
import { sql } from 'kysely';
import request from 'supertest';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startApp, type TestApp } from '../../support/app.js';
import { ask, codes, shops } from './client.js';

const ONE = '{ server(name: "acme/shop-00") { slug } }';
let app: TestApp;
const used = async (key: string) => (await app.get('/v1/usage', key)).body.used;

beforeAll(async () => {
  app = await startApp();
  await app.load(shops(5));
});
afterAll(() => app.close());

test.each([
  [1, '{ server(name: "acme/shop-00") { recommendedPolicy tools { nodes { server { slug } } } } }'],
  [2, '{ a: server(name: "acme/shop-00") { slug } b: server(name: "shop-01") { slug } c: server(name: "x") { slug } }'],
  [1, '{ servers { nodes { slug risk { grade } } } }'],
  [6, '{ servers { nodes { recommendedPolicy } } }'],
  [6, '{ servers { nodes { tools { nodes { name } } } } }'],
  [6, '{ servers { nodes { tool(name: "get_order") { name } } } }'],
  [6, '{ tools(first: 100) { nodes { server { slug } } } }'],
  [0, '{ tool(server: "acme/shop-00", name: "nope") { name } }'],
  [0, '{ server(name: "acme/shop-00") { tools(first: 101) { nodes { name } } } }'],
])('usage shows %i units for %s', async (units, query) => {
  const { key } = await app.createKey();
  await ask(app, query, { key }).expect(200);
  expect(await used(key)).toBe(units);
  expect((await ask(app, '{ usage { used } }', { key })).body.data.usage.used).toBe(units);
});

test('past the quota there is no data, and usage still answers', async () => {
  const { key } = await app.createKey({ quota: 1 });
  await ask(app, ONE, { key }).expect(200).expect('X-Quota-Remaining', '0');
  const refused = await ask(app, ONE, { key }).expect(429).expect('Retry-After', /^\d+$/);
  expect([refused.body.data, codes(refused)]).toEqual([undefined, ['quota-exceeded']]);
  expect((await ask(app, '{ usage { remaining } }', { key })).body.data.usage.remaining).toBe(0);
});

test('a wrong key is refused, and usage needs a key', async () => {
  expect(codes(await ask(app, ONE, { key: 'wrong' }).expect(401))).toEqual(['invalid-key']);
  expect(codes(await ask(app, '{ usage { used } }'))).toEqual(['licence-required']);
});

test('a rate limit that runs out inside the resolvers refuses the whole answer', async () => {
  const limited = await startApp({ TOOLGRADE_ANONYMOUS_RATE_LIMIT: '3' });
  onTestFinished(() => limited.close());
  await limited.load(shops(5));
  const refused = await ask(limited, '{ __typename servers { nodes { recommendedPolicy } } }').expect(429);
  expect(refused.headers['retry-after']).toMatch(/^\d+$/);
  expect([refused.body.data, codes(refused)]).toEqual([undefined, ['rate-limited']]);
});

test('an internal error is masked, serves nothing and is not billed', async () => {
  const { key } = await app.createKey();
  app.context.log.level = 'silent';
  await sql`alter table tools rename to mislaid`.execute(app.context.db);
  onTestFinished(async () => {
    await sql`alter table mislaid rename to tools`.execute(app.context.db);
    app.context.log.level = 'error';
  });
  const query = '{ server(name: "acme/shop-00") { slug } tools { nodes { name } } }';
  const { body } = await ask(app, query, { key }).expect(500);
  expect(body).toEqual({
    errors: [{ message: 'Something went wrong on our side.', extensions: { code: 'internal' } }],
  });
  expect(await used(key)).toBe(0);
});

test('GET answers with an ETag, and a 304 is not billed', async () => {
  const { key } = await app.createKey();
  const path = `/graphql?query=${encodeURIComponent(ONE)}`;
  const { body, headers } = await app
    .get(path, key)
    .expect(200)
    .expect('Vary', /Accept.*X-API-Key/);
  expect(body.data.server.slug).toBe('acme-shop-00');
  await app.get(path, key).set('If-None-Match', `${headers.etag}`).expect(304);
  expect(await used(key)).toBe(1);
});

test('introspection is on', async () => {
  expect((await ask(app, getIntrospectionQuery())).body.data.__schema.queryType.name).toBe('Query');
});

test.each([
  ['broken JSON', '{"query":', 400, 'invalid-request'],
  ['a syntax error', { query: '{' }, 400, 'invalid-request'],
  ['an unknown field', { query: '{ nope }' }, 400, 'invalid-request'],
  ['a batch', [{ query: ONE }], 400, 'invalid-request'],
  ['a missing variable', { query: 'query ($n: String!) { server(name: $n) { slug } }' }, 400, 'invalid-request'],
  ['too many tokens', { query: `{ ${'__typename '.repeat(4001)} }` }, 400, 'invalid-request'],
  ['a mutation', { query: 'mutation { nope }' }, 200, 'invalid-request'],
  ['a bad cursor', { query: '{ servers(after: "x") { nodes { slug } } }' }, 200, 'invalid-request'],
  [
    'a null variable',
    { query: 'query ($n: String = "x") { server(name: $n) { slug } }', variables: { n: null } },
    400,
    'invalid-request',
  ],
  ['a body over 100 KB', { query: ONE.padEnd(103_000) }, 413, 'too-large'],
])('%s is refused with a code and no stack trace', async (_name, sent, status, code) => {
  const response = await request(app.url).post('/graphql').type('json').send(sent);
  expect(response.status).toBe(status);
  expect(response.body.errors[0].extensions).toEqual({ code });
});
