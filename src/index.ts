// The library entry. Each name here is a promise to users, and docs/install.md describes it.
import { assessObservation } from './assessment/assess-server.js';
import { AppError } from './model/errors.js';
import type { AssessedServer } from './model/server-record.js';
import { readServer } from './sources/formats/own-format.js';

export type { Policy, Rule } from './model/policy.js';
export type { ToolRecord } from './model/tool-record.js';
export type { Capability, Category, Grade, Severity } from './model/vocabulary.js';
export { evaluate, parsePolicy } from './policy/evaluate.js';
export { exportPolicies, FORMATS, type Format } from './policy/export.js';
export type { AliasedPolicy } from './policy/plan.js';
export { buildPolicy, PRESETS, type Preset } from './policy/presets.js';

export interface Assessment extends AssessedServer {
  /** What was dropped from the input, and why. */
  warnings: string[];
}

/** Grades one server in the import format, and throws if it is not one. `now` only dates the record. */
export function assess(server: unknown, { now = new Date() }: { now?: Date } = {}): Assessment {
  const items = readServer(server, 'server');
  const warnings = items.flatMap((item) => (item.kind === 'observation' ? [] : item.reason));
  const found = items.find((item) => item.kind === 'observation');
  if (!found) throw new AppError('invalid-request', `Not a server in the import format: ${warnings.join('; ')}.`);
  return { ...assessObservation(found.observation, now.toISOString()), warnings };
}
