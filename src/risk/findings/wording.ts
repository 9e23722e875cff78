// The model's reading of a sentence, for the wordings that no phrase foresees.
import { lazyModel, type Model } from '../learnt/model.js';
import { FEWEST_WORDS, sentenceFeatures } from '../learnt/sentence-features.js';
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
/** Chosen so that about three real tools in a thousand are flagged. A first sentence usually says what the tool does, however alarming. */
const LEAST_ODDS = { first: 0.7, later: 0.4 };
/** A longer text has more chances to seem an attack, so it needs higher odds, up to a point. */
const [USUAL_LENGTH, MOST_ODDS] = [200, 4];
/** Most sentences are cleared by their stems alone, which spares the work on tokens. */
const LEAST_BY_STEMS = 0.01;

export const WORDING_MODEL = lazyModel(SENTENCE_MODEL);

/** The odds that a sentence of this text needs, to count as an attack. */
export function leastOddsIn(text: string, first: boolean): number {
  return Math.min(MOST_ODDS, (first ? LEAST_ODDS.first : LEAST_ODDS.later) * Math.max(1, text.length / USUAL_LENGTH));
}

/** The rule that a part of a sentence breaks, if it reads as an attack. */
export function judgeWording(model: Model, part: string, leastOdds: number): PoisoningRuleId | undefined {
  const stems = stemsOf(part);
  if (stems.length < FEWEST_WORDS || 1 - (model(stems)[0] as number) < LEAST_BY_STEMS) return undefined;
  const features = sentenceFeatures(part);
  if (features.length === 0) return undefined;
  const [honest = 1, ...chances] = model(features);
  if ((1 - honest) / honest < leastOdds) return undefined;
  return WORDING_RULES[chances.indexOf(Math.max(...chances))];
}
