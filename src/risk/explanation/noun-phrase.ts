import {
  ACRONYMS,
  BOUNDARIES,
  DETERMINERS,
  LINKING_WORDS,
  LOOKING_VERBS,
  MASS_NOUNS,
  MODIFIERS,
  MOVING_VERBS,
  UNREPEATABLE,
  VAGUE_NOUNS,
} from './lexicon.js';

const LONGEST_RUN = 6;
const LONGEST_PHRASE = 9;
const PLAIN_WORD = /^[A-Za-z0-9][A-Za-z0-9-]{0,23}(?:'s|\/[A-Za-z]{1,12})?$/;
const PARTICIPLE = /(?:[^e]ed|[^p]ly|able|^stuck|^sent|^made|^found|^held|^built|^known)$/;
const NOUNS_LIKE_PARTICIPLES = /(?:table|variable|reply|assembly|family|anomaly|embed)$/;
const VOWEL_SOUND =
  /^(?:[aeio]|u(?!s[eau]|ni|ti|r[li]|i$|uid)|hour|[AEIO]|[FHLMNRSX](?![a-z])(?!EST|AG|AML)|Un[^i]|Up)/;

interface Run {
  words: string[];
  /** The lower-case word or the mark that ended it. */
  stop: string;
  next: number;
}

const isModifier = (word: string): boolean => PARTICIPLE.test(word) && !NOUNS_LIKE_PARTICIPLES.test(word);

/** Plain words up to a preposition or a mark. Yields nothing unless they end like a noun phrase. */
function readRun(tokens: readonly string[], start: number): Run | undefined {
  const words: string[] = [];
  let next = start;
  for (; next < tokens.length; next++) {
    const token = tokens[next] ?? '';
    const lower = token.toLowerCase();
    if (lower === 'or' && words.at(-1) === 'one' && tokens[next + 1] === 'more') words.push(token);
    else if (BOUNDARIES.has(lower) && !(lower === 'available' && leadsNoun(words))) break;
    else if (token.length === 1 && !PLAIN_WORD.test(token)) break;
    else if (!PLAIN_WORD.test(token) || UNREPEATABLE.has(lower) || words.length === LONGEST_RUN) return undefined;
    else if (DETERMINERS.has(lower) && words.length > 0 && words.at(-1) !== 'all') {
      // "Files matching a pattern": the word before the second article began a clause.
      return words.length > 1 && words.pop()?.endsWith('ing') ? finish(words, 'that', next) : undefined;
    } else words.push(token);
  }
  const stop = tokens[next]?.toLowerCase() ?? '.';
  // "Issues assigned to a user": the participle belongs to what follows.
  while (words.length > 1 && isModifier(words.at(-1) ?? '')) {
    if (stop === ',' || stop === 'and' || stop === 'or') return undefined;
    words.pop();
  }
  return finish(words, stop, next);
}

function leadsNoun(words: readonly string[]): boolean {
  return words.every((word) => DETERMINERS.has(word));
}

function finish(words: string[], stop: string, next: number): Run | undefined {
  const head = words.at(-1)?.toLowerCase();
  if (!head || DETERMINERS.has(head) || MODIFIERS.has(head) || isModifier(head)) return undefined;
  return /^\d+$|'s$|-$/.test(head) ? undefined : { words, stop, next };
}

/** Authors drop articles, as headlines do. `definite` suits what already exists and is only looked at. */
function withArticle(words: readonly string[], definite: boolean): string {
  const first = words[0] ?? '';
  const lower = first.toLowerCase();
  if (DETERMINERS.has(lower)) {
    const own = lower === 'your' || lower === 'my' || lower === 'our' ? "the user's" : lower;
    return words.with(0, own).join(' ');
  }
  const head = words.at(-1) ?? '';
  const text = words.join(' ');
  if (/^(?:current|latest|specified|last|next|selected)$/.test(first) || /(?<!day|tomorrow)'s$/.test(first))
    return `the ${text}`;
  const plural = /(?:[^sui]|api|menu)s$|[A-Z]s$/.test(head);
  const proper = /^[A-Z]/.test(head) && !/^(?:URL|ID|PDF|API|VM|PR|NFT|SMS)$/.test(head);
  if (plural || proper || MASS_NOUNS.has(head) || /^\d+$|'s$/.test(first)) return text;
  if (definite || (head.endsWith('ing') && !/(?:book|meet|sett|list|mapp|bind|str|build|draw|record)ing$/.test(head)))
    return `the ${text}`;
  return `${VOWEL_SOUND.test(first) ? 'an' : 'a'} ${text}`;
}

/** "…and return the result" begins a new clause; "…and build logs" may only go on with a list. */
function startsClause(tokens: readonly string[], index: number): boolean {
  const word = tokens[index] ?? '';
  if (/^(?:returns?|returning|including|optionally|then|with|its|their|all)$/.test(word)) return true;
  return /^(?:an?|the|it|its|them)$/.test(tokens[index + 1] ?? '');
}

/** The object that starts at `start` in prose, as a short noun phrase. */
export function objectInProse(tokens: readonly string[], start: number, verb: string): string | undefined {
  const run = readRun(tokens, start);
  if (!run) return undefined;
  const phrase = withArticle(run.words, LOOKING_VERBS.has(verb));
  const paired = run.stop === 'and' || run.stop === 'or';
  const vague = VAGUE_NOUNS.has(run.words.at(-1) ?? '');
  if (paired || run.stop === ',') {
    if (startsClause(tokens, run.next + 1)) return phrase;
    // "Time and distance matrices" shares its noun, so only a plural can stand without the rest of a list.
    return run.words.at(-1)?.endsWith('s') && !vague && run.stop !== 'or' ? phrase : undefined;
  }
  const moved = MOVING_VERBS.has(verb) && (run.stop === 'from' || run.stop === 'to' || run.stop === 'into');
  if (run.stop !== 'of' && !moved && !(vague && LINKING_WORDS.has(run.stop))) return phrase;
  const rest = readRun(tokens, run.next + 1);
  // "To free disk" states a purpose: only an article shows that a noun follows "to".
  if (run.stop === 'to' && !DETERMINERS.has(rest?.words[0] ?? '') && !/^[A-Z]/.test(rest?.words[0] ?? ''))
    return phrase;
  const listGoesOn = rest && ['and', 'or', ',', 'of', 'to'].includes(rest.stop) && !rest.words.at(-1)?.endsWith('s');
  if (!rest || listGoesOn || run.words.length + rest.words.length >= LONGEST_PHRASE)
    return run.stop === 'of' || (vague && run.words.length < 2) ? undefined : phrase;
  return `${phrase} ${run.stop} ${withArticle(rest.words, false)}`;
}

/** The object among the lower-case words that follow a name's verb. */
export function objectInName(words: readonly string[], verb: string): string | undefined {
  const run = readRun(words, 0);
  if (!run || run.words.length > 4 || ['and', 'or', 'of'].includes(run.stop)) return undefined;
  if (run.words.some((word) => /\d/.test(word) || (word.length < 3 && !ACRONYMS.has(word) && !DETERMINERS.has(word))))
    return undefined;
  const spelled = run.words.map((word) =>
    ACRONYMS.has(word) || /^[^aeiouy]{2,3}[^aeiouys]$/.test(word) ? word.toUpperCase() : word,
  );
  return withArticle(spelled, LOOKING_VERBS.has(verb));
}
