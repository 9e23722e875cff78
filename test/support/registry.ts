import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { compareText } from '../../src/model/text.js';
import type { registryEntry } from './builders.js';

type Row = ReturnType<typeof registryEntry>;
export type Fault = 'reset' | 'hang' | { status?: number; headers?: Record<string, string>; body?: string | Buffer };

const official = (row: Row) => row._meta['io.modelcontextprotocol.registry/official'];
const cursorOf = ({ server }: Row) => `${server.name}:${server.version}`;

/** The official registry's list endpoint on loopback. Change its fields to change what it answers. */
export async function startRegistry(rows: Row[] = [], pageSize = 100) {
  const registry = {
    url: '',
    rows,
    pageSize,
    /** Its clock, when that is not ours. */
    now: undefined as string | undefined,
    /** Other files that it serves, by path. */
    files: {} as Record<string, string | Buffer>,
    /** Asked before each answer. Requests count from 1. */
    fault: (_count: number, _query: URLSearchParams): Fault | undefined => undefined,
    requests: [] as { query: URLSearchParams; headers: IncomingHttpHeaders }[],
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };

  function list(query: URLSearchParams): Fault {
    const [since, cursor, deleted] = ['updated_since', 'cursor', 'include_deleted'].map((key) => query.get(key));
    const limit = Number(query.get('limit') ?? 30);
    if (limit > 100 || (since && deleted === 'false')) return { status: 400 };
    const size = Math.min(limit, registry.pageSize);
    const servers = registry.rows
      .filter((row) => since || deleted === 'true' || official(row).status !== 'deleted')
      .filter((row) => !since || Date.parse(official(row).updatedAt) > Date.parse(since))
      .filter((row) => !cursor || cursorOf(row) > cursor)
      .sort((a, b) => compareText(cursorOf(a), cursorOf(b)))
      .slice(0, size);
    const last = servers[size - 1];
    return {
      body: JSON.stringify({ servers, metadata: { count: servers.length, nextCursor: last && cursorOf(last) } }),
    };
  }

  function send(response: ServerResponse, answer: Fault) {
    if (answer === 'reset') response.destroy();
    if (typeof answer === 'string') return;
    if (registry.now) response.setHeader('date', new Date(registry.now).toUTCString());
    response.writeHead(answer.status ?? 200, answer.headers).end(answer.body);
  }

  const server = createServer((request, response) => {
    const { pathname, searchParams: query } = new URL(request.url ?? '', registry.url);
    const fault = registry.fault(registry.requests.push({ query, headers: request.headers }), query);
    const body = registry.files[pathname];
    send(response, fault ?? (pathname === '/v0.1/servers' ? list(query) : { status: body ? 200 : 404, body }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  registry.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return registry;
}
