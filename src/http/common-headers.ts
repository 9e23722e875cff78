import type { RequestHandler } from 'express';
import { AppError } from '../model/errors.js';

/** The API uses no cookies, so any origin may read it. Pages loosen the content policy for themselves. */
const HEADERS = new Map([
  ['Access-Control-Allow-Origin', '*'],
  [
    'Access-Control-Expose-Headers',
    'ETag, RateLimit, RateLimit-Policy, Retry-After, X-RateLimit-Limit, X-RateLimit-Remaining, X-RateLimit-Reset, X-Quota-Limit, X-Quota-Remaining, *',
  ],
  ['Content-Security-Policy', "default-src 'none'; frame-ancestors 'none'"],
  ['Referrer-Policy', 'no-referrer'],
  ['X-Content-Type-Options', 'nosniff'],
]);

const PREFLIGHT = {
  'Access-Control-Allow-Methods': 'GET, POST, DELETE, OPTIONS',
  'Access-Control-Allow-Headers': 'Authorization, Content-Type, If-None-Match, X-API-Key, *',
  'Access-Control-Max-Age': '86400',
};

export const commonHeaders: RequestHandler = (request, response, next) => {
  response.setHeaders(HEADERS);
  if (request.method === 'OPTIONS') response.writeHead(204, PREFLIGHT).end();
  else next();
};

export const refuseBrokenUrls: RequestHandler = ({ url }, _response, next) => {
  if (url.includes('%') && decodeURIComponent(url).includes('\0')) {
    throw new AppError('invalid-request', 'The URL holds a NUL character.');
  }
  next();
};
