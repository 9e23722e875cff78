import type { FormattedExecutionResult } from 'graphql';
import { AppError } from '../../model/errors.js';
import { counted } from '../../model/text.js';
import type { Visit } from '../../service/visit.js';
import { createLoaders, type Loaders } from './loaders.js';

/** Room for a full page of servers with a full page of tools each, as both nodes and edges. */
const MAX_RECORDS = 25_000;

/** What the resolvers of one request share. Apollo copies it shallowly, so whatever changes sits one level down. */
export interface Scope {
  visit: Visit;
  load: Loaders;
  answer: { records: number; result?: FormattedExecutionResult };
}

export function createScope(visit: Visit): Scope {
  return { visit, load: createLoaders(visit), answer: { records: 0 } };
}

/** Servers and tools refer to each other, so without a cap a short query could ask for an answer of any size. */
export function hasRoom({ answer }: Scope, records: number): boolean {
  answer.records += records;
  return answer.records <= MAX_RECORDS;
}

/** Past the cap, resolvers return nothing, which is far quicker than thousands of errors. This then refuses it all. */
export function checkSize({ answer }: Scope): void {
  if (answer.records <= MAX_RECORDS) return;
  throw new AppError('too-large', `An answer holds at most ${counted(MAX_RECORDS, 'record')}. Ask for less.`);
}
