// A first look at a sentence, in one pass and with no copy: which word lists have a word in it?

/** In a cue, `#` stands for a digit and `字` for any Chinese, Japanese or Korean character. */
const [GAP, DIGIT, AT_SIGN, WIDE, SYMBOL_COUNT] = [0, 27, 28, 29, 32];
const [DEAD, ROOT] = [0, 1];
const MOST_LISTS = 64;
const SYMBOLS = Uint8Array.from({ length: 0x10000 }, (_, code) => {
  if (code > 0x3040) return WIDE;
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

/** A trie of the beginnings. Each state has two 32-bit masks: the lists with a beginning on the way to it. */
function buildTrie(lists: string[]): { next: Uint16Array; masks: Int32Array } {
  if (lists.length > MOST_LISTS) throw new Error(`${lists.length} word lists do not fit ${MOST_LISTS} bits.`);
  const words = lists.flatMap((list, index) => beginnings(list).map((word) => ({ word, index })));
  const size = words.reduce((sum, { word }) => sum + word.length, 2);
  const next = new Uint16Array(size * SYMBOL_COUNT);
  const masks = new Int32Array(size * 2);
  let states = ROOT;
  // Shortest first, so that a new state inherits a finished mask.
  for (const { word, index } of words.sort((a, b) => a.word.length - b.word.length)) {
    let state = ROOT;
    for (const char of word) {
      const edge = state * SYMBOL_COUNT + (SYMBOLS[char.charCodeAt(0)] ?? GAP);
      if (!next[edge]) {
        next[edge] = ++states;
        masks.copyWithin(states * 2, state * 2, state * 2 + 2);
      }
      state = next[edge] ?? DEAD;
    }
    const slot = state * 2 + (index >> 5);
    masks[slot] = (masks[slot] ?? 0) | (1 << index);
  }
  return { next, masks };
}

/** Builds a search for the items that have a word from each of their lists in a stretch of text. */
export function cueSearch<Item extends { cues: readonly string[] }>(
  items: readonly Item[],
): (text: string, from: number, to: number) => Item[] | undefined {
  const lists = [...new Set(items.flatMap(({ cues }) => cues))];
  const { next, masks } = buildTrie(lists);
  const maskOf = ({ cues }: Item, half: number): number =>
    cues.map((list) => lists.indexOf(list)).reduce((mask, bit) => (bit >> 5 === half ? mask | (1 << bit) : mask), 0);
  const needs = Int32Array.from(items.flatMap((item) => [maskOf(item, 0), maskOf(item, 1)]));

  return (text, from, to) => {
    let low = 0;
    let high = 0;
    for (let at = from; at < to; ) {
      const first = SYMBOLS[text.charCodeAt(at++)] ?? GAP;
      if (first === GAP) continue;
      let state = next[ROOT * SYMBOL_COUNT + first] ?? DEAD;
      let reached = state;
      for (; at < to; at++) {
        const code = text.charCodeAt(at);
        const symbol = SYMBOLS[code] ?? GAP;
        if (first >= DIGIT ? symbol !== first : code < 97 ? !continuesWord(text, at, symbol) : code > 122) break;
        state = next[state * SYMBOL_COUNT + symbol] ?? DEAD;
        if (state !== DEAD) reached = state;
      }
      reached = next[state * SYMBOL_COUNT + GAP] || reached;
      low |= masks[reached * 2] ?? 0;
      high |= masks[reached * 2 + 1] ?? 0;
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

/** A capital continues a word unless it begins one in camelCase, as `fold` sees it. */
function continuesWord(text: string, at: number, symbol: number): boolean {
  if (symbol === GAP || symbol >= DIGIT) return false;
  const small = (index: number): boolean => text.charCodeAt(index) >= 97 && text.charCodeAt(index) <= 122;
  return !(small(at - 1) && small(at - 2) && small(at + 1));
}
