import { CATEGORIES } from '../../model/vocabulary.js';

/** What the rules found, and the single words of the name, the description and the parameter names. */
export const FEATURE_KINDS = ['fact', 'name', 'description', 'parameter'] as const;
export type FeatureKind = (typeof FEATURE_KINDS)[number];
export type Features = Record<FeatureKind, ReadonlySet<string>>;

/** A feature with one weight per category, in the order of `CATEGORIES`. */
export type WeightRow = [kind: FeatureKind, feature: string, weights: number[]];
export type Weights = Record<FeatureKind, ReadonlyMap<string, readonly number[]>>;

export function indexWeights(rows: readonly WeightRow[]): Weights {
  const table = (wanted: FeatureKind): Map<string, number[]> =>
    new Map(rows.filter(([kind]) => kind === wanted).map(([, feature, weights]) => [feature, weights]));
  return { fact: table('fact'), name: table('name'), description: table('description'), parameter: table('parameter') };
}

export function addTo(totals: number[] | Float64Array, row: readonly number[]): void {
  for (let index = 0; index < totals.length; index++) totals[index] = (totals[index] ?? 0) + (row[index] ?? 0);
}

export function softmax(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = odds.reduce((sum, value) => sum + value, 0);
  return odds.map((value) => value / total);
}

/** The probability of each category. */
export function predict(features: Features, weights: Weights): number[] {
  const scores = new Float64Array(CATEGORIES.length);
  for (const kind of FEATURE_KINDS) {
    const table = weights[kind];
    for (const feature of features[kind]) {
      const row = table.get(feature);
      if (row) addTo(scores, row);
    }
  }
  return softmax(CATEGORIES.map((_, index) => scores[index] ?? 0));
}
