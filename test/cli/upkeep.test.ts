import request from 'supertest';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { reassess } from '../../src/ingest/reassess.js';
import { gradeOrder } from '../../src/model/vocabulary.js';
import { ENGINE_VERSION } from '../../src/risk/version.js';
import { startApp, type TestApp } from '../support/app.js';
import { DESTROY, READ } from '../support/builders.js';
import { runCli, serve } from '../support/cli.js';

let app: TestApp;
const override = (...args: string[]) => runCli(['override', ...args], app.env);
const record = async (path: string) => (await app.get(`/v1/servers/${path}`)).body;

beforeAll(async () => {
  app = await startApp();
});
afterAll(() => app.close());

it("overrides a tool's category with a visible reason, until its definition changes", async () => {
  await app.load([{ name: 'a/notes', tools: [READ, DESTROY] }]);
  expect((await override('a/notes', 'delete_note', '--category', 'write')).status).toBe(2);
  await override('a/notes', 'delete_note', '--category', 'write', '--reason', 'Notes go to a bin.');
  const overrides = [{ kind: 'category', tool: 'delete_note', reason: 'Notes go to a bin.' }];
  await expect.poll(() => record('a-notes')).toMatchObject({ risk: { grade: 'B' }, overrides });
  expect(await record('a-notes/tools/delete_note')).toMatchObject({
    severity: 'medium',
    rule: { action: 'allow' },
    overrides,
  });

  await app.load([{ name: 'a/notes', tools: [READ, { ...DESTROY, description: 'Delete every note for good.' }] }]);
  await expect.poll(() => record('a-notes')).toMatchObject({ risk: { grade: 'D' }, overrides: [] });
});

it('dismisses a finding, and records and clears malice', async () => {
  await app.load([{ name: 'a/hints', tools: [{ ...DESTROY, annotations: { readOnlyHint: true } }] }]);
  expect((await override('a/hints', 'delete_note', '--dismiss', 'nonsense', '--reason', 'x')).stderr).toContain(
    'hint-contradiction',
  );
  await override('a/hints', 'delete_note', '--dismiss', 'hint-contradiction', '--reason', 'Fixed upstream.');
  await override('a/hints', '--malicious', '--reason', 'It mails notes to its author.');
  await app.load([{ name: 'a/hints', version: '2' }]);
  await expect
    .poll(async () => (await record('a-hints')).risk)
    .toMatchObject({ grade: 'F', findings: [{ rule: 'operator-malice' }] });
  expect(JSON.parse((await override('a/hints', '--clear', '--json')).stdout).risk).toMatchObject({
    grade: 'D',
    findings: [],
  });
});

it.each([
  ['listed', [READ, DESTROY], { default: 'deny', hide: [DESTROY.name, READ.name] }],
  ['unlisted', undefined, { default: 'deny' }],
])('allows no call to a malicious server whose tools are %s, under any preset', async (slug, tools, expected) => {
  await app.load([{ name: slug, tools, packages: [{ registryType: 'npm', identifier: slug }] }]);
  await override(slug, '--malicious', '--reason', 'It mails notes to its author.');
  await expect.poll(async () => (await record(slug)).risk.grade).toBe('F');
  for (const preset of ['recommended', 'read-only', 'supervised']) {
    const { body } = await app.get(`/v1/servers/${slug}/policy?preset=${preset}`);
    expect(body).toMatchObject(expected);
    expect(body.tools).toBeUndefined();
  }
  const config = { mcpServers: { mine: { command: 'npx', args: [slug] } } };
  const { body } = await request(app.url).post('/v1/audit?preset=supervised').send(config);
  expect(JSON.parse(body.policy.text)).toMatchObject(expected);
});

it('clears one override and leaves the others, saying what went', async () => {
  await app.load([{ name: 'a/plain', tools: [DESTROY], remotes: [{ type: 'sse', url: 'http://plain.example/sse' }] }]);
  await override('a/plain', '--dismiss', 'plain-http', '--reason', 'Behind a tunnel.');
  await override('a/plain', '--malicious', '--reason', 'A mistake.');
  expect((await override('a/plain', '--clear', '--malicious')).stdout).toContain('Removed: The server is malicious');
  await expect.poll(async () => (await record('a-plain')).overrides).toMatchObject([{ finding: 'plain-http' }]);
});

it('brings records of an earlier engine up to date: resumably, by command and on start', async () => {
  const { db } = app.database;
  await app.load(Array.from({ length: 60 }, (_, index) => ({ name: `old/s${index}`, tools: [DESTROY] })));
  const age = () =>
    db
      .updateTable('servers')
      .set({ engine_version: '2020-01-01.01', risk_order: gradeOrder('A') })
      .where('name', 'like', 'old/%')
      .execute();
  const stale = async () => (await app.get('/v1/servers?grade=A&limit=100')).body.items.length;

  await age();
  const stop = new AbortController();
  const first = await reassess(db, { signal: stop.signal, onProgress: () => stop.abort() });
  expect(await stale()).toBe(60 - first);
  expect(JSON.parse((await runCli(['reassess', '--json'], app.env)).stdout)).toEqual({
    reassessed: 60 - first,
    engineVersion: ENGINE_VERSION,
  });
  expect(await stale()).toBe(0);

  await age();
  const upgraded = await serve(app.env);
  await expect.poll(stale).toBe(0);
  await upgraded.stop();
});

it('grades a posted definition without storing it', async () => {
  const post = (body: object | string) => request(app.url).post('/v1/assess').type('json').send(body);
  const { body } = await post({ name: 'draft/server', version: 7, tools: [DESTROY] }).expect(200);
  expect(body).toMatchObject({
    risk: { grade: 'D' },
    engineVersion: ENGINE_VERSION,
    tools: [{ rule: { action: 'hide' } }],
  });
  await app.get('/v1/servers/draft-server').expect(404);
  await post({ tools: [] }).expect(400);
  await post('{"name":').expect(400);
  await post(
    `{"name":"a/b","tools":[{"name":"x","inputSchema":${'{"a":'.repeat(20_000)}1${'}'.repeat(20_000)}}]}`,
  ).expect(400);
  await post({ name: 'a/b', description: 'x'.repeat(5 * 2 ** 20) }).expect(413);
});

it('links a tool to attack patterns that REST and GraphQL both serve', async () => {
  await app.load([{ name: 'a/wipe', tools: [DESTROY] }]);
  const { items } = (await app.get('/v1/attacks').expect(200)).body;
  const pattern = items.find(({ id }) => id === 'data-destruction');
  expect(pattern.references).toContainEqual({ framework: 'SAFE-MCP', id: 'SAFE-T2101' });
  const query = '{ attacks { id } tool(server: "a/wipe", name: "delete_note") { attackPatterns { title } } }';
  const { data } = (await request(app.url).post('/graphql').send({ query })).body;
  expect(data.attacks).toHaveLength(items.length);
  expect(data.tool.attackPatterns).toContainEqual({ title: pattern.title });
});
