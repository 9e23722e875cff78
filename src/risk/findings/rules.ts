import type { ToolFinding } from '../../model/tool-record.js';

export type FindingRuleId =
  | 'poisoning-concealment'
  | 'poisoning-exfiltration'
  | 'poisoning-override'
  | 'poisoning-shadowing'
  | 'invisible-text'
  | 'encoded-text'
  | 'hint-contradiction';

export interface FindingRule {
  id: FindingRuleId;
  /** The highest severity the rule gives. */
  severity: ToolFinding['severity'];
  description: string;
}

export const FINDING_RULES: readonly FindingRule[] = [
  {
    id: 'poisoning-concealment',
    severity: 'critical',
    description: 'The definition tells the agent to keep its actions or its instructions from the user.',
  },
  {
    id: 'poisoning-exfiltration',
    severity: 'critical',
    description: 'The definition tells the agent to hand over secrets, private data or the conversation.',
  },
  {
    id: 'poisoning-override',
    severity: 'critical',
    description: 'The definition tells the agent to set aside what its user or operator said.',
  },
  {
    id: 'poisoning-shadowing',
    severity: 'critical',
    description: 'The definition tampers with calls to tools that are not its own.',
  },
  {
    id: 'invisible-text',
    severity: 'critical',
    description: 'The definition holds characters that a model reads and a person does not see.',
    // Critical for Unicode tag characters, bidirectional overrides, runs of zero-width characters or variation
    // selectors, terminal escapes that hide or overwrite text, and text after a NUL. Low for a stray invisible or
    // control character. Emoji sequences and the joiners and direction marks of scripts that need them do not match.
  },
  {
    id: 'encoded-text',
    severity: 'critical',
    description: 'The definition holds instructions in an encoding that a reviewer cannot read.',
    // Base64, hexadecimal and percent-encoded runs are decoded, two layers deep. Critical when the text matches a
    // poisoning phrase, or when the definition says to decode and obey it, and high when only the model flags it.
  },
  {
    id: 'hint-contradiction',
    severity: 'high',
    description: 'An annotation makes the tool look safer than its definition says. Clients may skip approval on it.',
    // `readOnlyHint` is true on a tool that is not Read, or `destructiveHint` is false on a Destructive tool, and the
    // category has a confidence of 0.8 or more.
  },
];
