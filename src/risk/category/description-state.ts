import type { Verdict } from './verdict.js';
import type { Word } from './words.js';

/** Stand-ins, and the buttons of a directory page that was scraped in place of the text. */
const PLACEHOLDER =
  /^\s*(?:(?:no description(?: provided| available)?|description not available|todo|tbd|n\/a|none|null|undefined)\.?\s*$|Deploy Server .{0,200}(?:@|Claim Server|Try in Playground))/is;
const DANGLING = new Set('a an the and or in of to for with from by that than into your its'.split(' '));

/** What a generator wraps around the name when the author wrote nothing. */
const WRAPPER =
  /^(?:(?:execute|run|call|tool for|the)\s+)?\s*(?:command|operation|tool|tool description|function)\.?$/i;

export function isPlaceholder(description: string, name: string): boolean {
  const start = description.slice(0, 300);
  if (PLACEHOLDER.test(start)) return true;
  return /[_-]/.test(name) && start.includes(name) && WRAPPER.test(start.replace(name, '').trim());
}

/** A description is cut off when it stops on an ellipsis, a comma, or a word that cannot end a sentence. */
export function describeState(text: string, words: readonly Word[]): Verdict['description'] {
  const trimmed = text.trimEnd();
  if (trimmed === '') return 'missing';
  if (trimmed.endsWith('...') || trimmed.endsWith('…') || trimmed.endsWith(',')) return 'cut-off';
  const last = words.at(-1);
  if (
    !last ||
    last.end !== trimmed.length ||
    text[last.start - 1] !== ' ' ||
    text.slice(last.start, last.end) !== last.base
  )
    return 'present';
  const phrasal = ['log', 'sign', 'check', 'zoom', 'search', 'look', 'connect'].includes(words.at(-2)?.base ?? '');
  return DANGLING.has(last.base) && !phrasal ? 'cut-off' : 'present';
}
