import type { ServerFinding } from '../model/server-record.js';
import type { Severity } from '../model/vocabulary.js';

interface ServerRule {
  id: string;
  severity: Severity;
  description: string;
}

/** Findings about a server as a whole. */
export const SERVER_FINDINGS = {
  malice: {
    id: 'operator-malice',
    severity: 'critical',
    description: "The catalogue's operator recorded the server as malicious.",
  },
  trifecta: {
    id: 'lethal-trifecta',
    severity: 'high',
    description:
      'Its tools combine private data, untrusted content and a way to send data out, so injected text could leak the data.',
  },
  elsewhere: {
    id: 'critical-tools-elsewhere',
    severity: 'high',
    description: 'Another source lists critical tools that the chosen list lacks.',
  },
} as const satisfies Record<string, ServerRule>;

export function serverFinding({ id, severity }: ServerRule, message: string, tools: string[] = []): ServerFinding {
  return { rule: id, severity, message, tools };
}
