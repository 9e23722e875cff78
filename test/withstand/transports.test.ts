import fc from 'fast-check';
import {
  buildClientSchema,
  getIntrospectionQuery,
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isListType,
  isObjectType,
  isRequiredArgument,
} from 'graphql';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Catalogue, startCatalogue } from './catalogue.js';
import { AWKWARD_TEXT, damaged, forgeries, inUrl, SEED, someOf, valuesOf } from './inputs.js';

let site: Catalogue;
beforeAll(async () => {
  site = await startCatalogue();
}, 90_000);
afterAll(() => site.app.close());

test.each([
  '/search?q=*',
  '/search.md?q=*',
  '/servers/*',
  '/servers/*.md',
  '/tools/notes/*',
  '/tools/*/get_order.md',
  '/attacks/*',
  '/stack?names=notes,*',
  '/stack?format=*',
  '/sitemap-*.xml',
  '/badges/*.svg',
  '/v0.1/servers?search=*',
  '/v0.1/servers?version=*',
  '/v0.1/servers?updated_since=*',
  '/v0.1/servers?limit=*',
  '/v0.1/servers?include_deleted=*',
  '/v0.1/servers/*/versions',
  '/v0.1/servers/io.github.acme%2Ftwin/versions/*',
])(
  '%s takes any text',
  async (pattern) => {
    for (const [index, text] of ['odd', 'twin', ...AWKWARD_TEXT].entries()) {
      const { status } = await site.send(pattern.replace('*', inUrl(text)), { keyed: index % 2 === 0 });
      expect.soft(status, JSON.stringify(text.slice(0, 40))).toBeLessThan(500);
    }
  },
  60_000,
);

test('the registry API refuses or reads a forged cursor', async () => {
  const { metadata } = JSON.parse((await site.send('/v0.1/servers?limit=1')).text);
  for (const cursor of forgeries(metadata.nextCursor)) {
    const { status } = await site.send(`/v0.1/servers?cursor=${cursor}`);
    expect.soft([200, 400], Buffer.from(cursor, 'base64url').toString()).toContain(status);
  }
}, 60_000);

test('every MCP tool takes any arguments, in any envelope', async () => {
  const headers = { Accept: 'application/json, text/event-stream' };
  const post = (body: unknown, keyed = true) => site.send('/mcp', { method: 'POST', body, keyed, headers });
  const { result } = JSON.parse((await post({ jsonrpc: '2.0', id: 1, method: 'tools/list' })).text);
  expect(result.tools.length).toBeGreaterThan(3);
  for (const { name, inputSchema } of result.tools) {
    const call = (args: unknown) => ({
      jsonrpc: '2.0',
      id: 1,
      method: 'tools/call',
      params: { name, arguments: args },
    });
    const calls = fc.sample(valuesOf(inputSchema, name, site.known).map(call), { seed: SEED, numRuns: 40 });
    const envelopes = fc.sample(damaged(call({ name: 'notes' })), { seed: SEED, numRuns: 10 });
    let served = 0;
    for (const [index, body] of [...calls, ...envelopes].entries()) {
      const { status, text } = await post(body, index % 3 > 0);
      expect.soft(status >= 500 || /\\?"internal\\?"/.test(text), JSON.stringify(body).slice(0, 300)).toBe(false);
      if (text.includes('structuredContent')) served++;
    }
    expect.soft(served, name).toBeGreaterThan(0);
  }
}, 90_000);

function jsonSchemaOf(wrapped) {
  const type = getNullableType(wrapped);
  if (isListType(type)) return { type: 'array', items: jsonSchemaOf(type.ofType) };
  if (isEnumType(type)) return { enum: type.getValues().map(({ name }) => name) };
  if (!isInputObjectType(type)) return { type: { Int: 'integer', Boolean: 'boolean' }[type.name] ?? 'string' };
  const fields = Object.values(type.getFields()).map((field) => [field.name, jsonSchemaOf(field.type)]);
  return { type: 'object', properties: Object.fromEntries(fields) };
}

