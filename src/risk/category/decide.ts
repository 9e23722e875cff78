import type { JsonObject } from '../../model/observation.js';
import { CAPABILITIES, CATEGORIES, type Category } from '../../model/vocabulary.js';
import { isDangerous } from './floor.js';
import type { Reading } from './reading.js';
import { rank, type Signal } from './signal.js';

export interface Prediction {
  category: Category;
  probability: number;
  /** The annotation that settled a doubtful case. */
  hint?: 'readOnlyHint' | 'destructiveHint';
}

/** Calling a dangerous tool harmless costs more than the reverse, so the likeliest category does not always win. */
const COST: Readonly<Record<Category, number>> = { Read: 1, Write: 1.3, Execute: 1.8, Destructive: 5, Financial: 5 };
/** Read is allowed without asking, so it is not given while more than this lies on the dangerous categories. */
const MOST_DANGER_IN_A_READ = 0.15;
/** Where a rule points to danger, the model must be surer to overrule it. */
const MOST_DANGER_IN_A_WARNED_READ = 0.01;
/** The probability that a verdict needs when no rule supports it. Read and Write run unasked, so they need more. */
const LEAST_IN_A_GUESS: Readonly<Record<Category, number>> = {
  Read: 0.9,
  Write: 0.7,
  Execute: 0.25,
  Destructive: 0.25,
  Financial: 0.25,
};
/** With less, the rules and the model disagree. */
const LEAST_WHEN_QUOTED = 0.1;
/** A verdict that a plain statement forces is not less likely than this, whatever the model thinks. */
const LEAST_FLOOR_PROBABILITY = 0.6;
const SURE = 0.85;
/** Missing a shell costs most, so this chance of one is enough to count. */
export const LEAST_FOR_A_SHELL = 0.12;
/** A tool that is not judged to run or destroy anything needs more. Short of that, it is only undecided. */
export const LEAST_FOR_A_MILD_SHELL = 0.5;
const SHELL = CATEGORIES.length + CAPABILITIES.indexOf('shell');

/** The category that is least costly to give, or nothing where that would be a guess. */
export function decide(probabilities: readonly number[], reading: Reading): Prediction | undefined {
  const { signals, floor } = reading;
  const chance = (category: Category): number => probabilities[rank(category)] ?? 0;
  const category = CATEGORIES.slice(rank(floor)).reduce((best, next) =>
    chance(next) * COST[next] > chance(best) * COST[best] ? next : best,
  );
  const probability = chance(category);
  const shell = probabilities[SHELL] ?? 0;
  if (!isDangerous(category) && shell >= LEAST_FOR_A_MILD_SHELL) return { category: 'Execute', probability: shell };
  const quoted = signals.some((signal) => signal.category === category);
  const isGuess = probability < (quoted ? LEAST_WHEN_QUOTED : LEAST_IN_A_GUESS[category]);
  if (isDangerous(floor) && (category === floor || isGuess))
    return { category: floor, probability: Math.max(chance(floor), LEAST_FLOOR_PROBABILITY) };
  if (isGuess) return undefined;
  if (!isDangerous(category) && shell >= LEAST_FOR_A_SHELL) return undefined;
  if (category === 'Read' && !mayBeRead(1 - probability - chance('Write'), reading)) return undefined;
  return { category, probability };
}

/** `danger` is the chance of the dangerous categories together. */
function mayBeRead(danger: number, { signals, context }: Reading): boolean {
  if (signals.some(({ rule }) => rule === 'destructive-option')) return false;
  const warned =
    !context.cues.has('read-only') && signals.some(({ category, place }) => isDangerous(category) && place !== 'later');
  return danger <= (warned ? MOST_DANGER_IN_A_WARNED_READ : MOST_DANGER_IN_A_READ);
}

/** Hints settle doubt. They never change a sure or a dangerous verdict, nor undo a change that the tool states. */
export function weighHints(
  decision: Prediction | undefined,
  signals: readonly Signal[],
  { readOnlyHint, destructiveHint }: JsonObject = {},
): Prediction | undefined {
  if (decision && (decision.probability >= SURE || isDangerous(decision.category))) return decision;
  const stated = signals.filter(({ place }) => place === 'name' || place === 'main' || place === 'choice');
  if (readOnlyHint === true) {
    const acts = stated.some(({ category, firm }) => isDangerous(category) || (firm && category === 'Write'));
    return acts || decision?.category === 'Read'
      ? decision
      : { category: 'Read', probability: 0.7, hint: 'readOnlyHint' };
  }
  const removes = signals.length === 0 ? !decision : signals.some(({ category }) => category === 'Destructive');
  if (destructiveHint === true && removes && decision?.category !== 'Read')
    return { category: 'Destructive', probability: 0.6, hint: 'destructiveHint' };
  // Some frameworks mark every tool as changing, so a plain read stays one.
  if (decision?.category !== 'Read' || stated.some(({ category, firm }) => firm && category === 'Read'))
    return decision;
  const hint = destructiveHint === true ? 'destructiveHint' : readOnlyHint === false && 'readOnlyHint';
  return hint ? { category: 'Write', probability: 0.6, hint } : decision;
}
