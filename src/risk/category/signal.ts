import type { Category } from '../../model/vocabulary.js';
import { isFalseMarketVerb } from './meaning/money.js';
import { setOf } from './meaning/phrase.js';
import { SEEMING_READS } from './meaning/seeming-reads.js';
import { type DefinitionContext, type Meaning, meaningOf } from './meaning.js';
import type { CategoryRuleId } from './rules.js';
import type { Word } from './words.js';

/** One thing that a rule read in a definition, and the category it points to. */
export interface Signal extends Meaning {
  rule: CategoryRuleId;
  /** Where it stood, which decides how much it weighs. */
  place: 'name' | 'name-also' | 'noun' | 'main' | 'also' | 'later' | 'choice' | 'choice-text' | 'parameter' | 'cue';
  field: string;
  quote: string;
  verb?: Word | undefined;
  /** The last word of the object. */
  head?: Word | undefined;
}

/** One field of a definition, split once. */
export interface Passage {
  field: string;
  text: string;
  words: Word[];
}

const LONGEST_OBJECT = 6;
const OWNED = setOf('secret variable key token repository repo project file');
const GROUPS = setOf(
  'group team cohort audience segment cart playlist whitelist blacklist allowlist blocklist list workspace case order collaborator channel role organization cycle sprint milestone epic',
);

export function rank(category: Category): number {
  // Spelt out in the order of `CATEGORIES`, since this is asked many times for each signal.
  switch (category) {
    case 'Read':
      return 0;
    case 'Write':
      return 1;
    case 'Execute':
      return 2;
    case 'Destructive':
      return 3;
    case 'Financial':
      return 4;
  }
}

/** The words after a verb, up to a preposition or a pause. Verbs joined to it share its object. */
export function objectAfter(words: readonly Word[], index: number): Word[] {
  const object: Word[] = [];
  const end = Math.min(words.length, index + 2 * LONGEST_OBJECT);
  for (let at = index + 1; at < end; at++) {
    const word = words[at] as Word;
    if (word.gap === 'sentence' || word.gap === 'label' || word.gap === 'aside') break;
    const joined = word.grammar === 'joint' || word.gap === 'comma';
    if (object.length > 0 && (joined || word.grammar === 'preposition')) break;
    if (word.grammar === 'preposition' || object.length === LONGEST_OBJECT) break;
    if (joined || word.grammar === 'article' || word.base === 'new' || word.base === 'up') continue;
    if (object.length === 0 && word.sense && !word.topic && words[index + 1]?.grammar === 'joint') continue;
    object.push(word);
  }
  return object;
}

/** A binary search, since a long description can ask this for every word. */
function indexOfWord(words: readonly Word[], { start }: Word): number {
  let [low, high] = [0, words.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((words[middle]?.start ?? start) < start) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** What is removed from a team, a cart or its parent still exists, unless the group owns it. */
function takesFromGroup(words: readonly Word[], verb: Word): boolean {
  const index = indexOfWord(words, verb);
  const from = words.slice(index, index + 2 * LONGEST_OBJECT).findIndex((word) => word.base === 'from');
  if (from <= 0 || words.slice(index, index + from).some(({ base }) => OWNED.has(base))) return false;
  const group = objectAfter(words, index + from);
  return GROUPS.has(group.at(-1)?.base ?? '') || group[0]?.base === 'parent';
}

function restAfter(words: readonly Word[], verb: Word): Word[] {
  const start = indexOfWord(words, verb) + 1;
  const rest = words.slice(start, start + 2 * LONGEST_OBJECT);
  const end = rest.findIndex(({ gap }) => gap !== 'space' && gap !== 'join');
  return end < 0 ? rest : rest.slice(0, end);
}

/** Reads a verb with its object. Yields nothing for a word that is no verb. */
export function verbSignals(
  source: Pick<Signal, 'rule' | 'place'>,
  { field, text, words }: Passage,
  verb: Word,
  object: readonly Word[],
  context: DefinitionContext,
): Signal[] {
  if (!verb.sense || isFalseMarketVerb(verb, object)) return [];
  const detaches = verb.base === 'remove' && takesFromGroup(words, verb);
  const sequel = SEEMING_READS.get(verb.base)?.({
    object,
    rest: restAfter(words, verb),
    inName: field === 'name',
    text,
  });
  const { category, firm } = sequel
    ? { category: sequel.category, firm: true }
    : meaningOf(verb.base, detaches ? 'shelve' : verb.sense, object, context);
  const start = Math.min(verb.start, object[0]?.start ?? verb.start);
  const end = Math.max(verb.end, (sequel?.through ?? object.at(-1))?.end ?? 0);
  // Anything can stand between two words, so a long span shrinks to its verb.
  const quote = end - start > 120 ? text.slice(verb.start, verb.end) : text.slice(start, end);
  const { rule, place } = source;
  return [{ rule, place, category, firm, field, quote, verb, head: object.at(-1) }];
}

/** A signal with no verb. It has every field all the same, since code that meets one shape runs faster. */
export function plainSignal({ rule, place, category, firm, field, quote }: Signal): Signal {
  return { rule, place, category, firm, field, quote, verb: undefined, head: undefined };
}
