import fc from 'fast-check';
import { getIntrospectionQuery } from 'graphql';
import { serverAudits } from 'graphql-http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startApp, type TestApp } from '../../support/app.js';
import { ask, codes, shops } from './client.js';

let app: TestApp;
const price = async (query: string, variables = {}) => {
  const { body } = await ask(app, query, { variables });
  return (body.extensions?.cost ?? body.errors[0].extensions).complexity;
};
const times = (count: number, text: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => text(n)).join(' ');

beforeAll(async () => {
  app = await startApp();
  await app.load(shops(40));
});
afterAll(() => app.close());

test('forty servers with their critical tools fit, and the answer reports cost and balance', async () => {
  const { key } = await app.createKey({ quota: 100 });
  const query = `query ($names: [String!]!) {
    lookup(names: $names) { server { tools(severity: [CRITICAL]) { nodes { name category severity } } } } }`;
  const { body } = await ask(app, query, { key, variables: { names: shops(40).map(({ name }) => name) } });
  expect(body.data.lookup[39].server.tools.nodes).toHaveLength(2);
  expect(body.extensions.cost).toEqual({ complexity: 16_580, limit: 200_000, units: 40, remaining: 60 });
  const miss = await ask(app, '{ server(name: "nope") { slug } }', { key });
  expect(miss.body.extensions.cost).toMatchObject({ units: 0, remaining: 60 });
});

test.each([
  getIntrospectionQuery({ specifiedByUrl: true, directiveIsRepeatable: true, inputValueDeprecation: true }),
  '{ server(name: "shop-00") { risk { grade } recommendedPolicy tools(first: 20) { nodes { name category } } } }',
  '{ servers(first: 100) { nodes { slug risk { grade } tools { nodes { name category severity } } } } }',
])('sensible query %# fits', async (query) => {
  const { body } = await ask(app, query).expect(200);
  expect([body.errors, body.extensions.cost.remaining]).toEqual([undefined, null]);
});

test('a size has one price as a literal, a variable or its default, and a bad one never lowers it', async () => {
  const page = (size: string) => `{ servers(first: ${size}) { nodes { slug } } }`;
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: -100, max: 150 }), async (n) => {
      const prices = [
        await price(page(`${n}`)),
        await price(`query ($n: Int) ${page('$n')}`, { n }),
        await price(`query ($n: Int = ${n}) ${page('$n')}`),
      ];
      expect(prices).toEqual(Array(3).fill(500 + 2 * (n >= 1 && n <= 100 ? n : 100)));
    }),
    { seed: 1, numRuns: 15 },
  );
  expect([await price(page('null')), await price(`query ($n: Int) ${page('$n')}`)]).toEqual([540, 540]);
});

test.each([
  [/complexity is \d+/, '{ servers { nodes { tools { nodes { server { tools { nodes { name } } } } } } } }'],
  [/20 levels/, `{ server(name: "a") { ${'tool(name: "b") { server { '.repeat(10)} slug ${'} }'.repeat(10)} } }`],
  [/200 aliases/, `{ ${times(201, (n) => `a${n}: __typename`)} }`],
  [
    /2000 fields/,
    `{ __schema { ...F0 } } ${times(60, (n) => `fragment F${n} on __Schema { ...F${n + 1} ...F${n + 1} }`)}
      fragment F60 on __Schema { description }`,
  ],
])('past a limit, POST and GET are refused with %s', async (message, query) => {
  for (const response of [await ask(app, query), await app.get('/graphql').query({ query })]) {
    expect([response.status, response.body.data, codes(response)]).toEqual([413, undefined, ['too-large']]);
    expect(response.body.errors[0].message).toMatch(message);
  }
});

test('a fragment that uses itself is refused', async () => {
  expect(codes(await ask(app, '{ ...A } fragment A on Query { ...A }').expect(400))).toEqual(['invalid-request']);
});

test('the ETag stays the same as the balance falls', async () => {
  const { key } = await app.createKey({ quota: 5 });
  const get = () => app.get('/graphql', key).query({ query: '{ server(name: "shop-00") { slug } }' });
  const [first, second] = [await get(), await get()];
  expect([first, second].map(({ body }) => body.extensions.cost.remaining)).toEqual([4, 3]);
  expect(second.headers.etag).toBe(first.headers.etag);
  await get().set('If-None-Match', `${first.headers.etag}`).expect(304).expect('X-Quota-Remaining', '3');
});

test('every MUST of the GraphQL over HTTP audit passes', async () => {
  const musts = serverAudits({ url: `${app.url}/graphql` }).filter(({ name }) => name.startsWith('MUST'));
  const results = await Promise.all(musts.map(({ fn }) => fn()));
  expect(results.length).toBeGreaterThan(10);
  expect(results.filter(({ status }) => status !== 'ok').map(({ name }) => name)).toEqual([]);
});
