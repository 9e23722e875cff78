import type { Request } from 'express';
import type { z } from 'zod';
import type { ErrorCode } from '../../model/errors.js';
import type { Visit } from '../../service/visit.js';
import type { Reply } from '../reply.js';

type PathParameters<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Record<Name, string> & PathParameters<Rest>
  : unknown;

/** What the router needs to serve a path. */
export interface Endpoint<
  Path extends string = string,
  Query extends z.ZodObject = z.ZodObject,
  Body extends z.ZodType = z.ZodType,
> {
  method?: 'get' | 'post' | 'patch' | 'delete';
  path: Path;
  /** It holds no catalogue data, so even a private catalogue serves it without a key. */
  open?: boolean;
  query?: Query;
  body?: Body;
  /** The body arrives as text, for the route to parse. */
  rawBody?: boolean;
  /** The most bytes that the body may have. */
  bodyLimit?: number;
  status?: number;
  handle(
    visit: Visit,
    input: { params: PathParameters<Path>; query: z.output<Query>; body: z.output<Body>; request: Request },
  ): Promise<Reply> | Reply;
}

interface Documentation {
  id: string;
  tag: string;
  summary: string;
  description: string;
  licensed?: boolean;
  /** What a raw body must hold once the route has parsed it. */
  parsedBody?: z.ZodType;
  response: z.ZodType;
  /** Media types that the answer can have beside JSON. */
  textTypes?: readonly string[];
  /** The media type of the answer, where it is never JSON. */
  type?: string;
  /** Its replies are volatile, so it never answers 304. */
  volatile?: boolean;
  /** Errors beyond those that every route can give. */
  errors?: readonly ErrorCode[];
}

/** A public REST operation. The router and the OpenAPI document are both built from these, so they cannot disagree. */
export type Route = Endpoint & Documentation;

export function endpoint<Path extends string, Query extends z.ZodObject, Body extends z.ZodType>(
  definition: Endpoint<Path, Query, Body>,
): Endpoint {
  return definition as Endpoint;
}

export function route<Path extends string, Query extends z.ZodObject, Body extends z.ZodType>(
  definition: Endpoint<Path, Query, Body> & Documentation,
): Route {
  return definition as Route;
}
