import type { Attack } from '../../model/attack.js';
import type { ToolFilter } from '../../model/queries.js';

export interface AttackPattern extends Attack {
  /** A tool is open to the attack when it passes any of these. None: the attack is on a server, not a kind of tool. */
  exposes: readonly ToolFilter[];
}

const FRAMEWORKS: readonly (readonly [prefix: string, framework: string])[] = [
  ['MCP', 'OWASP MCP Top 10'],
  ['LLM', 'OWASP LLM Top 10'],
  ['ASI', 'OWASP Agentic Top 10'],
  ['SAFE-', 'SAFE-MCP'],
  ['AML.', 'MITRE ATLAS'],
];

export function references(ids: string): Attack['references'] {
  return ids
    .split(' ')
    .flatMap((id) =>
      FRAMEWORKS.filter(([prefix]) => id.startsWith(prefix)).map(([, framework]) => ({ framework, id })),
    );
}
