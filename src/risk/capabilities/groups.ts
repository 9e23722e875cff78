import { plural } from '../category/vocabulary.js';
import { type Group, NEUTRAL_PHRASES, PARAMETER_GROUPS, WORD_GROUPS } from './lexicon.js';

/** A set of groups, one bit each. There is room for 32. */
export type Groups = number;

export const GROUP = Object.fromEntries(Object.keys(WORD_GROUPS).map((group, bit) => [group, 1 << bit])) as Readonly<
  Record<Group, Groups>
>;

const spellings = (word: string): string[] => [word, plural(word)];

function index(lists: Partial<Record<Group, string>>): Map<string, Groups> {
  const found = new Map<string, Groups>();
  for (const [group, list] of Object.entries(lists)) {
    for (const word of list.split(/\s+/).flatMap(spellings)) {
      found.set(word, (found.get(word) ?? 0) | GROUP[group as Group]);
    }
  }
  return found;
}

export const WORDS: ReadonlyMap<string, Groups> = new Map([
  ...index(WORD_GROUPS),
  ...NEUTRAL_PHRASES.split(/\s+/)
    .flatMap(spellings)
    .map((phrase): [string, Groups] => [phrase, 0]),
]);
export const PARAMETERS: ReadonlyMap<string, Groups> = index(PARAMETER_GROUPS);
export const PHRASE_STARTS: ReadonlySet<string> = new Set(
  [...WORDS.keys()].filter((word) => word.includes('_')).map((phrase) => phrase.slice(0, phrase.indexOf('_'))),
);
