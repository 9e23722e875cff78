import type { Request, Response } from 'express';
import { joinObjects } from '../../service/servers.js';
import type { Visit } from '../../service/visit.js';
import type { HeaderList } from '../common-headers.js';
import { etagOf, isUnchanged, sendBody } from '../reply.js';
import { callerHeaders } from '../visit.js';
import { MAX_COMPLEXITY } from './price.js';

/** The part of a response that does not depend on the caller's balance. */
export interface Answer {
  status: number;
  headers: HeaderList;
  /** A serialised result with no `extensions`. */
  body: string;
  /** Unset if the request failed before it was priced. */
  complexity?: number;
  hasData: boolean;
  hasErrors: boolean;
}

/** Settles, and then adds the cost. The ETag covers the data alone, so it is weak, and a 304 costs nothing. */
export async function sendAnswer(request: Request, response: Response, visit: Visit, answer: Answer): Promise<void> {
  const { status, body, complexity, hasData, hasErrors } = answer;
  const etag = request.method === 'GET' && hasData && !hasErrors ? etagOf(body) : undefined;
  const unchanged = isUnchanged(request, etag);
  if (response.destroyed) return;
  // An answer without data is not settled, whatever its resolvers put on the bill.
  if (hasData && !unchanged) await visit.settle();

  const headers = callerHeaders(visit, etag !== undefined, 'Accept').concat(answer.headers);
  if (etag) headers.push('ETag', `W/${etag}`);
  if (unchanged) return void response.writeHead(304, headers).end();
  if (complexity === undefined) return sendBody(response, status, headers, body);

  const { grant, used } = visit;
  const cost = {
    complexity,
    limit: MAX_COMPLEXITY,
    units: grant && hasData ? visit.cost : 0,
    remaining: grant && !grant.publishable ? Math.max(0, grant.licence.quota - used) : null,
  };
  sendBody(response, status, headers, joinObjects(body.trimEnd(), JSON.stringify({ extensions: { cost } })));
}
