import { interned } from './interned.js';
import { type Entry, plainEntry, VOCABULARY } from './vocabulary.js';
import { WEIGHTS } from './weights.generated.js';

// Common a-to-z spellings as a tree, so that a word is looked up while it is read, with no copy and no hash.

/** `id` numbers the base form, so that tables can be arrays. It is 0 for a word that has no number. */
export interface Numbered {
  base: string;
  id: number;
}

/** No listed spelling starts with the letters read so far. Every letter leads from here to here. */
const NOWHERE = 0;
export const ROOT = 1;
const LETTERS = 26;

const SPELLINGS = [...new Set([...WEIGHTS.map(([, feature]) => feature), ...VOCABULARY.keys()])].filter((spelling) =>
  /^[a-z]+$/.test(spelling),
);
const BASES = [...new Set(['', ...SPELLINGS.map((spelling) => VOCABULARY.get(spelling)?.base ?? spelling)])];

function grow(): { branches: Uint32Array; entries: ((Entry & Numbered) | undefined)[] } {
  const ids = new Map(BASES.map((base, id) => [base, id]));
  const branches = new Uint32Array((SPELLINGS.join('').length + 2) * LETTERS);
  const entries: ((Entry & Numbered) | undefined)[] = [undefined, undefined];
  for (const spelling of SPELLINGS) {
    let node = ROOT;
    for (let index = 0; index < spelling.length; index++) {
      const slot = node * LETTERS + spelling.charCodeAt(index) - 97;
      node = branches[slot] || entries.push(undefined) - 1;
      branches[slot] = node;
    }
    const { base, form, sense, topic, grammar } = VOCABULARY.get(spelling) ?? plainEntry(spelling);
    entries[node] = { base: interned(base), id: ids.get(base) ?? 0, form, sense, topic, grammar };
  }
  return { branches: branches.slice(0, entries.length * LETTERS), entries };
}

const { branches, entries } = grow();

/** `code` is that of a letter from a to z. */
export const follow = (node: number, code: number): number => branches[node * LETTERS + code - 97] ?? NOWHERE;
export const entryAt = (node: number): (Entry & Numbered) | undefined => entries[node];

/** A map by base form, which answers for a numbered word without hashing it. */
export class WordTable<Value> {
  private readonly byBase: ReadonlyMap<string, Value>;
  private readonly byId: (Value | undefined)[];

  constructor(byBase: ReadonlyMap<string, Value>) {
    this.byBase = byBase;
    this.byId = BASES.map((base) => byBase.get(base));
  }

  get(word: Numbered): Value | undefined {
    return word.id > 0 ? this.byId[word.id] : this.byBase.get(word.base);
  }
}
