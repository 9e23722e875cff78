import { CUE_PHRASES, type Cue } from './lexicon/topics.js';
import { VERB_GROUPS } from './lexicon/verbs.js';
import { setOf } from './meaning/phrase.js';
import { type DefinitionContext, isWeak } from './meaning.js';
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

const RUNNING = new Set(['run', 'execute', 'perform', 'do']);
const WRITING = setOf('write insert update delete drop modify change any other');
const WRITE_MODE = /\bwrit(?:e|able) mode\b/i;
const BY_DEFAULT = ['by', 'default'];

/** Headings after which a description speaks of parameters, results and other tools. */
const APPENDIX = setOf('args arguments parameters params return example see raises');
/** In these languages the verb comes last. */
const VERB_FINAL_SCRIPT = /[\u3040-\u30ff\uac00-\ud7a3]/;

function standsAt(words: readonly Word[], index: number, bases: readonly string[]): boolean {
  if (index + bases.length > words.length) return false;
  for (let offset = 0; offset < bases.length; offset++) if (words[index + offset]?.base !== bases[offset]) return false;
  return true;
}

/** "Run a SELECT query", "run a read query" and "do a dry run" limit a tool. Anywhere else, they are one of the things that it offers. */
function isPassingMention(words: readonly Word[], index: number, [first, second]: readonly string[]): boolean {
  if (first !== 'dry' && first !== 'a' && (first !== 'select' || second === 'only')) return false;
  if (index > 4 || words[index + 2]?.base === 'or' || words[index + 2]?.gap === 'comma') return true;
  if (first === 'a' && words.some(({ base }) => WRITING.has(base))) return true;
  const opens = ({ grammar, sense, topic, base }: Word): boolean =>
    grammar === 'article' || grammar === 'lead' || topic === 'statement' || RUNNING.has(base) || sense === 'fetch';
  return !words.slice(0, index).every(opens) || words.slice(1, index + 1).some(({ gap }) => gap === 'sentence');
}

/** Whether a cue's words are denied, as in "not destructive", or say less than they seem to. */
function isVoid(cue: Cue, words: readonly Word[], index: number, bases: readonly string[]): boolean {
  const before = words[index]?.gap === 'sentence' ? [] : words.slice(Math.max(0, index - 2), index);
  if (before.some(({ grammar, base }) => grammar === 'negation' || base === 'non')) return true;
  if (cue === 'irreversible')
    return words[index - 3]?.base === 'nothing' && before.length > 0 && before.every(({ gap }) => gap !== 'sentence');
  // What is read-only by default can be made to write.
  const byDefault = standsAt(words, index + 2, BY_DEFAULT) || standsAt(words, index + 3, BY_DEFAULT);
  return cue === 'read-only' && (byDefault || isPassingMention(words, index, bases));
}

/** The first quote for each cue. */
export function findCues({ text, words }: Passage): Map<Cue, string> {
  const cues = new Map<Cue, string>();
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as Word;
    const candidates = word.known && PHRASES.get(word.base);
    if (!candidates) continue;
    for (const { cue, bases } of candidates) {
      if (!standsAt(words, index, bases) || cues.has(cue) || isVoid(cue, words, index, bases)) continue;
      cues.set(cue, text.slice(word.start, Math.min(words[index + bases.length - 1]?.end ?? 0, word.start + 80)));
    }
  }
  // A tool that also has a mode for writing is not read-only.
  if (cues.has('read-only') && WRITE_MODE.test(text)) cues.delete('read-only');
  return cues;
}

const PRONOUNS = new Set(['it', 'them']);
const LEADING = setOf('to a the for when whenever');
const ABOUT_ACTING = setOf('to can may that who');
const CALLING = setOf('call invoke trigger');
const OCCASION = setOf('this it when whenever before after first only once');

function mayLead(word: Word): boolean {
  return word.grammar === 'lead' || LEADING.has(word.base) || word.base.endsWith('ly');
}

/** "Call this when…" tells a model when to use the tool, not what it does. */
function isAdvice(word: Word, next: Word | undefined): boolean {
  if (word.base === 'call' && word.form === 'ed') return true;
  return CALLING.has(word.base) && OCCASION.has(next?.base ?? '');
}

const EAST_ASIAN_DONE_OR_DENIED =
  /^(?:され[たて]|済|[はを]?(?:しません|しない|せず|できません|されません|行いません)|된|됨|(?:하|되)?지 ?않|할 수 없)/;

/** "Deleted files" and "does not delete", in languages that mark these beside the verb. */
function isDoneOrDenied(text: string, { eastAsian, start, end }: Word): boolean {
  if (!eastAsian) return false;
  return (
    /[已不未]被?$/.test(text.slice(Math.max(0, start - 2), start)) ||
    EAST_ASIAN_DONE_OR_DENIED.test(text.slice(end, end + 8))
  );
}

/** In "sorted by name, order 2" nothing is ordered. */
function isRank(words: readonly Word[], index: number): boolean {
  const word = words[index];
  return word?.base === 'order' && word.gap === 'comma' && !word.eastAsian && objectAfter(words, index).length === 0;
}

