import { type Entry, VOCABULARY } from './vocabulary.js';

export interface Word extends Entry {
  start: number;
  end: number;
  /** What separates it from the word before. `join` is inside an identifier, such as `delete_file`. */
  gap: Gap;
  eastAsian: boolean;
}
type Gap = 'join' | 'space' | 'comma' | 'aside' | 'label' | 'sentence';

const LONGEST_EAST_ASIAN_WORD = 6;
const GAP_RANK: Readonly<Record<Gap, number>> = { join: 0, space: 1, comma: 2, aside: 3, label: 4, sentence: 5 };
const GAPS = new Map<number, Gap>(
  Object.entries({ join: '_', comma: ',/|&+，、', aside: '(（', label: ':])—–：】', sentence: '.!?;\n。；！' }).flatMap(
    ([gap, marks]) => [...marks].map((mark): [number, Gap] => [mark.charCodeAt(0), gap as Gap]),
  ),
);

/** Reading past the end would put every later read on a slow path. */
const codeAt = (text: string, index: number): number => (index < text.length ? text.charCodeAt(index) : 0);
const isUpper = (code: number): boolean => code >= 65 && code <= 90;
const isLower = (code: number): boolean =>
  (code >= 97 && code <= 122) || (code >= 0xdf && code <= 0x24f) || (code >= 0x400 && code <= 0x45f);
const isEastAsian = (code: number): boolean => code >= 0x3040 && code <= 0xd7a3;

/** Where the word that starts here ends: `deleteFile`, `DELETE_FILE` and `HTTPDelete` each hold two. */
function endOfWord(text: string, start: number): number {
  let end = start;
  while (isUpper(codeAt(text, end))) end++;
  if (end - start > 1 && isLower(codeAt(text, end))) {
    const isPlural = text[end] === 's' && !isLower(codeAt(text, end + 1));
    return isPlural ? end + 1 : end - 1;
  }
  while (isLower(codeAt(text, end))) end++;
  return end;
}

function endOfEastAsianWord(text: string, start: number): number {
  for (let end = Math.min(text.length, start + LONGEST_EAST_ASIAN_WORD); end > start + 1; end--) {
    if (isEastAsian(text.charCodeAt(end - 1)) && VOCABULARY.has(text.slice(start, end))) return end;
  }
  return start;
}

function gapAt(text: string, index: number): Gap {
  const code = text.charCodeAt(index);
  if (code === 32) return 'space';
  if (code === 45 && text[index - 1] === ' ') return 'label';
  // The dot of `Next.js` ends no sentence.
  if (code === 46 && isLower(codeAt(text, index + 1))) return 'space';
  return GAPS.get(code) ?? 'space';
}

/** "Top" and "cash" are verbs only in "top up" and "cash out". */
function joinParticle(verb: Word | undefined, particle: string): void {
  if (!verb || verb.sense) return;
  const entry = VOCABULARY.get(verb.base + particle);
  if (entry?.sense === 'pay' || entry?.sense === 'deal') Object.assign(verb, entry);
}

/**
 * Splits prose or an identifier in one pass. Chinese, Japanese and Korean text yields only the words we know.
 * `oneSentence` stops at the first sentence end after a few words.
 */
export function splitWords(text: string, oneSentence = false): Word[] {
  const words: Word[] = [];
  let gap: Gap = 'sentence';
  for (let start = 0; start < text.length; ) {
    const code = text.charCodeAt(start);
    if (code === 32) {
      if (gap === 'join') gap = 'space';
      start++;
      continue;
    }
    const eastAsian = isEastAsian(code);
    let end = start;
    if (eastAsian) end = endOfEastAsianWord(text, start);
    else if (isLower(code) || isUpper(code)) end = endOfWord(text, start);
    if (end === start) {
      const next = gapAt(text, start++);
      if (gap === 'join' || (next !== 'space' && GAP_RANK[next] > GAP_RANK[gap])) gap = next;
      continue;
    }
    if (oneSentence && gap === 'sentence' && words.length > 3) break;
    const spelling = code >= 97 && code <= 122 ? text.slice(start, end) : text.slice(start, end).toLowerCase();
    const entry = VOCABULARY.get(spelling);
    if ((spelling === 'up' || spelling === 'out') && GAP_RANK[gap] <= GAP_RANK.space)
      joinParticle(words.at(-1), spelling);
    words.push({
      base: entry?.base ?? spelling,
      form: entry?.form ?? 'base',
      sense: entry?.sense,
      topic: entry?.topic,
      grammar: entry?.grammar,
      start,
      end,
      gap: eastAsian && gap === 'join' ? 'space' : gap,
      eastAsian,
    });
    gap = eastAsian ? 'space' : 'join';
    start = end;
  }
  return words;
}
