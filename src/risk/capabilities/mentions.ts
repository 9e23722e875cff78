import type { ToolDefinition } from '../../model/observation.js';
import { WordTable } from '../category/word-table.js';
import { splitWords, type Word } from '../category/words.js';
import { GROUP, type Groups, PARAMETERS, PHRASE_STARTS, WORDS } from './groups.js';

/** The word groups that a definition mentions, by place. */
export interface Mentions {
  name: Groups;
  /** The name, and the description's verb with its object: what the tool acts on. */
  subject: Groups;
  /** The name and the whole main clause. */
  clause: Groups;
  parameters: Groups;
}

const LONGEST_TEXT = 140;
const ASIDE = /\([^()]*\)/g;
/** What follows these is a criterion or a detail, not the thing acted on. */
const CLAUSE_ENDS = new WordTable(
  new Map('by including such when if before after so based whether'.split(' ').map((base) => [base, true])),
);
const PHRASE = 'phrase';
/** The groups of a word that starts no phrase, or `PHRASE` for one that does. */
const LONE_WORDS = new WordTable(
  new Map<string, Groups | typeof PHRASE>([...WORDS, ...[...PHRASE_STARTS].map((start) => [start, PHRASE] as const)]),
);

const RULE_NOUNS = new Set(
  'policy policies rule rules requirement requirements complexity guideline guidelines banner consent'.split(' '),
);

function spelling(text: string, word: Word): string {
  // A word in its base form is already spelt out in lower case, unless a particle was joined to it.
  const plain = word.form === 'base' && word.base.length === word.end - word.start;
  return word.eastAsian || plain ? word.base : text.slice(word.start, word.end).toLowerCase();
}

/** A "password policy" holds no password. */
function isAboutRules(text: string, next: Word | undefined): boolean {
  return (next?.gap === 'space' || next?.gap === 'join') && RULE_NOUNS.has(spelling(text, next));
}

function scan(text: string, isProse: boolean): { subject: Groups; clause: Groups } {
  const words = splitWords(text, isProse);
  let subject = 0;
  let clause = 0;
  let inSubject = true;
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Word;
    if (word.base === 'by' || (isProse && word.grammar === 'negation')) break;
    if (isProse && at > 1) {
      if (word.gap === 'sentence' || CLAUSE_ENDS.get(word)) break;
      if (word.gap === 'aside' || (at > 3 && word.gap === 'label')) break;
      if (word.grammar === 'preposition' && word.base !== 'of') inSubject = false;
    }
    const written = spelling(text, word);
    const lone = LONE_WORDS.get(written === word.base ? word : { base: written, id: 0 });
    let groups = lone === PHRASE ? 0 : (lone ?? 0);
    if (lone === PHRASE) {
      const skip = words[at + 1]?.base === 'the' || words[at + 1]?.base === 'a' ? 2 : 1;
      const next = words[at + skip];
      const phrase = next && WORDS.get(`${written}_${spelling(text, next)}`);
      if (phrase !== undefined) at += skip;
      groups = phrase ?? WORDS.get(written) ?? 0;
    }
    if (groups & GROUP.secret && isAboutRules(text, words[at + 1])) groups &= ~GROUP.secret;
    clause |= groups;
    if (inSubject) subject |= groups;
  }
  return { subject, clause };
}

function scanParameters(properties: unknown): Groups {
  if (typeof properties !== 'object' || properties === null) return 0;
  let groups = 0;
  for (const name of Object.keys(properties)) groups |= PARAMETERS.get(name.toLowerCase().replace(/[_-]/g, '')) ?? 0;
  return groups;
}

export function readMentions(tool: ToolDefinition): Mentions {
  const name = scan(tool.name.slice(0, LONGEST_TEXT), false).clause;
  const opening = (tool.description ?? '').trimStart().slice(0, LONGEST_TEXT);
  const { subject, clause } = scan(opening.includes('(') ? opening.replace(ASIDE, ' ') : opening, true);
  return {
    name,
    subject: name | subject,
    clause: name | clause,
    parameters: scanParameters(tool.inputSchema?.properties),
  };
}
