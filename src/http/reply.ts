import { hash } from 'node:crypto';
import type { Request, Response } from 'express';
import type { Visit } from '../service/visit.js';
import { setCallerHeaders } from './visit.js';

export interface Reply {
  body: string | Buffer;
  /** JSON unless given. */
  type?: string;
  status?: number;
  headers?: Readonly<Record<string, string>>;
  /** For a reply that is sent many times, so that its body is hashed once. */
  etag?: string;
  /** Set where no cache may keep even a GET. */
  volatile?: boolean;
}

export function json(value: unknown): Reply {
  return { body: JSON.stringify(value) };
}

export function etagOf(body: string | Buffer): string {
  return `"${hash('sha1', body, 'base64url')}"`;
}

/** Sends an answer once it is paid for. A 304 or a HEAD carries no data, so it costs nothing. */
export async function sendReply(request: Request, response: Response, visit: Visit, reply: Reply): Promise<void> {
  const { body, type = 'application/json; charset=utf-8', status = 200, headers = {} } = reply;
  const cacheable = (request.method === 'GET' || request.method === 'HEAD') && status === 200 && !reply.volatile;
  const etag = cacheable ? (reply.etag ?? etagOf(body)) : undefined;
  // Express's `fresh` ignores the validator beside `Cache-Control: no-cache`, which fetch() always adds to it.
  const unchanged = etag !== undefined && request.headers['if-none-match']?.includes(etag) === true;
  // Nobody is left to serve, so nobody is billed.
  if (response.destroyed) return;
  if (!unchanged && request.method !== 'HEAD') await visit.settle();

  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  setCallerHeaders(response, visit, cacheable);
  if (etag) response.setHeader('ETag', etag);
  if (unchanged) return void response.writeHead(304).end();
  response.statusCode = status;
  response.setHeader('Content-Type', type);
  response.setHeader('Content-Length', Buffer.byteLength(body));
  response.end(body);
}
