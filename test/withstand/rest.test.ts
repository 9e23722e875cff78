import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openApiDocument } from '../../src/http/rest/openapi.js';
import { type Catalogue, startCatalogue } from './catalogue.js';
import { forgeries, inUrl, queryString, SEED, someOf, textFor, valuesOf } from './inputs.js';

const document = JSON.parse(JSON.stringify(openApiDocument()));
const ajv = addFormats(new Ajv2020({ strict: false })).addSchema(document, 'api');
const operations = Object.keys(document.paths).flatMap((path) =>
  Object.keys(document.paths[path]).map((method) => ({
    path,
    method,
    parameters: [],
    ...document.paths[path][method],
  })),
);

let site: Catalogue;
beforeAll(async () => {
  site = await startCatalogue();
  const create = () =>
    site.send('/v1/webhooks', { method: 'POST', body: { url: site.known.url[0], servers: ['odd'] } });
  site.known.id = [JSON.parse((await create()).text).id];
}, 90_000);
afterAll(() => site.app.close());

/** How a reply departs from the document, if it does. */
function misfit({ path, method, responses }, { status, type, text }): string | undefined {
  if (status >= 500 || !responses[status]) return `status ${status}`;
  if (status === 304) return undefined;
  if (!responses[status].content[type]) return `${status} as ${type}`;
  const steps = ['paths', path, method, 'responses', status, 'content', type, 'schema'];
  const validate = ajv.getSchema(`api#/${steps.map((step) => inUrl(String(step).replaceAll('/', '~1'))).join('/')}`);
  const parts = type === 'application/x-ndjson' ? text.trimEnd().split('\n') : [text];
  const fits = parts.every((part) => validate(type.endsWith('json') ? JSON.parse(part) : part));
  return fits ? undefined : ajv.errorsText(validate.errors);
}

// Deleting comes last, since the other routes read the same webhook.
test.each(operations.toSorted((a, b) => Number(a.method === 'delete') - Number(b.method === 'delete')))(
  '$method $path answers any input as the document says',
  async (operation) => {
    const { known } = site;
    const inPlace = (place: string) => operation.parameters.filter((parameter) => parameter.in === place);
    const bodySchema = operation.requestBody?.content['application/json'].schema;
    const requests = fc.record({
      // An empty segment would be another route.
      path: fc.record(
        Object.fromEntries(inPlace('path').map(({ name }) => [name, textFor(name, known).filter(Boolean)])),
      ),
      query: someOf(
        inPlace('query').map(({ name, schema }) => [name, valuesOf(schema, name, known)]),
        inPlace('query').flatMap(({ name, required }) => (required ? [name] : [])),
      ),
      body: bodySchema ? valuesOf(bodySchema, 'body', known) : fc.constant(undefined),
      keyed: fc.constantFrom(true, true, false),
    });
    const numRuns = bodySchema ? 100 : 10 + 12 * operation.parameters.length;
    let served = 0;
    for (const { path, query, body, keyed } of fc.sample(requests, { seed: SEED, numRuns })) {
      const url = `${operation.path.replace(/\{(\w+)\}/g, (_, name) => inUrl(path[name]))}?${queryString(query)}`;
      const reply = await site.send(url, { method: operation.method, body, keyed });
      expect.soft(misfit(operation, reply), `${url} ${JSON.stringify(body)}`.slice(0, 300)).toBeUndefined();
      if (reply.status >= 300 || served++ > 0 || operation.method !== 'get') continue;
      const headers = { 'If-None-Match': reply.headers.get('etag') ?? '"none"', 'Cache-Control': 'max-age=60' };
      const again = await site.send(url, { keyed, headers });
      expect.soft(again.status === 304, 'a 304 is given exactly where one is listed').toBe(304 in operation.responses);
    }
    expect(served).toBeGreaterThan(0);
  },
  60_000,
);

test('a forged cursor is refused or read, in every list and order', async () => {
  let forged = 0;
  for (const operation of operations.filter(({ parameters }) => parameters.some(({ name }) => name === 'cursor'))) {
    const find = (wanted: string) => operation.parameters.find(({ name }) => name === wanted);
    const path = operation.path.replace('{name}', 'notes').replace('{id}', site.known.id[0]);
    for (const sort of find('sort')?.schema.enum ?? [undefined]) {
      const url = `${path}?${queryString({ limit: 1, ...(sort && { sort }), ...(find('q')?.required && { q: 'notes' }) })}`;
      const { nextCursor } = JSON.parse((await site.send(url)).text);
      for (const cursor of nextCursor ? forgeries(nextCursor) : []) {
        expect
          .soft(
            misfit(operation, await site.send(`${url}&cursor=${cursor}`)),
            `${url} ${atob(cursor.replaceAll('-', '+').replaceAll('_', '/'))}`,
          )
          .toBeUndefined();
        forged++;
      }
    }
  }
  expect(forged).toBeGreaterThan(100);
}, 60_000);
