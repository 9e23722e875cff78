import type { FormattedExecutionResult } from 'graphql';
import type { Visit } from '../../service/visit.js';
import { createLoaders, type Loaders } from './loaders.js';

/** What the resolvers of one request share. Apollo copies it shallowly, so whatever changes sits one level down. */
export interface Scope {
  visit: Visit;
  load: Loaders;
  answer: { complexity?: number; refusal?: unknown; result?: FormattedExecutionResult };
}

export function createScope(visit: Visit): Scope {
  return { visit, load: createLoaders(visit), answer: {} };
}
