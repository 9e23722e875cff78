import type { ToolDefinition } from '../../model/observation.js';
import type { Verdict } from '../category/verdict.js';
import { CHANGING_VERBS, READING_VERBS } from './lexicon.js';
import { objectInName, objectInProse } from './noun-phrase.js';

/** What a call does, in words that fit a sentence of ours. */
export interface CallEffect {
  /** In the base form: "delete", or "create, update or delete". */
  verbs: string;
  object: string;
  /** The verbs are the reason for the verdict. If not, they describe a milder act than the one rated. */
  explains: boolean;
}

const OPENING = 160;
const FIRST_SENTENCE = new RegExp(`^(?:[^.]|\\.(?!\\s)){0,${OPENING}}\\.?`);
const LEAD =
  /^\s*(?:\[[^\]\n]{1,30}\]\s*)?[^A-Za-z0-9\u00c0-\ud7a3]{0,6}(?:use this(?: tool)? to |(?:this|the) tool (?:will |can )?)?(?:(?!apply|reply)[a-z]{3,}ly |(?:bulk|batch|force|hard)[ -](?=delete|create|update|remove))?/i;
const TOKEN = /[^\s,.;:!?()]+(?:\.[a-z][^\s,;)]*)?|[,.;:!?()\n]/g;
const PHRASAL =
  /^(?:clean up|look up|set up|shut down|tear down|fill out|roll back|search for|navigate to|reply to|switch to|scroll to|go to|connect to|attach to|interact with|click on|tap on|hover over|turn on|turn off)$/;

const isVerb = (word: string): boolean => READING_VERBS.has(word) || CHANGING_VERBS.has(word);

function verbOf(token = ''): string | undefined {
  const word = token.toLowerCase();
  if (isVerb(word)) return word;
  if (!word.endsWith('s')) return undefined;
  return [word.slice(0, -1), word.replace(/es$/, ''), word.replace(/ies$/, 'y')].find(isVerb);
}

function accountsFor(verb: string, { verb: rated, category, evidence }: Verdict): boolean {
  if (category === 'Read') return READING_VERBS.has(verb) || /^(?:generate|convert|render)$/.test(verb);
  if (READING_VERBS.has(verb)) return false;
  const stem = verb.replace(/[ey]$/, '');
  return verb === rated || evidence.some(({ quote }) => quote.toLowerCase().startsWith(stem));
}

function fromDescription(description: string, verdict: Verdict): CallEffect | undefined {
  const start = FIRST_SENTENCE.exec(description)?.[0].replace(' all or part of ', ' ') ?? '';
  const tokens: string[] = start.slice(LEAD.exec(start)?.[0].length).match(TOKEN) ?? [];
  // A word at the edge may be half a word, and the phrase may go on.
  if (description.length > OPENING && !start.endsWith('.')) tokens[Math.max(0, tokens.length - 1)] = '……';
  const verbs: string[] = [];
  let joint = 'or';
  let index = 0;
  for (let next = 0; verbs.length < 5; ) {
    const verb = verbOf(tokens[next]);
    if (!verb) break;
    verbs.push(verb);
    index = ++next;
    if (tokens[next] === ',') next++;
    if (tokens[next] === 'and' || tokens[next] === 'or') joint = tokens[next++] ?? joint;
    if (next === index) break;
  }
  const explains = verbs.some((verb) => accountsFor(verb, verdict));
  if (verbs.length === 0 || (!explains && verdict.category === 'Read')) return undefined;
  const last = verbs.pop() ?? '';
  const said = PHRASAL.test(`${last} ${tokens[index]}`) ? `${last} ${tokens[index++]}` : last;
  // In "Get User Profile", capitals mark a heading and not proper nouns.
  const heading = tokens.length > 2 && tokens.every((token) => !/^[a-z]{4}/.test(token));
  const words = heading ? tokens.map((token) => (/^[A-Z][a-z]+$/.test(token) ? token.toLowerCase() : token)) : tokens;
  const object = objectInProse(words, index, last);
  return object
    ? { verbs: verbs.length > 0 ? `${verbs.join(', ')} ${joint} ${said}` : said, object, explains }
    : undefined;
}

function fromName(name: string, verdict: Verdict): CallEffect | undefined {
  if (!/^[\w .:/-]{1,64}$/.test(name)) return undefined;
  const words = name
    .replace(/([a-z0-9])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, '$1$3 $2$4')
    .toLowerCase()
    .split(/[^a-z0-9]+/);
  if (words.at(-1) === 'tool' || words.at(-1) === '') words.pop();
  // `search_google` and `reply_thread` do not name what they act on, and in `order_cancel` only one word is the verb.
  const isAct = (word: string): boolean =>
    verdict.category === 'Read' ? accountsFor(word, verdict) : word === verdict.verb;
  const verb = words.find(
    (word) => isVerb(word) && !/^(?:search|query|reply|navigate|look)$/.test(word) && isAct(word),
  );
  const object = verb && objectInName(words.slice(words.indexOf(verb) + 1), verb);
  return object ? { verbs: verb, object, explains: true } : undefined;
}

/** Yields nothing when the action cannot be put in correct English. */
export function findEffect(tool: ToolDefinition, description: string, verdict: Verdict): CallEffect | undefined {
  if (verdict.undecided) return undefined;
  const described = fromDescription(description, verdict);
  return described?.explains ? described : (fromName(tool.name, verdict) ?? described);
}
