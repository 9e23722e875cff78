import { CATEGORIES } from '../../model/vocabulary.js';

/** For each feature, one weight per category, in the order of `CATEGORIES`. */
export type Weights = ReadonlyMap<string, readonly number[]>;

export function softmax(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = odds.reduce((sum, value) => sum + value, 0);
  return odds.map((value) => value / total);
}

/** The probability of each category. */
export function predict(features: Iterable<string>, weights: Weights): number[] {
  const scores = CATEGORIES.map(() => 0);
  for (const feature of features) {
    const row = weights.get(feature);
    if (row)
      for (let index = 0; index < scores.length; index++) scores[index] = (scores[index] ?? 0) + (row[index] ?? 0);
  }
  return softmax(scores);
}
