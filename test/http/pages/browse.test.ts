import { afterAll, beforeAll, expect, it } from 'vitest';
import { SERVER_SORTS, TOOL_SORTS } from '../../../src/model/queries.js';
import { startApp, type TestApp } from '../../support/app.js';

const COUNT = 60;
const servers = Array.from({ length: COUNT }, (_, index) => ({
  name: `acme/shelf-${index}`,
  status: index === 7 ? 'deprecated' : 'active',
  tools: index < 55 ? [{ name: 'list_books' }, { name: 'delete_book' }] : undefined,
}));

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ TOOLGRADE_ANONYMOUS_RATE_LIMIT: '1000' });
  await app.load(servers);
});
afterAll(() => app.close());

async function walk(start: string): Promise<{ rows: string[]; last: string }> {
  const row = new RegExp(`href="(/${start.match(/\w+/)?.[0]}/[^"]+)`, 'g');
  const rows = [];
  for (let path = start; rows.length <= 2 * COUNT; ) {
    const { text } = await app.get(path).expect(200);
    rows.push(...[...text.matchAll(row)].map((match) => match[1] ?? ''));
    const next = /<a rel="next" href="([^"]+)/.exec(text)?.[1];
    if (!next) return { rows, last: text };
    path = next.replaceAll('&#38;', '&');
  }
  throw new Error('The list does not end.');
}

it.each([
  ...SERVER_SORTS.map((sort) => [`/servers?sort=${sort}`, COUNT] as const),
  ...TOOL_SORTS.map((sort) => [`/tools?sort=${sort}`, 110] as const),
  ['/tools?category=Read,Destructive,read&sort=name', 110],
  ['/tools?category=destructive', 55],
  ['/servers?grade=ungraded', 5],
  ['/servers?grade=&category=&capability=&auth=&identity=&packageType=&sort=', COUNT],
])('walks %s to its end with no key', async (path, total) => {
  const { rows, last } = await walk(path);
  expect([rows.length, new Set(rows).size]).toEqual([total, total]);
  expect(last).toContain(`to ${total} of ${total}`);
});

it('gives Markdown the same rows, and keeps paging through the API licensed', async () => {
  const { text } = await app.get('/servers.md?limit=100');
  expect(text).toContain('1 to 50 of 60');
  const cursor = /cursor=([\w-]+)/.exec(text)?.[1];
  expect((await app.get(`/servers.md?cursor=${cursor}&page=2`)).text).toContain('51 to 60 of 60');
  await app.get(`/v1/servers?sort=prominence&cursor=${cursor}`).expect(401);
});

it('takes an empty filter of the API as none', async () => {
  expect((await app.get('/v1/servers?grade=&packageType=,&limit=100').expect(200)).body.items).toHaveLength(COUNT);
});

it('marks a deprecated server in both lists', async () => {
  for (const list of ['servers', 'tools'])
    expect((await app.get(`/${list}?status=deprecated`)).text).toMatch(/class="tag bad">deprecated/i);
});

it('keeps a typed filter inert', async () => {
  const typed = encodeURIComponent('"><img src=x>[a](b)');
  expect((await app.get(`/tools?packageType=${typed}`).expect(200)).text).not.toContain('<img src=x');
  expect((await app.get(`/tools.md?packageType=${typed}`)).text.replace(/`[^`]*`/g, '')).not.toContain('[a](b)');
});

it('links the ungraded count from the home page, and lists tools in the sitemap', async () => {
  expect((await app.get('/')).text).toContain('<a href="/servers?grade=ungraded">5</a>');
  expect((await app.get('/sitemap-tools-1.xml')).text.match(/<loc>/g)).toHaveLength(110);
  await app.get('/sitemap-tools-2.xml').expect(404);
});

it.each([
  ['/tools?q=delete+book', '/search?q=delete+book&only=tools'],
  ['/servers.md?q=shelf', '/search.md?q=shelf&only=servers'],
])('sends %s to the search page', async (path, target) => {
  await app.get(path).expect(303).expect('Location', target);
  await app.get(target).expect(200);
});
