import { promisify } from 'node:util';
import express, { type Request, type RequestHandler, type Response } from 'express';
import { check } from '../../model/check.js';
import { groupBy } from '../../model/collections.js';
import { AppError } from '../../model/errors.js';
import type { Context } from '../../service/context.js';
import type { Visit } from '../../service/visit.js';
import { type Reply, sendReply } from '../reply.js';
import { beginVisit } from '../visit.js';
import { readQuery } from './input.js';
import type { Endpoint } from './route.js';

const DEFAULT_BODY_LIMIT = 256 * 1024;

interface Match {
  route: Endpoint;
  readBody: (request: Request, response: Response) => Promise<void>;
  names: readonly string[];
  found: RegExpExecArray;
}

/** Serves `routes`, and passes on a path that none of them has. */
export function restHandler(
  context: Context,
  routes: readonly Endpoint[],
  admit: typeof beginVisit = beginVisit,
): RequestHandler {
  const table = routes.map((route) => ({
    route,
    literals: route.path.split(/\{\w+\}/),
    names: route.path.match(/(?<=\{)\w+/g) ?? [],
    pattern: new RegExp(`^${route.path.replace(/\{\w+\}/g, '(.+?)')}/?$`),
    // People forget the content type, so it decides nothing.
    readBody: promisify(
      express[route.rawBody ? 'text' : 'json']({ type: () => true, limit: route.bodyLimit ?? DEFAULT_BODY_LIMIT }),
    ),
  }));

  const byArea = groupBy(table, ({ route }) => areaOf(route.path));

  async function serve(matches: readonly Match[], request: Request, response: Response): Promise<void> {
    const method = request.method === 'HEAD' ? 'get' : request.method.toLowerCase();
    const [first, ...others] = matches.filter(({ route }) => (route.method ?? 'get') === method);
    if (!first) {
      const allowed = [...new Set(matches.map(({ route }) => (route.method ?? 'get').toUpperCase()))].join(', ');
      response.setHeader('Allow', allowed);
      throw new AppError('method-not-allowed', `This route takes ${allowed}.`);
    }
    response.locals.route = first.route.path;
    const visit = await admit(context, request, response, first.route.open);
    const reply = await run(first, visit, request, response).catch(async (error: unknown) => {
      // `acme/tools` may be a name, and not the tools of `acme`.
      const whole = others.at(-1);
      if (!whole || !(error instanceof AppError) || error.code !== 'unknown-server') throw error;
      return run(whole, visit, request, response).catch(() => Promise.reject(error));
    });
    await sendReply(request, response, visit, reply);
  }

  return (request, response, next) => {
    const { path } = request;
    const matches: Match[] = [];
    for (const { route, literals, names, pattern, readBody } of byArea.get(areaOf(path)) ?? []) {
      const found = literals.every((literal) => path.includes(literal)) && pattern.exec(path);
      if (found) matches.push({ route, readBody, names, found });
    }
    return matches.length === 0 ? next() : serve(matches, request, response);
  };
}

/** The first two segments of a path, in which no route has a parameter. */
function areaOf(path: string): string {
  const end = path.indexOf('/', path.indexOf('/', 1) + 1 || path.length);
  return end < 0 ? path.replace(/\/$/, '') : path.slice(0, end);
}

async function run(
  { route, readBody, names, found }: Match,
  visit: Visit,
  request: Request,
  response: Response,
): Promise<Reply> {
  const query = readQuery(request, route.query);
  const params: Record<string, string> = {};
  for (const [index, name] of names.entries()) params[name] = decodeURIComponent(found[index + 1] ?? '');
  if (route.body) await readBody(request, response);
  const body = route.body && check(route.body, request.body);
  const reply = await route.handle(visit, { params, query, body, request });
  return route.status ? { status: route.status, ...reply } : reply;
}
