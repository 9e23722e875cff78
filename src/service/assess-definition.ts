import { assessObservation } from '../assessment/assess-server.js';
import { AppError } from '../model/errors.js';
import type { AssessedServer } from '../model/server-record.js';
import { readServer } from '../sources/formats/own-format.js';

/** `warnings` names the fields that were dropped. */
export type Assessment = AssessedServer & { warnings: string[] };

export function parseDefinition(text: string): unknown {
  try {
    return JSON.parse(text || '{}');
  } catch {
    // The parser's own message would echo a part of the body.
    throw new AppError('invalid-request', 'The request body is not valid JSON.');
  }
}

export function gradeDefinition(definition: unknown): Assessment {
  const items = readServer(definition, 'body');
  const problems = items.flatMap((item) => (item.kind === 'observation' ? [] : item.reason));
  const found = items.find((item) => item.kind === 'observation');
  if (!found)
    throw new AppError('invalid-request', `The body is not a server in the import format: ${problems.join('; ')}.`);
  return { ...assessObservation(found.observation, new Date().toISOString()), warnings: problems };
}
