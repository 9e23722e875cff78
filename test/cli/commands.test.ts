import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { runCli, serve } from '../support/cli.js';
import { createTestDatabase, type TestDatabase } from '../support/database.js';

const REFERENCE = 'test/fixtures/reference-records.jsonl';
let store: TestDatabase;

beforeAll(async () => {
  store = await createTestDatabase();
});
afterAll(() => store.drop());

it('seeds, takes commands while it runs, and keeps everything through kill -9', async () => {
  const first = await serve(store.env, []);
  const suggested = /curl (\S+)/.exec(first.output.stdout)?.[1] ?? '';
  expect((await (await fetch(suggested)).json()).tools.map(({ name }) => name)).toContain('write_file');
  const imported = await runCli(
    ['import', '--json', REFERENCE, '-'],
    store.env,
    '{"name":"ok/one"}\n{"title":"no name"}\n',
  );
  expect(imported.status).toBe(1);
  expect(JSON.parse(imported.stdout)).toMatchObject({
    created: 5,
    rejected: [{ where: expect.stringMatching(/:2$/) }],
  });
  const { key } = JSON.parse((await runCli(['keys', 'create', '--licensee', 'Acme', '--json'], store.env)).stdout);
  const remote = await runCli(['show', 'nodebench-mcp', '--api', first.url], { TOOLGRADE_API_KEY: key });
  expect(remote.stdout).toMatch(/cleanup_stale_runs +Destructive +critical/);
  await first.stop('SIGKILL');

  expect((await runCli(['show', 'state-trace', 'prune-runs'], store.env)).stdout).toMatch(/Rule +hide/);
  const second = await serve(store.env);
  const usage = await fetch(`${second.url}/v1/usage`, { headers: { 'x-api-key': key } });
  expect(await usage.json()).toMatchObject({ used: 1 });
  await second.stop();
});

it.skipIf(process.platform === 'win32')('finishes a request that is under way on SIGTERM', async () => {
  const server = await serve(store.env);
  const body = JSON.stringify({ query: '{ __typename }' });
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1').setEncoding('utf8');
  socket.write(
    `POST /graphql HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nExpect: 100-continue\r\nContent-Length: ${body.length}\r\n\r\n`,
  );
  await once(socket, 'data');
  const exited = server.stop();
  await expect
    .poll(() =>
      fetch(`${server.url}/healthz`).then(
        () => 'open',
        () => 'closed',
      ),
    )
    .toBe('closed');
  socket.write(body);
  expect((await socket.toArray()).join('')).toContain('"Query"');
  expect((await exited).status).toBe(0);
});

it('assesses the reference tools without a database', async () => {
  const { stdout } = await runCli(['assess', '--json', REFERENCE], { DATABASE_URL: 'not even a URL' });
  const servers = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(
    servers.flatMap(({ tools }) =>
      tools.map((tool) => `${tool.name} ${tool.category} ${tool.severity} ${tool.rule.action}`),
    ),
  ).toEqual([
    'prune_runs Destructive critical hide',
    'get_run Read low allow',
    'memory_prune Destructive critical hide',
    'cleanup_stale_runs Destructive critical hide',
    'delete_run Destructive critical hide',
  ]);
  expect(servers[0].recommendedPolicy).toEqual({
    version: '1',
    default: 'deny',
    hide: ['prune_runs'],
    tools: { get_run: { action: 'allow' } },
  });
  expect(JSON.stringify(servers[3].recommendedPolicy)).toBe('{"version":"1","default":"deny","hide":["delete_run"]}');
});

it('keeps escape sequences in tool text away from the terminal', async () => {
  const record = { name: 'a/b', description: '\x1b]0;title\x07\u202e', tools: [{ name: 'get\x1b[2J\x9b' }] };
  for (const flags of [[], ['--json']]) {
    const { stdout } = await runCli(['assess', '-', ...flags], {}, JSON.stringify(record));
    expect(stdout).toContain('[2J');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  }
});

describe('failures', () => {
  it('names a bad setting', async () => {
    expect(await runCli(['serve'], { PORT: 'eighty' })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^toolgrade: PORT must be .*\n$/),
    });
  });

  it('gives one line for a busy port and for an unreachable database', async () => {
    const other = createServer().listen(0, '127.0.0.1');
    await once(other, 'listening');
    const PORT = String(other.address().port);
    expect((await runCli(['serve', '--no-seed'], { ...store.env, PORT })).stderr).toMatch(
      /^toolgrade: .*already in use.*\n$/,
    );
    await once(other.close(), 'close');
    const { stderr } = await runCli(['migrate'], { DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${PORT}/x` });
    expect(stderr).toMatch(/^toolgrade: Cannot connect to the database.*\n$/);
    expect(stderr).not.toContain('hunter2');
  });

  it('exits with 2 on wrong usage', async () => {
    for (const args of [['nonsense'], ['keys', 'create'], ['keys', 'create', '--licensee', 'A', '--quota', 'many']]) {
      expect((await runCli(args, store.env)).status).toBe(2);
    }
  });
});
