import type { ToolDefinition } from '../../model/observation.js';
import type { Capability } from '../../model/vocabulary.js';
import type { Verdict } from '../category/verdict.js';
import { factsOf } from './facts.js';
import { readMentions } from './mentions.js';
import { CAPABILITY_RULES } from './rules.js';

/** What a tool can reach, apart from its category, in the order of `CAPABILITIES`. */
export function findCapabilities(tool: ToolDefinition, verdict: Verdict): Capability[] {
  const facts = factsOf(readMentions(tool), verdict);
  const capabilities: Capability[] = [];
  for (const rule of CAPABILITY_RULES) if (rule.applies(facts)) capabilities.push(rule.id);
  return capabilities;
}
