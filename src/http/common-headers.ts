import { ServerResponse } from 'node:http';
import type { RequestHandler, Response } from 'express';
import { AppError } from '../model/errors.js';

/** Name, value, name, value. Node takes a whole list more cheaply than one header at a time. */
export type HeaderList = string[];

export function headerList(headers: Readonly<Record<string, string>>): HeaderList {
  return Object.entries(headers).flat();
}

/** The API uses no cookies, so any origin may read it. */
const COMMON = headerList({
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Expose-Headers':
    'ETag, RateLimit, RateLimit-Policy, Retry-After, X-RateLimit-Limit, X-RateLimit-Remaining, X-RateLimit-Reset, X-Quota-Limit, X-Quota-Remaining, *',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
});

const PREFLIGHT = headerList({
  'Access-Control-Allow-Methods': 'GET, POST, DELETE, OPTIONS',
  'Access-Control-Allow-Headers': 'Authorization, Content-Type, If-None-Match, X-API-Key, *',
  'Access-Control-Max-Age': '86400',
});

/** Stands in for `writeHead`, which every answer passes, so that none lacks the common headers. */
export function writeCommonHead(this: Response, status: number, own: HeaderList = []): Response {
  const headers = COMMON.concat(own);
  headers.push('X-Request-Id', this.locals.id);
  // Pages loosen the content policy for themselves.
  if (!this.hasHeader('content-security-policy'))
    headers.push('Content-Security-Policy', "default-src 'none'; frame-ancestors 'none'");
  ServerResponse.prototype.writeHead.call(this, status, headers);
  return this;
}

/** Answers a preflight, and refuses a URL that no route could use. */
export const screenRequest: RequestHandler = ({ method, url }, response, next) => {
  if (method === 'OPTIONS') return void response.writeHead(204, PREFLIGHT).end();
  if (url.includes('%') && decodeURIComponent(url).includes('\0')) {
    throw new AppError('invalid-request', 'The URL holds a NUL character.');
  }
  next();
};
