import request from 'supertest';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startApp, type TestApp } from '../../support/app.js';
import { codes, shops } from './client.js';

const ORIGIN = 'https://shop.example';
const TERMS = {
  anonymous: undefined,
  publishable: { plan: 'embed', origins: [ORIGIN] },
  starter: { plan: 'starter' },
  bare: { plan: 'starter', entitlements: [] },
};
type Kind = keyof typeof TERMS;
const ALIASES =
  '{ a: server(name: "shop-00") { slug } b: server(name: "shop-01") { slug } c: server(name: "x") { slug } }';
let app: TestApp;

async function caller(kind: Kind, limits = {}) {
  const terms = TERMS[kind];
  const headers = terms ? { 'X-API-Key': (await app.createKey({ ...terms, ...limits })).key, Origin: ORIGIN } : {};
  const post = (path: string, body: object) => request(app.url).post(path).set(headers).send(body);
  return {
    post,
    get: (path: string) => app.get(path).set(headers),
    ask: (query: string) => post('/graphql', { query }),
  };
}

beforeAll(async () => {
  app = await startApp();
  await app.load(shops(5));
});
afterAll(() => app.close());

describe.each([
  ['anonymous', ['licence-required', 'licence-required', 'licence-required'], true],
  ['publishable', ['forbidden', undefined, 'forbidden'], true],
  ['starter', [undefined, undefined, undefined], false],
  ['bare', ['licence-required', 'licence-required', undefined], true],
] as const)('the %s caller', (kind, refusals, countedSingly) => {
  test('is refused paging, batches and usage exactly as in REST, under any alias or fragment', async () => {
    const { get, post, ask } = await caller(kind);
    const { servers, tools } = (await ask('{ servers { edges { cursor } } tools { edges { cursor } } }')).body.data;
    const [server, tool] = [servers.edges[0].cursor, tools.edges[0].cursor];
    const pairs = [
      [await get(`/v1/servers?cursor=${server}`), `servers(after: "${server}") { nodes { slug } }`, refusals[0]],
      [await get(`/v1/tools?cursor=${tool}`), `tools(after: "${tool}") { nodes { name } }`, refusals[0]],
      [await post('/v1/lookup', { names: ['shop-00'] }), 'lookup(names: "shop-00") { status }', refusals[1]],
      [await get('/v1/usage'), 'usage { used }', refusals[2]],
    ] as const;
    for (const [rest, field, refusal] of pairs) {
      const answer = await ask(`{ __typename ...F } fragment F on Query { x: ${field} }`);
      expect([rest.body.code, codes(answer)?.[0], answer.body.data.x === null]).toEqual([refusal, refusal, !!refusal]);
    }
  });

  test('cannot send an HTTP batch', async () => {
    const { body } = await (await caller(kind)).post('/graphql', [{ query: ALIASES }, { query: ALIASES }]).expect(400);
    expect(body.data).toBeUndefined();
  });

  test.each([
    [3, ALIASES],
    [6, '{ servers { nodes { recommendedPolicy } } }'],
    [6, '{ servers { nodes { history { nodes { id } } } } }'],
    [6, '{ tools(first: 100) { nodes { server { slug } } } }'],
  ])('is counted for %i requests by %s, unless it may batch', async (requests, query) => {
    const { ask } = await caller(kind);
    const left = async (sent: string) => Number((await ask(sent).expect(200)).headers['x-ratelimit-remaining']);
    expect((await left('{ __typename }')) - (await left(query))).toBe(countedSingly ? requests : 1);
  });
});

test('a publishable key spends one request on a batch, is stopped on aliases, and never sees the balance', async () => {
  const { ask } = await caller('publishable', { addressRate: 3 });
  const batch = await ask('{ lookup(names: ["shop-00", "shop-01", "shop-02", "x"]) { status } }');
  expect(batch.headers['x-ratelimit-remaining']).toBe('2');
  expect(batch.body.extensions.cost).toMatchObject({ units: 3, remaining: null });
  expect((await ask(ALIASES).expect(429)).body.data).toBeUndefined();
});

test('aliases are billed as the same lookups are in REST', async () => {
  const [rest, graph] = [await caller('starter'), await caller('starter')];
  for (const name of ['shop-00', 'shop-01', 'x']) await rest.get(`/v1/servers/${name}`);
  await graph.ask(ALIASES);
  expect([(await rest.get('/v1/usage')).body.used, (await graph.get('/v1/usage')).body.used]).toEqual([2, 2]);
});
