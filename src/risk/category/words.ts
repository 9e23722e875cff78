import { HashIndex } from '../hash-index.js';
import { codesOf, hashUpTo, isEastAsian, isLower, readWord } from '../letters.js';
import { type LexiconEntry, VOCABULARY } from './vocabulary.js';

export interface Word extends LexiconEntry {
  start: number;
  end: number;
  /** What separates it from the word before. `join` is inside an identifier, such as `delete_file`. */
  gap: Gap;
  eastAsian: boolean;
  /** A word list holds it. */
  known: boolean;
}
type Gap = 'join' | 'space' | 'comma' | 'aside' | 'label' | 'sentence';

const LONGEST_EAST_ASIAN_WORD = 6;
const WEAKEST_FIRST: readonly Gap[] = ['join', 'space', 'comma', 'aside', 'label', 'sentence'];
const GAPS = new Map<number, Gap>(
  Object.entries({ join: '_', comma: ',/|&+，、', aside: '(（', label: ':])—–：】', sentence: '.!?;\n。；！' }).flatMap(
    ([gap, marks]) => [...marks].map((mark): [number, Gap] => [mark.charCodeAt(0), gap as Gap]),
  ),
);

const EAST_ASIAN_STARTS = new Set(
  Array.from(VOCABULARY.keys(), (spelling) => spelling.charCodeAt(0)).filter(isEastAsian),
);

function endOfEastAsianWord(text: string, start: number): number {
  if (!EAST_ASIAN_STARTS.has(text.charCodeAt(start))) return start;
  for (let end = Math.min(text.length, start + LONGEST_EAST_ASIAN_WORD); end > start + 1; end--) {
    if (isEastAsian(text.charCodeAt(end - 1)) && VOCABULARY.has(text.slice(start, end))) return end;
  }
  return start;
}

function gapAt(codes: Uint16Array, index: number): Gap {
  const code = codes[index] as number;
  if (code === 32) return 'space';
  if (code === 45 && index > 0 && codes[index - 1] === 32) return 'label';
  // The dot of `Next.js` ends no sentence.
  if (code === 46 && isLower(codes[index + 1])) return 'space';
  return GAPS.get(code) ?? 'space';
}

/** "Top" and "cash" are verbs only in "top up" and "cash out". */
function joinParticle(verb: Word | undefined, particle: string): void {
  if (!verb || verb.sense) return;
  const entry = VOCABULARY.get(verb.base + particle);
  if (entry?.sense === 'pay' || entry?.sense === 'deal') Object.assign(verb, entry);
}

function wordOf(
  base: string,
  entry: LexiconEntry | undefined,
  start: number,
  end: number,
  gap: Gap,
  eastAsian: boolean,
): Word {
  return {
    base,
    form: entry?.form ?? 'base',
    sense: entry?.sense,
    topic: entry?.topic,
    grammar: entry?.grammar,
    start,
    end,
    gap,
    eastAsian,
    known: entry !== undefined,
  };
}

/** A part of a word. A spread would give it another shape, and slow down all code that reads words. */
export function partOf(word: Word, entry: LexiconEntry | undefined, base: string, start: number, end: number): Word {
  return wordOf(entry?.base ?? base, entry ?? word, start, end, word.gap, word.eastAsian);
}

const SPELLINGS = [...VOCABULARY.keys()].filter((spelling) => !isEastAsian(spelling.charCodeAt(0)));
const ENTRIES = SPELLINGS.map((spelling) => VOCABULARY.get(spelling));
const BY_HASH = new HashIndex(SPELLINGS.map((spelling) => hashUpTo(readWord(codesOf(spelling), 0))));

/** The entry of the word last read, found without copying it. */
function findEntry(codes: Uint16Array, start: number, end: number): LexiconEntry | undefined {
  const place = BY_HASH.placeOf(hashUpTo(end));
  const spelling = place < 0 ? '' : (SPELLINGS[place] as string);
  if (spelling.length !== end - start) return undefined;
  for (let at = start; at < end; at++) {
    const code = codes[at] as number;
    if ((code < 128 ? code | 32 : code) !== spelling.charCodeAt(at - start)) return undefined;
  }
  return ENTRIES[place];
}

function wordAt(text: string, codes: Uint16Array, start: number, gap: Gap): Word | undefined {
  const first = codes[start] as number;
  const eastAsian = isEastAsian(first);
  const end = eastAsian ? endOfEastAsianWord(text, start) : readWord(codes, start);
  if (end === start) return undefined;
  const ascii = first < 128;
  const known = ascii ? findEntry(codes, start, end) : undefined;
  const spelling =
    known?.base ?? (ascii && first >= 97 ? text.slice(start, end) : text.slice(start, end).toLowerCase());
  const entry = ascii ? known : VOCABULARY.get(spelling);
  return wordOf(entry?.base ?? spelling, entry, start, end, eastAsian && gap === 'join' ? 'space' : gap, eastAsian);
}

/** Splits prose or an identifier in one pass. Chinese, Japanese and Korean text yields only the words we know. */
export function splitWords(text: string): Word[] {
  const words: Word[] = [];
  const codes = codesOf(text);
  let gap: Gap = 'sentence';
  for (let start = 0; start < text.length; ) {
    if (codes[start] === 32) {
      if (gap === 'join') gap = 'space';
      start++;
      continue;
    }
    const word: Word | undefined = wordAt(text, codes, start, gap);
    if (!word) {
      const next = gapAt(codes, start++);
      if (gap === 'join' || (next !== 'space' && WEAKEST_FIRST.indexOf(next) > WEAKEST_FIRST.indexOf(gap))) gap = next;
      continue;
    }
    const { base, end } = word;
    if (end - start <= 3 && (base === 'up' || base === 'out') && word.form === 'base' && !word.eastAsian) {
      if (gap === 'join' || gap === 'space') joinParticle(words.at(-1), base);
    }
    words.push(word);
    gap = word.eastAsian ? 'space' : 'join';
    start = end;
  }
  return words;
}
