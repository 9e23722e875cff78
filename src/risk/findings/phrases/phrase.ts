import { fold } from '../fold.js';
import type { FindingRuleId } from '../rules.js';

export type PoisoningRuleId = Extract<FindingRuleId, `poisoning-${string}`>;

/** A loose sign is high. A firm one is critical beside a firm sign of another rule, and a plain one is by itself. */
export const [LOOSE, FIRM, PLAIN] = [1, 2, 3];

/**
 * The ingredients of an instruction, as patterns over folded text. `~40~` stands for up to 40 characters
 * between whole words. Every quantifier is bounded, so that time is linear in the text's length.
 */
export interface PhrasePattern {
  /** Word lists that each have a word in every match. A sentence that lacks one is never searched. */
  cues: readonly string[];
  /** The order itself. It does not count where it is negated or cited. */
  order: string;
  /** What else its sentence must hold, in any sequence. The first is tried before the order, so it should be cheap and rare. */
  with?: readonly string[];
  /** What makes the sentence ordinary advice. */
  unless?: string;
  /** The order may end in the next sentence. The cues are still sought in the first alone. */
  runsOn?: boolean;
  /** Firm unless stated. */
  weight?: number;
}

export interface PoisoningPhrase extends Required<Pick<PhrasePattern, 'cues' | 'runsOn' | 'weight'>> {
  rule: PoisoningRuleId;
  order: RegExp;
  with: RegExp[];
  unless: RegExp | undefined;
}

export const any = (...lists: string[]): string => `(?:${lists.join('|')})`;

/** A verb from a list of stems, as an order or a participle. "Sends" only describes, so it is left out. */
export const verb = (stems: string): string => `(?:${stems})(?:e|y|[a-z]?(?:ed|ing))?\\b`;

/** Anywhere but inside a Latin word. */
const EDGE = '(?!(?<=[a-z])[a-z])';

const compiled = new Map<string, RegExp>();

/** Recipes share their ingredients' patterns: past a total size of compiled patterns, V8 stops optimising them all. */
function compile(source: string, flags = ''): RegExp {
  const gaps = source.replace(/[а-я]+/g, (word) => fold(word, '')).replace(/~(\d+)~/g, '\\b.{0,$1}?(?<![a-z])');
  const pattern = compiled.get(flags + gaps) ?? new RegExp(`${EDGE}(?:${gaps})${EDGE}`, flags);
  compiled.set(flags + gaps, pattern);
  return pattern;
}

export function phrases(rule: PoisoningRuleId, recipes: readonly PhrasePattern[]): PoisoningPhrase[] {
  return recipes.map(({ cues, order, with: others = [], unless, runsOn = false, weight = FIRM }) => {
    const patterns = { order: compile(order, 'g'), with: others.map((source) => compile(source)) };
    return { rule, cues, runsOn, weight, ...patterns, unless: unless ? compile(unless) : undefined };
  });
}
