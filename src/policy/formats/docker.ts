import { stringify } from 'yaml';
import { type Exporter, keepWritable, named, withoutAsking } from '../plan.js';
import { isPrintable } from '../quote.js';

/** Every server gets its key, even for an empty list: a missing key enables everything. */
export const docker: Exporter = (plans, lose) => {
  const lists = plans.map((whole): [string, string[]] => {
    const plan = keepWritable(withoutAsking(whole, lose), lose, (name) => isPrintable(name) && !name.includes('*'));
    if (plan.fallback === 'allow') lose(plan.alias, 'The file is an allowlist, so tools that are not named are denied');
    return [plan.alias, named(plan, 'allow')];
  });
  // Quotes keep `no` and `<<` text for a YAML 1.1 reader.
  return stringify(new Map(lists), { defaultStringType: 'QUOTE_DOUBLE', lineWidth: 0 });
};
