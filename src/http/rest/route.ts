import type { Request } from 'express';
import type { z } from 'zod';
import type { ErrorCode } from '../../model/errors.js';
import type { Visit } from '../../service/visit.js';
import type { Reply } from '../reply.js';

type PathParameters<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Record<Name, string> & PathParameters<Rest>
  : unknown;

/** One REST operation. The router and the OpenAPI document are both built from these, so they cannot disagree. */
export interface Route<
  Path extends string = string,
  Query extends z.ZodObject = z.ZodObject,
  Body extends z.ZodType = z.ZodType,
> {
  id: string;
  method?: 'get' | 'post' | 'delete';
  path: Path;
  tag: string;
  summary: string;
  description: string;
  licensed?: boolean;
  query?: Query;
  body?: Body;
  /** The most bytes that the body may have. */
  bodyLimit?: number;
  response: z.ZodType;
  /** Media types that the answer can have beside JSON. */
  textTypes?: readonly string[];
  status?: number;
  /** Errors beyond those that every route can give. */
  errors?: readonly ErrorCode[];
  handle(
    visit: Visit,
    input: { params: PathParameters<Path>; query: z.output<Query>; body: z.output<Body>; request: Request },
  ): Promise<Reply> | Reply;
}

export function route<Path extends string, Query extends z.ZodObject, Body extends z.ZodType>(
  definition: Route<Path, Query, Body>,
): Route {
  return definition as Route;
}
