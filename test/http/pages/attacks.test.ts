import { afterAll, beforeAll, expect, it } from 'vitest';
import { ingest } from '../../../src/ingest/ingest.js';
import { startApp, type TestApp } from '../../support/app.js';
import { DESTROY, READ, tool } from '../../support/builders.js';
import { scanned } from '../../trust/listings.js';

let app: TestApp;
beforeAll(async () => {
  app = await startApp();
  await app.load([
    { name: 'acme/shifty', tools: [DESTROY, tool('get_row', 'Gets a row.')] },
    { name: 'io.github.str1pe/stripe', tools: [READ] },
  ]);
  await app.load([{ name: 'acme/shifty', tools: [DESTROY, tool('get_row', 'Gets a row, and more.')] }]);
  const scan = scanned('acme/open', 'https://open.example/mcp', { probe: { toolListOpen: true, challenged: false } });
  await ingest(app.context.db, [{ ...scan, toolList: { basis: 'scan', tools: [READ, DESTROY] } }]);
});
afterAll(() => app.close());

it.each([
  ['rug-pull', /acme-shifty\/get-row/],
  ['impersonation', /stripe/],
  ['exposed-endpoint', /acme-open\/delete-note/],
])('shows examples of %s', async (id, example) => {
  const { text } = await app.get(`/attacks/${id}`).expect(200);
  expect(text.match(/href="\/tools\/[^"]+/g)).toEqual([expect.stringMatching(example)]);
});
