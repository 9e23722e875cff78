import type { ServerFinding } from '../../model/server-record.js';
import { SEVERITIES } from '../../model/vocabulary.js';
import { excerpts } from './untrusted.js';

type Finding = Omit<ServerFinding, 'tools'> & { quote?: string };

/** The most severe come first, so that cutting the list never hides the worst. */
export function findingLines(findings: readonly Finding[]): string[] {
  const lines = findings
    .toSorted((a, b) => SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity))
    .map(({ severity, rule, message, quote }) => {
      const line = `${severity} (${rule}): ${message}`;
      return quote ? `${line} Untrusted quote: "${quote}"` : line;
    });
  return excerpts(lines, 500);
}