/** In "explains how to create and delete a bucket", nothing is deleted. */
function isHowTo(words: readonly Word[], index: number): boolean {
  return words
    .slice(Math.max(0, index - 30), index)
    .some((word, at, before) => word.sense && ABOUT_ACTING.has(before[at - 1]?.base ?? ''));
}

interface Clause {
  index: number;
  verb: Word;
  sentence: number;
  /** It stands in brackets after a verb that reads, so it names what is found: "Lists events (create, delete)". */
  example: boolean;
}

/** Verbs that stand where an action of this tool would: opening a sentence, or joined to a verb that does. */
function findClauses({ text, words }: Passage): Clause[] {
  const clauses: Clause[] = [];
  let sentence = -1;
  let expecting = false;
  let negated = false;
  let aside = false;
  let opener: Word | undefined;
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as Word;
    if (word.gap === 'sentence' || word.gap === 'label') {
      if (word.gap === 'sentence') {
        sentence++;
        negated = false;
      }
      expecting = true;
      opener = undefined;
      aside = false;
    } else if (word.gap === 'comma' || word.gap === 'aside') expecting = true;
    if (word.gap === 'aside') aside = true;
    if (word.grammar === 'negation') negated = true;
    else if (word.gap === 'comma' && (word.base === 'this' || word.base === 'it')) negated = false;
    if (!word.sense && !expecting && word.grammar !== 'joint' && text[word.start - 1] !== '=') continue;
    if (word.grammar === 'joint' || (word.gap !== 'sentence' && text[word.start - 1] === '=')) expecting = true;
    if (negated || word.grammar === 'joint' || isAdvice(word, words[index + 1]) || isDoneOrDenied(text, word)) continue;
    const inIdentifier = word.gap === 'join' || words[index + 1]?.gap === 'join';
    // "Lists jobs and runs" joins nouns: a second verb must take the form of the first.
    const agrees = !opener || opener.form === word.form || word.sense === 'destroy' || word.eastAsian;
    // "Frees space by deleting…" names the means, and a means that destroys is the tool's own act.
    const means = word.sense === 'destroy' && word.form === 'ing' && sentence === 0 && words[index - 1]?.base === 'by';
    const gerund = word.form === 'ing' && words[index - 1]?.base !== 'for' && word.gap !== 'sentence' && !means;
    if (
      (expecting || means || word.eastAsian) &&
      word.sense &&
      !word.grammar &&
      word.form !== 'ed' &&
      !gerund &&
      !inIdentifier &&
      agrees &&
      !isRank(words, index)
    ) {
      const example = aside && opener?.sense !== undefined && VERB_GROUPS[opener.sense].category === 'Read';
      clauses.push({ index, verb: word, sentence, example });
      opener ??= word;
      expecting = false;
    } else if (!mayLead(word)) expecting = false;
  }
  return clauses;
}

function mainClause({ text, words }: Passage, clauses: readonly Clause[]): Clause | undefined {
  const first = clauses[0];
  if (!first || first.sentence > 2 || first.index > 30) return undefined;
  if (first.verb.eastAsian && VERB_FINAL_SCRIPT.test(text))
    return clauses.findLast((clause) => clause.sentence === first.sentence);
  const before = words[first.index - 1];
  if (!first.verb.eastAsian && first.index > 0 && (first.verb.gap === 'comma' || before?.grammar === 'joint')) {
    if (first.verb.sense && isWeak(first.verb.sense)) return undefined;
  }
  return first;
}

export function readDescription(description: Passage, context: DefinitionContext): Signal[] {
  const { words } = description;
  const clauses = findClauses(description);
  const main = mainClause(description, clauses);
  const appendix = words.findIndex(
    (word, index) =>
      word.gap === 'sentence' && index > 0 && APPENDIX.has(word.base) && words[index + 1]?.gap !== 'space',
  );
  const seen = new Set<string>();
  let lastMain = -Infinity;
  const signals: Signal[] = [];
  for (const clause of clauses) {
    const { verb, index } = clause;
    // "Get or create", "find copies and remove them" and "get a key and delete the key" each have two main verbs.
    const joined = words[index - 1]?.grammar === 'joint' && clause.sentence === main?.sentence && !clause.example;
    const next = words[index + 1];
    const ordered = verb.sense === 'destroy' && next?.grammar === 'article' && verb.form === main?.verb.form;
    const paired =
      joined && (index === lastMain + 2 || PRONOUNS.has(next?.base ?? '') || (ordered && !isHowTo(words, index)));
    if (clause === main || paired) lastMain = index;
    const place =
      index === lastMain ? 'main' : clause.sentence === main?.sentence && !clause.example ? 'also' : 'later';
    if (place === 'later' && appendix >= 0 && index >= appendix && verb.sense !== 'destroy') continue;
    if (place !== 'main' && seen.has(verb.base)) continue;
    seen.add(verb.base);
    const after = objectAfter(words, index);
    const object = verb.eastAsian && after.length === 0 ? words.slice(Math.max(0, index - 2), index) : after;
    const rule = place === 'main' ? 'description-verb' : 'further-action';
    for (const signal of verbSignals({ rule, place }, description, verb, object, context)) signals.push(signal);
  }
  return signals;
}
