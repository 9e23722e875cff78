import type { Request, Response } from 'express';
import { RATE_WINDOW_SECONDS } from '../licensing/rate-limiter.js';
import { nextMonthStart } from '../licensing/usage.js';
import { AppError } from '../model/errors.js';
import type { Context } from '../service/context.js';
import { secondsUntil, Visit } from '../service/visit.js';

/** Admits a request. The visit stays on the response, so that an error can report the caller's limits too. */
export async function beginVisit(context: Context, request: Request, response: Response, open = false): Promise<Visit> {
  const visit = new Visit(
    context,
    { address: addressOf(request), key: keyOf(request), origin: request.headers.origin },
    response.locals.id,
  );
  response.locals.visit = visit;
  await visit.admit(open);
  return visit;
}

export function findVisit(response: Response): Visit | undefined {
  return response.locals.visit;
}

function addressOf(request: Request): string {
  return (request.headers['x-forwarded-for'] === undefined ? request.socket.remoteAddress : request.ip) ?? '';
}

/** A key that is present but malformed is passed on to be refused, never treated as no key. */
function keyOf({ headers }: Request): string | undefined {
  const bearer = headers.authorization?.replace(/^bearer\s+/i, '');
  const header = headers['x-api-key']?.toString();
  if (bearer !== undefined && header !== undefined && bearer !== header) {
    throw new AppError('invalid-key', 'The Authorization and X-API-Key headers hold different keys.');
  }
  return bearer ?? header;
}

/** Anonymous answers may be shared by caches, so they carry no caller's limits. Keyed ones are private. */
export function setCallerHeaders(response: Response, visit: Visit, cacheable: boolean): void {
  response.appendHeader('Vary', 'Authorization, X-API-Key');
  response.setHeader(
    'Cache-Control',
    !cacheable ? 'no-store' : visit.grant ? 'private, no-cache' : 'public, max-age=60',
  );
  if (visit.grant || !cacheable) setLimitHeaders(response, visit);
}

function setLimitHeaders(response: Response, { rate, grant, used }: Visit): void {
  if (!rate) return;
  // Drafts of the RateLimit header disagree on the parameters' names, and readers ignore those they do not know.
  const state = (name: string, left: number, seconds: number): string =>
    `"${name}";r=${left};t=${seconds};a=${left};w=${seconds}`;
  const policies = [`"minute";q=${rate.limit};w=${RATE_WINDOW_SECONDS}`];
  const states = [state('minute', rate.remaining, secondsUntil(rate.resetsAt))];
  // Anyone can hold a publishable key, so it learns nothing of the licence's usage.
  if (grant?.publishable) response.setHeader('X-Quota-Limit', grant.publishable.cap);
  else if (grant) {
    const { quota } = grant.licence;
    const left = Math.max(0, quota - used);
    policies.push(`"month";q=${quota}`);
    response.setHeader('X-Quota-Limit', quota);
    states.push(state('month', left, secondsUntil(nextMonthStart().getTime())));
    response.setHeader('X-Quota-Remaining', left);
  }
  response.setHeader('RateLimit-Policy', policies.join(', '));
  response.setHeader('RateLimit', states.join(', '));
  response.setHeader('X-RateLimit-Limit', rate.limit);
  response.setHeader('X-RateLimit-Remaining', rate.remaining);
  response.setHeader('X-RateLimit-Reset', Math.ceil(rate.resetsAt / 1000));
}
