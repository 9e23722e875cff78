import { promisify } from 'node:util';
import { isLegacyRequest, ProtocolErrorCode } from '@modelcontextprotocol/server';
import express, { type ErrorRequestHandler, type RequestHandler, Router } from 'express';
import { AppError } from '../../model/errors.js';
import type { Context } from '../../service/context.js';
import { asAppError, startErrorResponse } from '../problem.js';
import { beginVisit, setCallerHeaders } from '../visit.js';
import { type Answer, exchangeLegacy, exchangeModern } from './exchange.js';
import { serverFor } from './server.js';

const MAX_BATCH = 20;
const SERVER_ERROR = -32000;

const readBody = promisify(express.json({ type: () => true, limit: 64 * 1024 }));

export function mcpRouter(context: Context): Router {
  return Router().all('/', messageHandler(context), errorHandler(context));
}

/** Each message has a visit of its own, which its tool call settles. So a failure is free beside a success. */
function messageHandler(context: Context): RequestHandler {
  return async (request, response) => {
    if (request.method !== 'POST') {
      response.setHeader('Allow', 'POST');
      throw new AppError('method-not-allowed', 'This MCP endpoint takes POST. It has no sessions or streams.');
    }
    let visit = await beginVisit(context, request, response);
    await readBody(request, response);
    const body: unknown = request.body ?? {};
    const translated = translate(request);
    const legacy = await isLegacyRequest(translated, body);
    const batch = legacy && Array.isArray(body);
    const messages: unknown[] = batch ? body : [body];
    if (messages.length > MAX_BATCH || (batch && messages.some(Array.isArray))) {
      throw new AppError('invalid-request', `A batch is a flat list of at most ${MAX_BATCH} messages.`);
    }
    // All are admitted before any runs, so that a refused batch costs nothing.
    const visits = [visit];
    while (visits.length < messages.length) visits.push(await beginVisit(context, request, response));

    const answers: Answer[] = [];
    for (const [index, next] of visits.entries()) {
      next.used = visit.used;
      visit = next;
      const server = serverFor(visit, () => response.destroyed);
      answers.push(await (legacy ? exchangeLegacy : exchangeModern)(server, translated, messages[index]));
    }
    const bodies = answers.map((answer) => answer.body).filter(Boolean);
    setCallerHeaders(response, visit, false);
    response.status(Math.min(...answers.map(({ status }) => status)));
    if (bodies.length === 0) response.end();
    else response.type('json').end(batch ? `[${bodies.join(',')}]` : bodies[0]);
  };
}

/** Every answer is JSON, so the media types that a client names make no difference. */
function translate({ headers }: express.Request): Request {
  const ofProtocol = Object.entries(headers).filter(([name]) => name.startsWith('mcp-'));
  return new Request('http://localhost/mcp', {
    method: 'POST',
    headers: {
      ...Object.fromEntries(ofProtocol.map(([name, value]) => [name, String(value)])),
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
    },
  });
}

function errorHandler(context: Context): ErrorRequestHandler {
  return (thrown, _request, response, _next) => {
    const error = asAppError(context, thrown, response);
    startErrorResponse(response, error);
    const code = thrown?.type === 'entity.parse.failed' ? ProtocolErrorCode.ParseError : SERVER_ERROR;
    const data = { code: error.code, ...error.details };
    response
      .type('json')
      .end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code, message: error.message, data } }));
  };
}
