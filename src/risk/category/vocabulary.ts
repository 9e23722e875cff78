import { EAST_ASIAN_WORDS } from './lexicon/east-asian.js';
import { GRAMMAR_WORDS, type Grammar } from './lexicon/grammar.js';
import { CUE_PHRASES, TOPIC_WORDS, type Topic } from './lexicon/topics.js';
import { VERB_GROUPS, type VerbSense } from './lexicon/verbs.js';

/** What the word lists know about one spelling. */
export interface LexiconEntry {
  base: string;
  form: 'base' | 's' | 'ing' | 'ed';
  sense: VerbSense | undefined;
  topic: Topic | undefined;
  grammar: Grammar | undefined;
}

function plainEntry(base: string): LexiconEntry {
  return { base, form: 'base', sense: undefined, topic: undefined, grammar: undefined };
}

export function plural(base: string): string {
  if (/[^aeiou]y$/.test(base)) return `${base.slice(0, -1)}ies`;
  return /(s|x|ch|sh)$/.test(base) ? `${base}es` : `${base}s`;
}

/** Both the plain and the doubled consonant are listed: a spelling that does not exist is never looked up. */
function participles(base: string, ending: 'ing' | 'ed'): string[] {
  if (base.endsWith('e')) return [base.slice(0, -1) + ending];
  if (ending === 'ed' && /[^aeiou]y$/.test(base)) return [`${base.slice(0, -1)}ied`];
  return [base + ending, base + base.slice(-1) + ending];
}

const REPEATABLE =
  'activate connect create index sync send submit install publish configure generate initialize upload calculate';

function buildVocabulary(): Map<string, LexiconEntry> {
  const entries = new Map<string, LexiconEntry>();
  const define = (words: string, facts: Partial<LexiconEntry>): void => {
    for (const word of words.split(/\s+/))
      entries.set(word, Object.assign(entries.get(word) ?? plainEntry(word), facts));
  };
  for (const [sense, { words }] of Object.entries(VERB_GROUPS)) define(words, { sense: sense as VerbSense });
  // To do something again is to do it, unless the lists say otherwise.
  for (const base of REPEATABLE.split(' ')) {
    const sense = entries.get(base)?.sense;
    if (sense && !entries.has(`re${base}`)) define(`re${base}`, { sense });
  }
  for (const [base, { sense }] of [...entries])
    if (/[a-z]{3}ize$/.test(base)) define(base.replace(/ize$/, 'ise'), { base, sense });
  for (const [topic, words] of Object.entries(TOPIC_WORDS)) define(words, { topic: topic as Topic });
  for (const [word, entry] of [...entries]) {
    const inflect = (spelling: string, form: LexiconEntry['form']): void => {
      if (!entries.has(spelling))
        entries.set(
          spelling,
          Object.assign(plainEntry(spelling), entry, { form, topic: form === 's' ? entry.topic : undefined }),
        );
    };
    inflect(plural(word), 's');
    if (!entry.sense) continue;
    for (const ending of ['ing', 'ed'] as const)
      for (const spelling of participles(word, ending)) inflect(spelling, ending);
  }
  for (const [grammar, words] of Object.entries(GRAMMAR_WORDS)) define(words, { grammar: grammar as Grammar });
  // Only known words are tried as the start of a cue.
  for (const phrase of Object.values(CUE_PHRASES).join().split(',')) define(phrase.trim().split(' ')[0] ?? '', {});
  for (const [english, words] of Object.entries(EAST_ASIAN_WORDS)) {
    for (const word of words.split(' ')) entries.set(word, entries.get(english) ?? plainEntry(english));
  }
  return entries;
}

/** Every known spelling, in lower case. */
export const VOCABULARY: ReadonlyMap<string, LexiconEntry> = buildVocabulary();
