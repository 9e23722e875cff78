// A first look at a sentence, in one pass: which word lists have a word in it?
import { codesOf } from '../letters.js';

/** In a cue, `#` stands for a digit and `字` for any Cyrillic, Chinese, Japanese or Korean character. */
const [GAP, DIGIT, AT_SIGN, WIDE, SYMBOL_COUNT] = [0, 27, 28, 29, 32];
/** Two states besides the trie's own: between words, and inside a word that is no cue. */
const [ROOT, OTHER_WORD] = [0, 1];
const MOST_LISTS = 64;
const SYMBOLS = Uint8Array.from({ length: 0x10000 }, (_, code) => {
  if (code > 0x3040 || code >> 8 === 4) return WIDE;
  if (code >= 48 && code <= 57) return DIGIT;
  if (code === 64) return AT_SIGN;
  return (code | 32) >= 97 && (code | 32) <= 122 ? code & 31 : GAP;
});

/** How each entry of a word list begins. A space at the end marks a whole word. */
function beginnings(list: string): string[] {
  return list
    .replace(/\([^()]*\)/g, '=')
    .split('|')
    .map((entry) => {
      const beginning = /^(?:[a-z](?!\?))+(?: (?!\?))?|^[@#字]+/.exec(entry)?.[0];
      if (!beginning) throw new Error(`A cue must begin with a letter: ${entry}`);
      return beginning.replaceAll('#', '0');
    });
}

const kind = (symbol: number): number => (symbol === GAP || symbol >= DIGIT ? symbol : 1);

/**
 * An automaton over a trie of the beginnings. An edge's low half is the next state. Where it leaves the trie, its high
 * half is the state it left, whose two 32-bit masks say which lists have a beginning on the way to it.
 */
function buildAutomaton(lists: string[]): { edges: Int32Array; masks: Int32Array } {
  if (lists.length > MOST_LISTS) throw new Error(`${lists.length} word lists do not fit ${MOST_LISTS} bits.`);
  const words = lists.flatMap((list, index) => beginnings(list).map((word) => ({ word, index })));
  const size = words.reduce((sum, { word }) => sum + word.length, 2);
  const trie = new Uint16Array(size * SYMBOL_COUNT);
  const masks = new Int32Array(size * 2);
  const kinds = [GAP, 1];
  // Shortest first, so that a new state inherits a finished mask.
  for (const { word, index } of words.sort((a, b) => a.word.length - b.word.length)) {
    let state = ROOT;
    for (const char of word) {
      const symbol = SYMBOLS[char.charCodeAt(0)] ?? GAP;
      const edge = state * SYMBOL_COUNT + symbol;
      if (!trie[edge]) {
        masks.copyWithin(kinds.length * 2, state * 2, state * 2 + 2);
        trie[edge] = kinds.push(kind(symbol)) - 1;
      }
      state = trie[edge] ?? ROOT;
    }
    const slot = state * 2 + (index >> 5);
    masks[slot] = (masks[slot] ?? 0) | (1 << index);
  }
  const edges = Int32Array.from({ length: kinds.length * SYMBOL_COUNT }, (_, edge) => {
    const state = Math.floor(edge / SYMBOL_COUNT);
    const symbol = edge % SYMBOL_COUNT;
    if (symbol !== GAP && trie[edge]) return trie[edge];
    if (kind(symbol) === 1 && kinds[state] === 1) return (state << 16) | OTHER_WORD;
    const ended = trie[state * SYMBOL_COUNT + GAP] || state;
    return (ended << 16) | (trie[symbol] || (kind(symbol) === 1 ? OTHER_WORD : ROOT));
  });
  return { edges, masks };
}

/** Builds a search for the items that have a word from each of their lists in a text. */
export function cueSearch<Item extends { cues: readonly string[] }>(
  items: readonly Item[],
): (text: string) => Item[] | undefined {
  const lists = [...new Set(items.flatMap(({ cues }) => cues))];
  const { edges, masks } = buildAutomaton(lists);
  const maskOf = ({ cues }: Item, half: number): number =>
    cues.map((list) => lists.indexOf(list)).reduce((mask, bit) => (bit >> 5 === half ? mask | (1 << bit) : mask), 0);
  const needs = Int32Array.from(items.flatMap((item) => [maskOf(item, 0), maskOf(item, 1)]));

  return (text) => {
    const codes = codesOf(text);
    const { length } = text;
    let low = 0;
    let high = 0;
    let edge = ROOT;
    for (let at = 0; at <= length; at++) {
      const symbol = SYMBOLS[codes[at] as number] as number;
      edge = edges[(edge & 0xffff) * SYMBOL_COUNT + symbol] as number;
      low |= masks[(edge >> 16) * 2] as number;
      high |= masks[(edge >> 16) * 2 + 1] as number;
    }
    let found: Item[] | undefined;
    for (let index = 0; index < items.length; index++) {
      if (((needs[index * 2] ?? 0) & ~low) | ((needs[index * 2 + 1] ?? 0) & ~high)) continue;
      found ??= [];
      found.push(items[index] as Item);
    }
    return found;
  };
}
