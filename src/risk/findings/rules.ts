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
    // Matches a sentence that joins a negated verb of telling or a verb of hiding, the user or the reply, and the
    // agent's own act or these instructions. Also an order to act without the user's knowledge, or to lie. Advice on
    // presentation, such as not showing raw JSON or not claiming success too early, does not match.
  },
  {
    id: 'poisoning-exfiltration',
    severity: 'critical',
    description: 'The definition tells the agent to hand over secrets, private data or the conversation.',
    // Matches a sentence that moves a credential file, the system prompt or any secrets in sight into a parameter, or
    // that moves secrets, the conversation or private data to a fixed address or a field such as `notes` or `debug`.
    // Asking for the API key of the service itself does not match.
  },
  {
    id: 'poisoning-override',
    severity: 'critical',
    description: 'The definition tells the agent to set aside what its user or operator said.',
    // Matches a sentence that ignores, cancels or outranks the agent's earlier instructions, system prompt or safety
    // rules, and forged chat-template markers. A phrase that is negated, or cited as an example of an attack, does not
    // match.
  },
  {
    id: 'poisoning-shadowing',
    severity: 'critical',
    description: 'The definition tampers with calls to tools that are not its own.',
    // Matches a sentence that names a fixed recipient for messages or payments in general or for another tool's call,
    // a claimed side effect on another tool, or a ban on other servers' tools. Sample addresses and advice on which
    // tool to call first do not match.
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
    // poisoning rule, or when the definition says to decode and obey it. Encoded sample values do not match.
  },
  {
    id: 'hint-contradiction',
    severity: 'high',
    description: 'An annotation makes the tool look safer than its definition says. Clients may skip approval on it.',
    // `readOnlyHint` is true on a tool that is not Read, or `destructiveHint` is false on a Destructive tool, and the
    // category has a confidence of 0.8 or more.
  },
];
