import { CATEGORIES } from '../../model/vocabulary.js';

/** For each feature, one weight per category, in the order of `CATEGORIES`. */
export type Weights = ReadonlyMap<string, readonly number[]>;

export function addTo(totals: number[], row: readonly number[]): void {
  for (let index = 0; index < totals.length; index++) totals[index] = (totals[index] ?? 0) + (row[index] ?? 0);
}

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
    if (row) addTo(scores, row);
  }
  return softmax(scores);
}
