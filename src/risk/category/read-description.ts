import { CUE_PHRASES, type Cue } from './lexicon/topics.js';
import { type Context, isWeak } from './meaning.js';
import { objectAfter, type Passage, type Signal, verbSignals } from './signal.js';
import { splitWords, type Word } from './words.js';

const PHRASES = new Map<string, { cue: Cue; bases: string[] }[]>();
for (const [cue, phrases] of Object.entries(CUE_PHRASES)) {
  for (const phrase of phrases.split(',')) {
    const bases = splitWords(phrase).map((word) => word.base);
    const first = bases[0] ?? '';
    PHRASES.set(first, [...(PHRASES.get(first) ?? []), { cue: cue as Cue, bases }]);
  }
}

/** Headings after which a description speaks of parameters, results and other tools. */
const APPENDIX = new Set('args arguments parameters params return example see raises'.split(' '));
/** In these languages the verb comes last. */
const VERB_FINAL_SCRIPT = /[\u3040-\u30ff\uac00-\ud7a3]/;

/** The first quote for each cue. "Not destructive" is no cue. */
export function findCues({ text, words }: Passage): Map<Cue, string> {
  const cues = new Map<Cue, string>();
  words.forEach((word, index) => {
    const candidates = PHRASES.get(word.base);
    if (!candidates) return;
    for (const { cue, bases } of candidates) {
      if (cues.has(cue) || !bases.every((base, offset) => words[index + offset]?.base === base)) continue;
      const before = words.slice(Math.max(0, index - 2), index);
      if (word.gap !== 'sentence' && before.some((w) => w.grammar === 'negation' || w.base === 'non')) continue;
      cues.set(cue, text.slice(word.start, Math.min(words[index + bases.length - 1]?.end ?? 0, word.start + 80)));
    }
  });
  return cues;
}

function mayLead(word: Word): boolean {
  return (
    word.grammar === 'lead' ||
    word.base === 'to' ||
    word.base === 'a' ||
    word.base === 'for' ||
    word.base.endsWith('ly')
  );
}

interface Clause {
  index: number;
  verb: Word;
  sentence: number;
  /** It follows "and", "or" or a comma. */
  joined: boolean;
}

/** Verbs that stand where an action of this tool would: opening a sentence, or joined to a verb that does. */
function findClauses({ text, words }: Passage): Clause[] {
  const clauses: Clause[] = [];
  let sentence = -1;
  let expecting = false;
  let negated = false;
  let opener: Word | undefined;
  words.forEach((word, index) => {
    if (word.gap === 'sentence' || word.gap === 'label') {
      if (word.gap === 'sentence') {
        sentence++;
        negated = false;
      }
      expecting = true;
      opener = undefined;
    } else if (word.gap === 'comma' || word.gap === 'aside') expecting = true;
    if (word.grammar === 'negation') negated = true;
    if (word.grammar === 'joint' || (word.gap !== 'sentence' && text[word.start - 1] === '=')) expecting = true;
    if (negated || word.grammar === 'joint') return;
    const inIdentifier = word.gap === 'join' || words[index + 1]?.gap === 'join';
    // "Lists jobs and runs" joins nouns: a second verb must take the form of the first.
    const agrees = !opener || opener.form === word.form || word.sense === 'destroy' || word.eastAsian;
    const gerund = word.form === 'ing' && words[index - 1]?.base !== 'for' && word.gap !== 'sentence';
    if (
      (expecting || word.eastAsian) &&
      word.sense &&
      !word.grammar &&
      word.form !== 'ed' &&
      !gerund &&
      !inIdentifier &&
      agrees
    ) {
      clauses.push({ index, verb: word, sentence, joined: opener !== undefined });
      opener ??= word;
      expecting = false;
    } else if (!mayLead(word)) expecting = false;
  });
  return clauses;
}

function mainClause({ text, words }: Passage, clauses: readonly Clause[]): Clause | undefined {
  const first = clauses[0];
  if (!first || first.sentence > 2 || first.index > 30) return undefined;
  const opening = clauses.filter((clause) => clause.sentence === first.sentence);
  if (first.verb.eastAsian && VERB_FINAL_SCRIPT.test(text)) return opening.at(-1);
  const before = words[first.index - 1];
  if (!first.verb.eastAsian && first.index > 0 && (first.verb.gap === 'comma' || before?.grammar === 'joint')) {
    if (first.verb.sense && isWeak(first.verb.sense)) return undefined;
  }
  return first;
}

export function readDescription(description: Passage, context: Context): Signal[] {
  const { words } = description;
  const clauses = findClauses(description);
  const main = mainClause(description, clauses);
  const appendix = words.findIndex(
    (word, index) =>
      index > 0 && APPENDIX.has(word.base) && words[index + 1]?.gap !== 'space' && word.gap === 'sentence',
  );
  const seen = new Set<string>();
  return clauses.flatMap((clause) => {
    const { verb, index } = clause;
    const place = clause === main ? 'main' : clause.sentence === main?.sentence ? 'also' : 'later';
    if (place === 'later' && appendix >= 0 && index >= appendix && verb.sense !== 'destroy') return [];
    if (place !== 'main' && seen.has(verb.base)) return [];
    seen.add(verb.base);
    const after = objectAfter(words, index);
    const object = verb.eastAsian && after.length === 0 ? words.slice(Math.max(0, index - 2), index) : after;
    const rule = place === 'main' ? 'description-verb' : 'further-action';
    return verbSignals({ rule, place }, description, verb, object, context);
  });
}
