/** What the rules found, and the single words of the name, the description and the parameter names. */
export const FEATURE_KINDS = ['fact', 'name', 'description', 'parameter'] as const;
export type FeatureKind = (typeof FEATURE_KINDS)[number];

/** A feature with one weight per category, in the order of `CATEGORIES`. */
export type WeightRow = [kind: FeatureKind, feature: string, weights: number[]];
