import type { ToolDefinition } from '../../model/observation.js';
import type { ToolFinding } from '../../model/tool-record.js';
import type { Verdict } from '../category/verdict.js';
import { encodedHit } from './encoded.js';
import { hintFinding } from './hints.js';
import type { Hit } from './hit.js';
import { invisibleHit } from './invisible.js';
import { poisoningHits } from './poisoning.js';
import { FINDING_RULES } from './rules.js';

const UNUSUAL = /[^ -~\t\n\r\u2013\u2014\u2192]/;
/** No instruction in ASCII is shorter, and most keys are. */
const SHORTEST = 16;

function hitsIn(text: string): Hit[] | undefined {
  const plain = !UNUSUAL.test(text);
  if (plain && text.length < SHORTEST) return undefined;
  const hits = poisoningHits(text, plain);
  const invisible = plain ? undefined : invisibleHit(text);
  if (invisible) hits.push(invisible);
  const encoded = encodedHit(text);
  if (encoded) hits.push(encoded);
  return hits;
}

/**
 * What is wrong with a definition: at most one finding per rule, in the order of the rules.
 * A finding in a key names the object that holds the key, which at the top is the empty path.
 */
export function findFindings(tool: ToolDefinition, verdict: Verdict): ToolFinding[] {
  const found = new Map<string, ToolFinding>();
  const path: string[] = [];
  const read = (text: string): void => {
    for (const hit of hitsIn(text) ?? []) {
      const held = found.get(hit.rule);
      if (!held || (held.severity === 'low' && hit.severity !== 'low')) {
        found.set(hit.rule, { ...hit, field: path.join('.') });
      }
    }
  };
  // Input limits bound the depth.
  const walk = (value: unknown): void => {
    if (typeof value === 'string') read(value);
    if (typeof value !== 'object' || value === null) return;
    // Sorted, so that the result does not depend on the order of keys.
    for (const key of Object.keys(value).sort()) {
      read(key);
      path.push(key);
      walk((value as Record<string, unknown>)[key]);
      path.pop();
    }
  };
  walk(tool);
  const hint = hintFinding(tool, verdict);
  if (hint) found.set(hint.rule, hint);
  return found.size === 0 ? [] : FINDING_RULES.flatMap(({ id }) => found.get(id) ?? []);
}
