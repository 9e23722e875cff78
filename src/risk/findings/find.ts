import type { ToolDefinition } from '../../model/observation.js';
import type { ToolFinding } from '../../model/tool-record.js';
import type { Verdict } from '../category/verdict.js';
import { encodedHit } from './encoded.js';
import { isPlain } from './fold.js';
import { hintFinding } from './hints.js';
import type { Hit } from './hit.js';
import { invisibleHit } from './invisible.js';
import { poisoningHits } from './poisoning.js';
import { FINDING_RULES } from './rules.js';

/** No instruction in ASCII is shorter, and most keys are. */
const SHORTEST = 16;
const LONGEST_REMEMBERED = 300;

/** Most strings are short keys, for which a loop costs less than starting a pattern. */
function isShortAscii(text: string): boolean {
  if (text.length >= SHORTEST) return false;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code < 32 || code > 126) return false;
  }
  return true;
}

function hitsIn(text: string): Hit[] | undefined {
  if (isShortAscii(text)) return undefined;
  const plain = isPlain(text);
  if (plain && text.length < SHORTEST) return undefined;
  const hits = poisoningHits(text, plain);
  const invisible = plain ? undefined : invisibleHit(text);
  if (invisible) hits.push(invisible);
  const encoded = encodedHit(text);
  if (encoded) hits.push(encoded);
  return hits;
}

/** Nearly every tool is clean, so this first look keeps no path and sorts no keys. Input limits bound the depth. */
function holdsHit(value: unknown, clean: Set<string>): boolean {
  if (typeof value === 'string') {
    // A longer text is seldom repeated, and would cost more to hash than it saves.
    const short = value.length <= LONGEST_REMEMBERED;
    if (isShortAscii(value) || (short && clean.has(value))) return false;
    if (hitsIn(value)?.length) return true;
    if (short) clean.add(value);
    return false;
  }
  if (typeof value !== 'object' || value === null) return false;
  if (Array.isArray(value)) {
    for (const item of value) if (holdsHit(item, clean)) return true;
    return false;
  }
  for (const key in value) {
    if (holdsHit(key, clean) || holdsHit((value as Record<string, unknown>)[key], clean)) return true;
  }
  return false;
}

/**
 * What is wrong with a definition: at most one finding per rule, in the order of the rules.
 * A finding in a key names the object that holds the key, which at the top is the empty path.
 * `clean` gathers texts with nothing wrong, since the tools of one server repeat many.
 */
export function findFindings(tool: ToolDefinition, verdict: Verdict, clean = new Set<string>()): ToolFinding[] {
  const hint = hintFinding(tool, verdict);
  const found = holdsHit(tool, clean) ? findTextFindings(tool) : [];
  return hint ? [...found, hint] : found;
}

/** The findings in every string of a value, its keys included. */
export function findTextFindings(texts: object): ToolFinding[] {
  const found = new Map<string, ToolFinding>();
  const path: string[] = [];
  const read = (text: string): void => {
    const hits = hitsIn(text);
    if (!hits?.length) return;
    for (const hit of hits) {
      const held = found.get(hit.rule);
      if (!held || (held.severity !== 'critical' && hit.severity === 'critical')) {
        found.set(hit.rule, { ...hit, field: path.join('.') });
      }
    }
  };
  // Which field is quoted must not depend on the order of keys.
  const walk = (value: unknown): void => {
    if (typeof value === 'string') read(value);
    if (typeof value !== 'object' || value === null) return;
    for (const key of Object.keys(value).sort()) {
      read(key);
      path.push(key);
      walk((value as Record<string, unknown>)[key]);
      path.pop();
    }
  };
  walk(texts);
  return FINDING_RULES.flatMap(({ id }) => found.get(id) ?? []);
}
