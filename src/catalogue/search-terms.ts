import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../db/database.js';
import { AppError } from '../model/errors.js';
import { type SearchWord, searchWords } from '../model/search-words.js';
import { FILLER, QUESTION_OPENING, SYNONYMS } from './search-vocabulary.js';

export type Searched = keyof typeof FILLER;

const MAX_WORDS = 32;
const MAX_CORRECTIONS = 3;
const NEAREST_NAMES = 50;
const LEAST_SIMILARITY = 0.35;
/** A shorter word begins, or resembles, too many others. */
const LONG_WORD = /^\p{L}{4,}$/u;

/** The words of a query that tell results apart, with typos corrected. */
export async function readQuery(db: Db, searched: Searched, q: string): Promise<SearchWord[]> {
  const typed = searchWords(q.trim().replace(QUESTION_OPENING, ''));
  if (typed.length > MAX_WORDS) throw new AppError('invalid-request', `A search has at most ${MAX_WORDS} words.`);
  const telling = typed.filter(({ whole }) => !FILLER[searched].includes(whole));
  const words = telling.length > 0 ? telling : typed;
  const corrections = await findCorrections(db, searched, words);
  return words.flatMap((word) => {
    const corrected = corrections.get(word.whole);
    return corrected ? searchWords(corrected) : word;
  });
}

/** A word that nothing contains becomes the closest word in the servers' names. */
async function findCorrections(db: Db, searched: Searched, words: SearchWord[]): Promise<Map<string, string>> {
  const doubtful = words.filter(({ whole, unspaced }) => !unspaced && LONG_WORD.test(whole));
  if (doubtful.length === 0) return new Map();
  const unknown = doubtful.map(
    (word) => sql`
      select ${word.whole}::text as typed where numnode(${allOf([word])}) > 0
        and not exists (select from ${sql.table(searched)} where all_words @@ ${allOf([word])})
        and not exists (select from servers where name_words @@ ${allOf([word], beginning)})`,
  );
  const { rows } = await sql<{ typed: string; word: string }>`
    select typed, word from (${sql.join(unknown, sql` union all `)} limit ${sql.lit(MAX_CORRECTIONS)}) as unknowns,
    lateral (
      select word from (
        select short_name, prominence from servers where status <> 'deleted'
        order by short_name <->> typed, slug limit ${sql.lit(NEAREST_NAMES)}
      ) as nearest, unnest(string_to_array(short_name, ' ')) as word
      where similarity(word, typed) >= ${sql.lit(LEAST_SIMILARITY)}
      order by similarity(word, typed) + prominence / 100.0 desc, word collate "C" limit 1
    ) as closest
  `.execute(db);
  return new Map(rows.map(({ typed, word }) => [typed, word]));
}

/** One word in tsquery syntax. Words hold only letters and digits, so none can act as an operator. */
type Reading = (word: SearchWord) => string;

export const literal: Reading = ({ whole, parts, unspaced }) => {
  if (unspaced) return parts.join(' <-> ');
  return parts.length > 1 ? `${whole} | ${parts.join(' & ')}` : whole;
};

const synonymsOf = (word: string): string => (SYNONYMS.find((group) => group.includes(word)) ?? [word]).join(' | ');

const meaning: Reading = (word) => {
  if (word.unspaced) return literal(word);
  const humps = word.parts.map((part) => `(${synonymsOf(part)})`).join(' & ');
  return word.parts.length > 1 ? `${synonymsOf(word.whole)} | ${humps}` : humps;
};

export const beginning: Reading = (word) =>
  !word.unspaced && LONG_WORD.test(word.whole) ? `${meaning(word)} | ${word.whole}:*` : meaning(word);

export function allOf(words: readonly SearchWord[], read: Reading = meaning): RawBuilder<unknown> {
  return sql`to_tsquery('english', ${words.map((word) => `(${read(word)})`).join(' & ')})`;
}

/** How many of the words a vector holds. */
export function countIn(vector: string, words: readonly SearchWord[]): RawBuilder<number> {
  const hits = words.map((word) => sql`(${sql.ref(vector)} @@ ${allOf([word])})::int`);
  return sql`(${sql.join([sql`0`, ...hits], sql` + `)})`;
}
