import type { ServerSummary } from '../../model/server-record.js';
import type { ToolRecord } from '../../model/tool-record.js';
import { GRADES, type Grade } from '../../model/vocabulary.js';
import type { ConfiguredServer } from '../client-config/read.js';

export interface Match {
  server: ServerSummary;
  /** Undefined when no source lists them. */
  tools: readonly ToolRecord[] | undefined;
}

/** One server of a stack, with each record that it may be. */
export interface Member extends ConfiguredServer {
  target: string | null;
  matches: readonly Match[];
  /** The lookup stopped at its limit, so there may be worse matches than these. */
  truncated?: boolean;
}

export function rankOf(grade: Grade | null): number {
  return grade ? GRADES.indexOf(grade) : -1;
}
