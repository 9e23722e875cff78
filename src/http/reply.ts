import { hash } from 'node:crypto';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Request, Response } from 'express';
import type { Visit } from '../service/visit.js';
import { type HeaderList, headerList } from './common-headers.js';
import { callerHeaders } from './visit.js';

const STREAM_IDLE_MS = 60_000;

type Chunks = AsyncIterable<string> | Iterable<string>;

export interface Reply {
  body: string | Buffer;
  /** Sent in place of `body`, as gzip, no faster than the caller reads. Set `volatile` with it. */
  stream?: Chunks;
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

/** Express's `fresh` ignores the validator beside `Cache-Control: no-cache`, which fetch() always adds to it. */
export function isUnchanged(request: Request, etag: string | undefined): boolean {
  return etag !== undefined && request.headers['if-none-match']?.includes(etag) === true;
}

/** Sends an answer once it is paid for. A 304 or a HEAD carries no data, so it costs nothing. */
export async function sendReply(request: Request, response: Response, visit: Visit, reply: Reply): Promise<void> {
  const { body, type = 'application/json; charset=utf-8', status = 200 } = reply;
  const cacheable = (request.method === 'GET' || request.method === 'HEAD') && status === 200 && !reply.volatile;
  const etag = cacheable ? (reply.etag ?? etagOf(body)) : undefined;
  const unchanged = isUnchanged(request, etag);
  // Nobody is left to serve, so nobody is billed.
  if (response.destroyed) return;
  if (!unchanged && request.method !== 'HEAD') await visit.settle();

  const headers = callerHeaders(visit, cacheable, response.get('Vary'));
  if (reply.headers) headers.push(...headerList(reply.headers));
  if (etag) headers.push('ETag', etag);
  if (unchanged) return void response.writeHead(304, headers).end();
  headers.push('Content-Type', type);
  if (reply.stream) return sendStream(response, status, headers, reply.stream);
  sendBody(response, status, headers, body);
}

export function sendBody(response: Response, status: number, headers: HeaderList, body: string | Buffer): void {
  headers.push('Content-Length', `${Buffer.byteLength(body)}`);
  response.writeHead(status, headers).end(body);
}

/** A failure destroys the connection, so that a part of the body cannot pass for the whole. */
async function sendStream(response: Response, status: number, headers: HeaderList, chunks: Chunks): Promise<void> {
  // The caller may have left during the debit.
  if (response.destroyed) return;
  response.writeHead(status, [...headers, 'Content-Encoding', 'gzip']);
  response.setTimeout(STREAM_IDLE_MS, () => response.destroy());
  // The pipeline alone adds nearly as many as Node takes for a leak.
  response.setMaxListeners(20).flushHeaders();
  await pipeline(chunks, createGzip(), response).catch((error: NodeJS.ErrnoException) => {
    // A caller who hangs up is no fault of ours.
    if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  });
}
