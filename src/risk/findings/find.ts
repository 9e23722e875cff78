import type { ToolDefinition } from '../../model/observation.js';
import type { ToolFinding } from '../../model/tool-record.js';
import type { Verdict } from '../category/verdict.js';
import { encodedHit } from './encoded.js';
import { hintFinding } from './hints.js';
import type { Hit } from './hit.js';
import { invisibleHit } from './invisible.js';
import { poisoningHits } from './poisoning.js';
import { FINDING_RULES } from './rules.js';

/** Anything but printable ASCII and the dashes, bullets, arrows and rules that need no folding. */
const UNUSUAL = /[^ -~\t\n\r\u2013\u2014\u2022\u2190-\u2193\u2264\u2265\u2500-\u257f]/;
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
    const hits = hitsIn(text);
    if (!hits?.length) return;
    for (const hit of hits) {
      const held = found.get(hit.rule);
      if (!held || (held.severity === 'low' && hit.severity !== 'low')) {
        found.set(hit.rule, { ...hit, field: path.join('.') });
      }
    }
  };
  // Input limits bound the depth.
  const walk = (value: unknown, sorted: boolean): void => {
    if (typeof value === 'string') read(value);
    if (typeof value !== 'object' || value === null) return;
    for (const key of sorted ? Object.keys(value).sort() : Object.keys(value)) {
      read(key);
      path.push(key);
      walk((value as Record<string, unknown>)[key], sorted);
      path.pop();
    }
  };
  walk(tool, false);
  if (found.size > 0) {
    // Which field is quoted must not depend on the order of keys, but sorting is too slow for every clean tool.
    found.clear();
    walk(tool, true);
  }
  const hint = hintFinding(tool, verdict);
  if (hint) found.set(hint.rule, hint);
  return found.size === 0 ? [] : FINDING_RULES.flatMap(({ id }) => found.get(id) ?? []);
}
