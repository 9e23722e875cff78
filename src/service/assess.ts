import { assessObservation } from '../assessment/assess-server.js';
import { AppError } from '../model/errors.js';
import type { AssessedServer } from '../model/server-record.js';
import { readServer } from '../sources/formats/own-format.js';
import type { Visit } from './visit.js';

/** Grades one server in the import format. Nothing is stored. `warnings` names the fields that were dropped. */
export function assessDefinition(visit: Visit, definition: unknown): AssessedServer & { warnings: string[] } {
  visit.countRead();
  const items = readServer(definition, 'body');
  const problems = items.flatMap((item) => (item.kind === 'observation' ? [] : item.reason));
  const found = items.find((item) => item.kind === 'observation');
  if (!found)
    throw new AppError('invalid-request', `The body is not a server in the import format: ${problems.join('; ')}.`);
  visit.bill('assess');
  return { ...assessObservation(found.observation, new Date().toISOString()), warnings: problems };
}