/** The shortest chain of fields from the root to each field of the schema. */
function chainsOf(root) {
  const chains = Object.values(root.getFields()).map((field) => [field]);
  const seen = new Set([root]);
  for (const chain of chains) {
    const type = getNamedType(chain.at(-1).type);
    if (!isObjectType(type) || seen.has(type)) continue;
    seen.add(type);
    chains.push(...Object.values(type.getFields()).map((field) => [...chain, field]));
  }
  return chains;
}

/** Asks for the last field of a chain with generated arguments, and for its scalars. */
function requestsFor(chain) {
  const last = chain.at(-1);
  const type = getNamedType(last.type);
  const scalars =
    isObjectType(type) &&
    Object.values(type.getFields()).filter(
      (field) => !isObjectType(getNamedType(field.type)) && !field.args.some(isRequiredArgument),
    );
  const passed = (field) => (field === last ? field.args : field.args.filter(isRequiredArgument));
  const inputs = chain.flatMap((field, depth) =>
    passed(field).map((argument) => ({
      id: `${argument.name}${depth}`,
      argument,
      varied: field === last,
      known: /tool/i.test(field.name) && argument.name === 'name' ? site.known.tool : site.known[argument.name],
    })),
  );
  const list = (items: string[]) => (items.length > 0 ? `(${items.join(', ')})` : '');
  const selection = chain.reduceRight(
    (inner, field, depth) =>
      `{ ${field.name}${list(passed(field).map(({ name }) => `${name}: $${name}${depth}`))} ${inner} }`,
    scalars ? `{ __typename ${scalars.map(({ name }) => name).join(' ')} }` : '',
  );
  const typeOf = (argument) => (isRequiredArgument(argument) ? argument.type : getNullableType(argument.type));
  const query = `query ${list(inputs.map(({ id, argument }) => `$${id}: ${typeOf(argument)}`))} ${selection}`;
  return someOf(
    inputs.map(({ id, argument, varied, known }) => [
      id,
      varied
        ? valuesOf(jsonSchemaOf(argument.type), id, { ...site.known, [id]: known })
        : fc.constant(known?.[0] ?? 'notes'),
    ]),
    inputs.filter(({ argument }) => isRequiredArgument(argument)).map(({ id }) => id),
  ).map((variables) => ({ query, variables }));
}

test('every GraphQL field takes any arguments', async () => {
  const post = (body: unknown, keyed = true) => site.send('/graphql', { method: 'POST', body, keyed });
  const schema = buildClientSchema(JSON.parse((await post({ query: getIntrospectionQuery() })).text).data);
  const chains = chainsOf(schema.getQueryType()).filter(
    (chain) => chain.at(-1).args.length > 0 || isObjectType(getNamedType(chain.at(-1).type)),
  );
  expect(chains.length).toBeGreaterThan(30);
  for (const chain of chains) {
    const numRuns = chain.at(-1).args.length > 0 ? 30 : 1;
    let served = 0;
    for (const [index, body] of fc.sample(requestsFor(chain), { seed: SEED, numRuns }).entries()) {
      const { status, text } = await post(body, index % 4 < 3);
      const codes = JSON.parse(text).errors?.map(({ extensions }) => extensions.code) ?? [];
      expect.soft(status >= 500 || codes.includes('internal'), JSON.stringify(body).slice(0, 500)).toBe(false);
      if (codes.length === 0) served++;
    }
    expect.soft(served, chain.map(({ name }) => name).join('.')).toBeGreaterThan(0);
  }
  const envelope = {
    query: 'query A($n: String!) { server(name: $n) { slug } }',
    operationName: 'A',
    variables: { n: 'notes' },
    extensions: {},
  };
  for (const body of fc.sample(damaged(envelope), { seed: SEED, numRuns: 60 }))
    expect.soft((await post(body)).status, JSON.stringify(body).slice(0, 300)).toBeLessThan(500);
}, 120_000);
