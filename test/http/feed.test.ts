import { afterAll, beforeAll, expect, it } from 'vitest';
import { writeCursor } from '../../src/catalogue/cursor.js';
import { getFeedEnd } from '../../src/catalogue/feed.js';
import { startApp, type TestApp } from '../support/app.js';
import { DESTROY, npm, READ, registryEntry } from '../support/builders.js';
import { ask, codes } from './graphql/client.js';

let app: TestApp;
let key: string;
beforeAll(async () => {
  app = await startApp();
  ({ key } = await app.createKey({ plan: 'enterprise', rateLimit: 1_000_000 }));
  await app.load(['a/one', 'a/two'].map((name) => ({ name, tools: [READ] })));
  await app.load([{ name: 'a/one', tools: [READ, DESTROY] }]);
});
afterAll(() => app.close());

const feed = async (query: string) => (await app.get(`/v1/changes?${query}`, key).expect(200)).body;
const labels = ({ items }: { items: { type: string; server: string }[] }) =>
  items.map(({ type, server }) => `${type} ${server}`);

it('filters by server, type and severity, alike in GraphQL', async () => {
  expect(labels(await feed('server=a/two'))).toEqual(['server_added a-two']);
  expect(labels(await feed('server=a-one, a/two&type=TOOL_ADDED'))).toEqual(['tool_added a-one']);
  const page = await feed('severity=critical&type=tool_added,server_added');
  expect(labels(page)).toEqual(['tool_added a-one']);
  const query = '{ changes(severity: [CRITICAL], type: [TOOL_ADDED], server: []) { nodes { id } resumeCursor } }';
  expect((await ask(app, query, { key })).body.data.changes).toEqual({
    nodes: [{ id: page.items[0].id }],
    resumeCursor: page.resumeCursor,
  });
});

it('resumes past what a filter left out, and bills only pages with events', async () => {
  const fresh = await app.createKey({ plan: 'embed', quota: 10 });
  const empty = await app.get('/v1/changes?type=auth_changed&server=a/one', fresh.key);
  expect(empty.body).toEqual({ items: [], nextCursor: null, resumeCursor: await getFeedEnd(app.context.db) });
  const full = await app.get('/v1/changes?server=a/one,a/two', fresh.key);
  expect(full.headers['x-quota-remaining']).toBe('9');
});

it('follows a watched server into a merge', async () => {
  await app.load([{ name: 'cat/x', packages: [npm('x')] }, registryEntry('com.a/x')]);
  const { resumeCursor } = await feed('server=cat/x');
  await app.load([registryEntry('com.a/x', { packages: [npm('x')] }, { updatedAt: '2026-02-01T00:00:00Z' })]);
  expect(labels(await feed(`server=cat/x&cursor=${resumeCursor}`))).toContain('server_merged cat-x');
});

it('shows polling readers each event once while several connections write', async () => {
  let writing = true;
  async function poll(filter: string) {
    const seen: string[] = [];
    for (let cursor = ''; ; ) {
      const last = !writing;
      const page = await feed(`limit=3${filter}${cursor}`);
      seen.push(...page.items.map(({ id }: { id: string }) => id));
      cursor = `&cursor=${page.resumeCursor}`;
      if (last && page.nextCursor === null) return seen;
    }
  }
  const readers = Promise.all([poll(''), poll('&type=tool_added')]);
  await Promise.all(
    [0, 1, 2, 3].map(async (writer) => {
      for (const round of [0, 1, 2, 3]) {
        for (const tools of [[READ], [READ, DESTROY]]) await app.load([{ name: `w${writer}/s${round}`, tools }]);
      }
    }),
  );
  writing = false;
  const stored = await app.context.db.selectFrom('changes').select(['id', 'type']).orderBy('id').execute();
  const added = stored.filter(({ type }) => type === 'tool_added');
  expect(added.length).toBeGreaterThanOrEqual(16);
  expect(await readers).toEqual([stored, added].map((rows) => rows.map(({ id }) => String(id))));
});

it('names the cause of a bad cursor or filter', async () => {
  await app.get('/v1/changes?cursor=nonsense', key).expect(400);
  const ahead = writeCursor({ id: 'feed', columns: [] }, [1e9]);
  expect((await app.get(`/v1/changes?cursor=${ahead}`, key)).body.detail).toContain('past the end');
  expect((await app.get('/v1/changes?server=a/one,missing', key).expect(404)).body.detail).toContain('"missing"');
});

it('needs a secret key with the entitlement', async () => {
  const origin = 'https://app.example.com';
  const starter = await app.createKey({ plan: 'starter' });
  const publishable = await app.createKey({ plan: 'enterprise', origins: [origin] });
  for (const path of ['/v1/changes', '/v1/export']) {
    await app.get(path).expect(401);
    expect((await app.get(path, starter.key).expect(403)).body.code).toBe('licence-required');
    expect((await app.get(path, publishable.key).set('Origin', origin)).body.detail).toContain('secret key');
  }
  expect(codes(await ask(app, '{ changes { resumeCursor } }', starter))).toEqual([expect.stringMatching(/licence/i)]);
});
