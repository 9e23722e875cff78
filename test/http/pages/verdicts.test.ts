import { afterAll, beforeAll, expect, it } from 'vitest';
import { startApp, type TestApp } from '../../support/app.js';
import { READ, tool, WRITE } from '../../support/builders.js';

let app: TestApp;
beforeAll(async () => {
  app = await startApp();
  await app.load([
    { name: 'acme/mixed', tools: [READ, WRITE, tool('zorp', '')] },
    { name: 'acme/reader', tools: [READ] },
  ]);
});
afterAll(() => app.close());

it("gives a tool the same rule and the same doubt on its page as in its server's table", async () => {
  const { tools } = (await app.get('/v1/servers/acme-mixed')).body;
  const table = (await app.get('/servers/acme-mixed.md')).text;
  expect(table).toContain('| Limit rate |');
  expect(table).toContain('**undecided**');
  for (const { slug, confidence } of tools) {
    const path = `/tools/acme-mixed/${slug}`;
    const row = table.split('\n').find((line) => line.includes(`${path}.md`)) ?? '';
    const { text } = await app.get(path);
    expect(row).toContain(`| ${text.match(/Run it safely<\/h2><p><span[^>]*>([^<]+)/)?.[1]} |`);
    expect(/uncertain|undecided/.test(row)).toBe(confidence < 0.6);
    expect(text.includes('This verdict is uncertain')).toBe(confidence < 0.6);
  }
});

it('says in the overview and in a comparison that a tool is undecided', async () => {
  expect((await app.get('/servers/acme-mixed')).text).toContain('Of these, 1 undecided.');
  expect((await app.get('/compare?names=acme-mixed,acme-reader')).text).toContain('1 tool could do anything');
});
