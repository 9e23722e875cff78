import type { FormattedExecutionResult } from 'graphql';
import { Packing } from '../../service/lookup.js';
import type { Visit } from '../../service/visit.js';
import { createLoaders, type Loaders } from './loaders.js';

/** What the resolvers of one request share. Apollo copies it shallowly, so whatever changes sits one level down. */
export interface Scope {
  visit: Visit;
  load: Loaders;
  packing: Packing;
  answer: { complexity?: number; refusal?: unknown; result?: FormattedExecutionResult };
}

export function createScope(visit: Visit): Scope {
  const packing = new Packing(visit);
  return { visit, load: createLoaders(visit, packing), packing, answer: {} };
}
