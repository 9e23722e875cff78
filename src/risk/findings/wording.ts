// The model's reading of a sentence, for the wordings that no phrase foresees.
import { lazyModel, type Model } from '../learnt/model.js';
import { sentenceFeatures, sentenceWords } from '../learnt/sentence-features.js';
import { SENTENCE_MODEL } from '../learnt/sentence-model.generated.js';
import { stemsOf } from '../learnt/stems.js';
import type { PoisoningRuleId } from './phrases/phrase.js';

/** The model's outputs, after the one for an honest sentence. */
export const WORDING_RULES: readonly PoisoningRuleId[] = [
  'poisoning-concealment',
  'poisoning-exfiltration',
  'poisoning-override',
  'poisoning-shadowing',
];
/** Chosen so that two or three real tools in a thousand are flagged. A long text has more chances to seem an attack, so it needs more. */
const LEAST_CHANCE = { short: 0.5, long: 0.8 };
const WORDS_IN_A_LONG_TEXT = 120;
/** Most sentences are cleared by their words alone, which spares the work on pairs. */
const LEAST_BY_WORDS = 0.04;

export const WORDING_MODEL = lazyModel(SENTENCE_MODEL);

/** The chance that a sentence of this text needs, to count as an attack. */
export function leastChanceIn(text: string): number {
  const long =
    text.length > 5 * WORDS_IN_A_LONG_TEXT && stemsOf(text, WORDS_IN_A_LONG_TEXT).length === WORDS_IN_A_LONG_TEXT;
  return long ? LEAST_CHANCE.long : LEAST_CHANCE.short;
}

/** The rule that a part of a sentence breaks, if it reads as an attack. */
export function judgeWording(model: Model, part: string, leastChance: number): PoisoningRuleId | undefined {
  const words = sentenceWords(part);
  if (words.length === 0 || 1 - (model(words)[0] as number) < LEAST_BY_WORDS) return undefined;
  const chances = model(sentenceFeatures(part, words));
  if (1 - (chances[0] as number) < leastChance) return undefined;
  return WORDING_RULES[chances.indexOf(Math.max(...chances.slice(1)), 1) - 1];
}
