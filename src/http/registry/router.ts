import { STATUS_CODES } from 'node:http';
import { type ErrorRequestHandler, type Request, type RequestHandler, Router } from 'express';
import { AppError } from '../../model/errors.js';
import type { Context } from '../../service/context.js';
import { getRegistryVersions, listRegistry, type RegistryQuery, registryContext } from '../../service/registry.js';
import type { Visit } from '../../service/visit.js';
import { originOf } from '../pages/send.js';
import { asAppError, startErrorResponse } from '../problem.js';
import { json, sendReply } from '../reply.js';
import { beginVisit } from '../visit.js';

type Answer = (visit: Visit, query: RegistryQuery, origin: string, path: Request['params']) => Promise<unknown>;

/** The official registry's read routes, to be mounted at /v0.1. */
export function registryHandlers(shared: Context): [Router, ErrorRequestHandler] {
  const context = registryContext(shared);
  const router = Router();
  const serve = (path: string | RegExp, answer: Answer): void => {
    router
      .route(path)
      .get(async (request, response) => {
        const visit = await beginVisit(context, request, response);
        const origin = originOf(context, request);
        await sendReply(request, response, visit, json(await answer(visit, queryOf(request), origin, request.params)));
      })
      .all(refuseMethod);
  };

  serve('/servers', listRegistry);
  // Proxies may decode the slash in a name, so it is taken in either form.
  serve(/^\/servers\/(?<name>[^/]+(?:\/[^/]+)??)\/versions\/?$/, async (visit, query, origin, { name }) => {
    const servers = await getRegistryVersions(visit, { name: String(name) }, query, origin);
    return { servers, metadata: { count: servers.length } };
  });
  serve(
    /^\/servers\/(?<name>[^/]+(?:\/[^/]+)??)\/versions\/(?<version>[^/]+)\/?$/,
    async (visit, query, origin, path) => {
      const wanted = { name: String(path.name), version: String(path.version) };
      return (await getRegistryVersions(visit, wanted, query, origin))[0];
    },
  );
  router.use(() => {
    throw new AppError('not-found', 'There is no such route. The registry API starts at /v0.1/servers.');
  });
  return [router, errorHandler(context)];
}

const refuseMethod: RequestHandler = (_request, response) => {
  response.setHeader('Allow', 'GET');
  throw new AppError('method-not-allowed', 'This registry is read-only.');
};

/** Clients written for the official registry count on it to ignore blank and unknown parameters. */
function queryOf({ url }: Request): RegistryQuery {
  const start = url.indexOf('?');
  const given = [...new URLSearchParams(start < 0 ? '' : url.slice(start))];
  return Object.fromEntries(given.map(([name, value]) => [name, value.trim() || undefined]));
}

/** The specification documents `error`, and the official registry sends `title`, `status` and `detail`. */
function errorHandler(context: Context): ErrorRequestHandler {
  return (thrown, _request, response, _next) => {
    const error = asAppError(context, thrown, response);
    if (response.headersSent) return void response.destroy();
    startErrorResponse(response, error);
    // VS Code reads any 4xx on a lookup as "not in the registry".
    const status = error.code === 'rate-limited' ? 503 : response.statusCode;
    response.status(status).setHeader('Content-Type', 'application/json; charset=utf-8');
    response.end(JSON.stringify({ error: error.message, title: STATUS_CODES[status], status, detail: error.message }));
  };
}
