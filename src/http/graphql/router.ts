import { promisify } from 'node:util';
import { type ApolloServer, HeaderMap, type HTTPGraphQLRequest } from '@apollo/server';
import express, { type ErrorRequestHandler, type Request, type RequestHandler, type Router } from 'express';
import type { Context } from '../../service/context.js';
import { asAppError, startErrorResponse } from '../problem.js';
import { sendReply } from '../reply.js';
import { beginVisit, setCallerHeaders } from '../visit.js';
import { startApollo } from './apollo.js';
import { errorBody, findFatalError } from './errors.js';
import { checkSize, createScope, type Scope } from './scope.js';

const readBody = promisify(express.json({ limit: '100kb' }));

export async function createGraphql(context: Context): Promise<{ router: Router; stop(): Promise<void> }> {
  const apollo = await startApollo(context);
  const router = express.Router();
  router.all('/', queryHandler(context, apollo), errorHandler(context));
  return { router, stop: () => apollo.stop() };
}

function queryHandler(context: Context, apollo: ApolloServer<Scope>): RequestHandler {
  return async (request, response) => {
    const visit = await beginVisit(context, request, response);
    await readBody(request, response);
    const scope = createScope(visit);
    const {
      status = 200,
      headers,
      body,
    } = await apollo.executeHTTPGraphQLRequest({ httpGraphQLRequest: translate(request), context: async () => scope });
    if (body.kind !== 'complete') throw new Error('Apollo streamed an answer, though the schema has no @defer.');

    const { data, errors = [] } = scope.answer.result ?? {};
    const fatal = findFatalError(errors);
    if (fatal) throw fatal;
    checkSize(scope);

    response.vary('Accept');
    if (Object.values(data ?? {}).some((value) => value !== null)) {
      const reply = { body: body.string, type: headers.get('content-type'), status, volatile: errors.length > 0 };
      return sendReply(request, response, visit, reply);
    }
    // An answer without data is not settled, whatever its resolvers put on the bill.
    response.status(status).setHeaders(headers);
    setCallerHeaders(response, visit, false);
    response.end(body.string);
  };
}

function translate({ method, headers, url, body }: Request): HTTPGraphQLRequest {
  const start = url.indexOf('?');
  return {
    method,
    headers: new HeaderMap(Object.entries(headers).map(([name, value]) => [name, String(value)])),
    search: start < 0 ? '' : url.slice(start),
    body,
  };
}

function errorHandler(context: Context): ErrorRequestHandler {
  return (thrown, _request, response, _next) => {
    const error = asAppError(context, thrown);
    startErrorResponse(response, error);
    response.type('json').end(JSON.stringify({ errors: [errorBody(error)] }));
  };
}
