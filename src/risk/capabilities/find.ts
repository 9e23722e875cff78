import type { ToolDefinition } from '../../model/observation.js';
import type { Capability } from '../../model/vocabulary.js';
import type { Verdict } from '../category/verdict.js';
import { factsOf } from './facts.js';
import { readMentions } from './mentions.js';
import { CAPABILITY_RULES } from './rules.js';

/** What a tool can reach, apart from its category, in the order of `CAPABILITIES`. */
export function findCapabilities(tool: ToolDefinition, verdict: Verdict): Capability[] {
  const facts = factsOf(readMentions(tool), verdict);
  return CAPABILITY_RULES.filter((rule) => rule.applies(facts)).map((rule) => rule.id);
}
