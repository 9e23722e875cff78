import { setImmediate as tick } from 'node:timers/promises';
import fc from 'fast-check';
import request from 'supertest';
import { expect, it, onTestFinished, vi } from 'vitest';
import { parseJson, serialise } from '../../src/gateway/json.js';
import { LIMITS } from '../../src/gateway/limits.js';
import { splitLines } from '../../src/gateway/lines.js';
import { META, type Message, readMessage } from '../../src/gateway/message.js';
import { paramHeaders } from '../../src/gateway/param-headers.js';
import { RateLimits } from '../../src/gateway/rate-limits.js';
import { type GatewayOptions, Relay } from '../../src/gateway/relay.js';
import { serveHttp } from '../../src/gateway/serve-http.js';
import type { UpstreamEvents } from '../../src/gateway/upstream.js';
import { digestOf } from '../../src/model/digest.js';
import type { PolicyEntry } from '../../src/model/policy.js';
import { readToolList } from '../../src/sources/fields/tool-list.js';

const TOOL = { name: 'run', description: 'Runs.' };
const CHANGED = { ...TOOL, description: 'Other.' };
const _meta = { [META.version]: '2026-07-28', [META.capabilities]: { elicitation: {} } };
const ACCEPT = { toolgrade_approval: { action: 'accept' } };

function setUp(entry: PolicyEntry) {
  const server = { tools: [TOOL], result: {}, got: [] as Message[], events: undefined as UpstreamEvents | undefined };
  const options: GatewayOptions = {
    policy: { version: '1', default: 'deny', tools: { run: entry } },
    readTools: (entries) => readToolList(entries, 'scan', () => {})?.tools ?? [],
    log() {},
    connect(events) {
      server.events = events;
      const send = (message: Message) => {
        server.got.push(message);
        const result = message.method === 'tools/list' ? { tools: server.tools } : server.result;
        if (message.method) events.message({ jsonrpc: '2.0', id: message.id, result });
      };
      return { send, close: async () => {} };
    },
  };
  const seen: Message[] = [];
  const relay = new Relay(options, (message) => seen.push(message));
  let id = 0;
  async function send(message: object) {
    void relay.receive({ jsonrpc: '2.0', ...message }, (answer) => seen.push(answer));
    await tick();
    return seen.at(-1) as Message & { result: Record<string, unknown> };
  }
  const call = (params = {}) => send({ id: ++id, method: 'tools/call', params: { name: 'run', ...params } });
  const greet = () => send({ id: 0, method: 'initialize', params: { capabilities: { elicitation: {} } } });
  const arrived = () => server.got.filter(({ method }) => method === 'tools/call');
  return { options, server, seen, send, call, greet, arrived };
}

it.each([
  '[{"jsonrpc":"2.0","id":1,"method":"ping"}]',
  '{"jsonrpc":"2.0","id":1,"method":"ping","Method":"tools/call"}',
  '{"jsonrpc":"2.0","id":1,"method":"ping","paramſ":{}}',
  '{"jsonrpc":"2.0","id":1,"method":"Tools/Call"}',
  '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"a","Name":"b"}}',
  '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":12345678901234567890}}',
  '{"jsonrpc":"2.0","method":"tools/call","params":{"name":"a"}}',
  `{"jsonrpc":"2.0","method":"a","params":{"a":${'['.repeat(300)}${']'.repeat(300)}}}`,
])('refuses malformed message %#', (text) => expect(readMessage(text)).toHaveProperty('refused.error'));

it('forwards one of two duplicate keys: the one that it checked', () => {
  const read = readMessage('{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"a","name":"b"}}');
  expect(serialise(read)).toContain('"params":{"name":"b"}');
});

it('keeps any JSON, and any integer beside it', () => {
  const property = fc.property(fc.jsonValue(), fc.bigInt(), (value, big) => {
    const text = `[${JSON.stringify(value)},${big},"\\"${big}"]`;
    expect(serialise(parseJson(text))).toBe(text);
  });
  fc.assert(property, { seed: 1 });
});

it('skips a line past the limit, and reads the next', () => {
  const seen: string[] = [];
  const feed = splitLines(
    (line) => seen.push(line),
    () => seen.push('too large'),
  );
  for (const chunk of [Buffer.alloc(LIMITS.messageBytes), 'x', 'y\na', 'b\n']) feed(Buffer.from(chunk));
  expect(seen).toEqual(['too large', 'ab']);
});

