import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { createMcpHandler, Server, type Tool } from '@modelcontextprotocol/server';

/** The value for `allowPrivateHosts` that lets a scan reach these servers. */
export const LOOPBACK = ['127.0.0.1'];

export interface Seen {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
  origin: string;
}
export type Handler = (request: Seen, response: ServerResponse) => unknown;

/** Starts a server on a free loopback port. Its `url` ends in /mcp. */
export async function serveHttp(handler: Handler) {
  const requests: Seen[] = [];
  const sockets = new Set<Socket>();
  const server = createServer(async (request, response) => {
    const { method = '', url: path = '', headers } = request;
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    const seen = { method, path, headers, body, origin };
    requests.push(seen);
    await handler(seen, response);
  });
  server.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  async function close() {
    server.close().closeAllConnections();
    await once(server, 'close');
  }
  return { origin, url: `${origin}/mcp`, requests, sockets, close };
}

export function sendJson(response: ServerResponse, value: unknown, status = 200) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
}

/** The official server at /mcp. It reads `tools` on each request, so a test can change them between scans. */
export function mcpHandler(tools: readonly object[], info = { name: 'loopback', version: '1.2.3' }): Handler {
  const mcp = createMcpHandler(() => {
    const server = new Server(info, { capabilities: { tools: {} } });
    server.setRequestHandler('tools/list', () => ({
      tools: tools.map((tool) => ({ inputSchema: { type: 'object' }, ...tool }) as Tool),
    }));
    return server;
  });
  return async ({ method, path, headers, body, origin }, response) => {
    if (!path.startsWith('/mcp')) return response.writeHead(404).end();
    const init = { method, headers: headers as Record<string, string>, body: body || undefined };
    const reply = await mcp.fetch(new Request(origin + path, init));
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
  };
}

export function serveMcp(tools: readonly object[], info?: { name: string; version: string }) {
  return serveHttp(mcpHandler(tools, info));
}

export interface OAuthMock {
  /** The bearer token that opens the list. */
  token?: string;
  /** Lists tools to anyone, yet publishes metadata. */
  open?: boolean;
  /** Fields that replace those of the resource's metadata, or of the issuer's. */
  resource?: object;
  issuer?: object;
}

/** The official server behind a bearer token. Its issuer is its own origin with /auth. */
export function serveOAuthMcp(tools: readonly object[], { token = 'let-me-in', ...mock }: OAuthMock = {}) {
  const mcp = mcpHandler(tools);
  const resourcePath = '/.well-known/oauth-protected-resource/mcp';
  return serveHttp((request, response) => {
    const { origin, path, headers } = request;
    const issuer = `${origin}/auth`;
    if (path === resourcePath) {
      const resource = { resource: `${origin}/mcp`, authorization_servers: [issuer] };
      return sendJson(response, { ...resource, scopes_supported: ['read', 'write'], ...mock.resource });
    }
    if (path === '/.well-known/oauth-authorization-server/auth') {
      return sendJson(response, {
        issuer,
        authorization_endpoint: `${issuer}/authorize`,
        token_endpoint: `${issuer}/token`,
        registration_endpoint: `${issuer}/register`,
        code_challenge_methods_supported: ['S256'],
        ...mock.issuer,
      });
    }
    if (mock.open || headers.authorization === `Bearer ${token}`) return mcp(request, response);
    return response.writeHead(401, { 'www-authenticate': `Bearer resource_metadata="${origin}${resourcePath}"` }).end();
  });
}
