/** Characters that pass for a Latin letter: digits, Cyrillic and Greek. */
const PASSES_FOR: Record<string, string> = {
  a: '4аα',
  c: 'с',
  e: '3еε',
  l: '1iіιı',
  o: '0оο',
  p: 'рρ',
  s: '5ѕ',
  x: 'х',
  y: 'у',
};
const LETTER_OF = new Map(
  Object.entries(PASSES_FOR).flatMap(([letter, twins]) => [...twins].map((twin) => [twin, letter] as const)),
);
const CONFUSABLE = new RegExp(`[${[...LETTER_OF.keys()].join('')}]`, 'g');

// The shorter a word, the more honest neighbours it has: `stride` and `motion` imitate nobody.
const SHORTEST = { confusable: 5, slip: 6, wrongLetter: 8 };

/** How a word looks at a glance: without accents, separators, confusable characters and doubled letters. */
function skeleton(word: string): string {
  return word
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}._-]/gu, '')
    .replace(CONFUSABLE, (twin) => LETTER_OF.get(twin) ?? twin)
    .replaceAll('rn', 'm')
    .replaceAll('vv', 'w')
    .replace(/(.)\1+/g, '$1');
}

/** Finds the word that a text spells or misspells. Slips are listed ahead, so a search is a few map lookups. */
export function misspellingFinder<Owner>(words: readonly [string, Owner][]): (text: string) => Owner | undefined {
  const index = new Map<string, Owner>();
  // By first and last letter and length: most texts are ruled out before any slip is tried.
  const outlines = new Set<string>();
  const outline = (shape: string, length: number): string => `${shape[0]}${shape.at(-1)}${length}`;
  for (const [word, owner] of words) {
    if (word.length < SHORTEST.confusable) continue;
    const shape = skeleton(word);
    index.set(shape, owner);
    const telling = skeleton(word.replace(/\b(mcp|server)\b/g, '')).length;
    if (telling < SHORTEST.slip) continue;
    outlines.add(outline(shape, shape.length)).add(outline(shape, shape.length + 1));
    for (let at = 1; at < shape.length - 1; at++) {
      const [head, letter, tail] = [shape.slice(0, at), shape.charAt(at), shape.slice(at + 1)];
      index.set(head + tail, owner);
      index.set(head + tail.charAt(0) + letter + tail.slice(1), owner);
      index.set(`${head}?${letter}${tail}`, owner);
      if (telling >= SHORTEST.wrongLetter) index.set(`${head}?${tail}`, owner);
    }
  }
  return (text) => {
    const shape = skeleton(text);
    let owner = index.get(shape);
    if (!outlines.has(outline(shape, shape.length))) return owner;
    for (let at = 1; !owner && at < shape.length - 1; at++)
      owner = index.get(`${shape.slice(0, at)}?${shape.slice(at + 1)}`);
    return owner;
  };
}
