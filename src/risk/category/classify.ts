import type { ToolDefinition } from '../../model/observation.js';
import { VERB_GROUPS } from './lexicon/verbs.js';
import type { Verdict } from './verdict.js';

export { CATEGORY_RULES } from './rules.js';
export type { Verdict } from './verdict.js';

const VERBS = new Map(
  Object.values(VERB_GROUPS).flatMap(({ category, words }) => words.split(/\s+/).map((w) => [w, category] as const)),
);

export function classify(tool: ToolDefinition): Verdict {
  const description = tool.description ? 'present' : 'missing';
  for (const from of ['name', 'description'] as const) {
    for (const quote of tool[from]?.slice(0, 200).match(/[A-Z]?[a-z]+|[A-Z]+/g) ?? []) {
      const verb = quote.toLowerCase();
      const category = VERBS.get(verb);
      if (!category) continue;
      const evidence = [{ rule: `${from}-verb`, field: from, quote }];
      return { category, confidence: 0.7, undecidable: false, evidence, description, action: { verb, from } };
    }
  }
  return { category: 'Write', confidence: 0.3, undecidable: true, evidence: [], description };
}