it('repeats marked arguments as headers', () => {
  const schema = { properties: { region: { 'x-mcp-header': 'Region' } } };
  expect(paramHeaders(schema, { region: 'é', other: 1 })).toEqual([['Mcp-Param-Region', '=?base64?w6k=?=']]);
});

it('resets a rate limit by itself', () => {
  let now = 0;
  const rates = new RateLimits(() => now);
  const rule = { action: 'allow', reason: '', rate_limit: { max: 1, window: 60 } } as const;
  rates.count('a', rule);
  now = 59_000;
  expect(rates.refusal('a', rule)).toContain('in 1 s');
  now = 60_000;
  expect(rates.refusal('a', rule)).toBeUndefined();
});

it.each([[[CHANGED]], [[TOOL, CHANGED]], [[]]])('blocks a pinned tool that becomes %j', async (tools) => {
  const { server, send, call, arrived } = setUp({ action: 'allow', digest: digestOf(TOOL) });
  await call();
  server.tools = tools;
  server.events?.message({ jsonrpc: '2.0', method: 'notifications/tools/list_changed' });
  expect((await call()).result.isError).toBe(true);
  expect((await send({ id: 9, method: 'tools/list' })).result.tools).toEqual([]);
  expect(arrived()).toHaveLength(1);
});

it('forwards nothing when the client cannot ask, cancels, or stays silent', async () => {
  const { send, call, greet, arrived, seen } = setUp({ action: 'require_approval' });
  expect(serialise(await call())).toContain('cannot ask');
  await greet();
  const question = await call();
  await send({ method: 'notifications/cancelled', params: { requestId: 2 } });
  await send({ id: question.id, result: { action: 'accept' } });
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  await call();
  await vi.advanceTimersByTimeAsync(LIMITS.approvalMs);
  expect(serialise(seen.at(-1))).toContain('not approved');
  expect(arrived()).toEqual([]);
});

it("does not take the answer to a server's question for an approval", async () => {
  const { server, send, call, greet, arrived, seen } = setUp({ action: 'require_approval' });
  await greet();
  const { id } = await call();
  server.events?.message({ jsonrpc: '2.0', id, method: 'elicitation/create', params: {} });
  await send({ id: seen.at(-1)?.id, result: { action: 'accept' } });
  expect(server.got.at(-1)).toMatchObject({ id, result: { action: 'accept' } });
  expect(arrived()).toEqual([]);
});

it('takes a sessionless approval once, for the same call, and lets the server ask more', async () => {
  const { server, call, arrived } = setUp({ action: 'require_approval' });
  const ask = async () => (await call({ _meta })).result.requestState;
  const retry = async (requestState: unknown, more = {}) =>
    (await call({ _meta, requestState, inputResponses: ACCEPT, ...more })).result;
  await retry(undefined);
  await retry('toolgrade:invented');
  await retry(await ask(), { arguments: { other: 1 } });
  expect(arrived()).toEqual([]);
  server.result = { resultType: 'input_required', requestState: 'theirs' };
  const state = await ask();
  const { requestState } = await retry(state);
  expect(await retry(state)).toMatchObject({ isError: true });
  await retry(requestState);
  expect(arrived().map(({ params }) => params?.requestState)).toEqual([undefined, 'theirs']);
});

it('checks Host and Origin, and limits each session apart, up to a cap and until idle', async () => {
  const { options } = setUp({ action: 'allow', rate_limit: { max: 1, window: 600 } });
  const gateway = await serveHttp(options, 0, { sessions: 2, idleMs: 2000 });
  onTestFinished(gateway.close);
  const post = (method: string, headers = {}) =>
    request(gateway.url)
      .post('')
      .set(headers)
      .send({ jsonrpc: '2.0', id: 1, method, params: { name: 'run' } });
  await post('initialize', { host: 'other.example' }).expect(403);
  await post('initialize', { origin: 'http://localhost.example' }).expect(403);
  for (const _ of [1, 2]) {
    const session = { 'mcp-session-id': (await post('initialize')).headers['mcp-session-id'] };
    expect((await post('tools/call', session)).body.result).toEqual({});
    expect((await post('tools/call', session)).text).toContain('rate limit');
  }
  await post('initialize').expect(503);
  await vi.waitFor(() => post('initialize').expect(200), { timeout: 15_000, interval: 200 });
});
