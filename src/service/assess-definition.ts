import { assessInput } from '../assessment/assess-input.js';
import { AppError } from '../model/errors.js';
import type { Assessment } from '../model/server-record.js';
import { readServer } from '../sources/formats/own-format.js';

export type { Assessment };

export function parseDefinition(text: string): unknown {
  try {
    return JSON.parse(text || '{}');
  } catch {
    // The parser's own message would echo a part of the body.
    throw new AppError('invalid-request', 'The request body is not valid JSON.');
  }
}

export function gradeDefinition(definition: unknown): Assessment {
  return assessInput(readServer(definition, 'body'), new Date(), 'The body is not a server in the import format');
}
