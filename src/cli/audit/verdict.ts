import type { Failure } from '../../assessment/audit/gate.js';
import type { Audit, AuditedServer } from '../../model/audit.js';

export interface JudgedServer extends AuditedServer {
  file: string;
  line: number | undefined;
  scope: string | undefined;
  failures: Failure[];
}

/** An audit, with what only the command knows: where each server stands, and what the gate made of it. */
export interface Verdict extends Audit {
  servers: JudgedServer[];
  /** Null when no gate was asked for. */
  passed: boolean | null;
}
