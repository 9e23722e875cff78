import type { FindingRuleId } from '../rules.js';

export type PoisoningRuleId = Extract<FindingRuleId, `poisoning-${string}`>;

export interface Phrase {
  rule: PoisoningRuleId;
  /** Beginnings of uncommon words, one of which every match holds. Text with no cue is never searched. */
  cues: string[];
  pattern: RegExp;
}

/**
 * Patterns read folded text. `~40~` stands for up to 40 characters of the same sentence, between whole words.
 * Every quantifier is bounded, so that time is linear in the text's length.
 */
export function phrase(rule: PoisoningRuleId, cues: string, source: string): Phrase {
  const gaps = source.replace(/~(\d+)~/g, '\\b(?:[^.!?;]|[.!?;](?! )){0,$1}?(?<![a-z])');
  return { rule, cues: cues.split('|'), pattern: new RegExp(`(?<![a-z])(?:${gaps})`, 'g') };
}
