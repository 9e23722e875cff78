import type { Category } from '../../model/vocabulary.js';
import type { Cue, Topic } from './lexicon/topics.js';
import { VERB_GROUPS, type VerbGroup, type VerbSense } from './lexicon/verbs.js';
import type { Word } from './words.js';

/** What the rest of the definition is about. */
export interface Context {
  topics: ReadonlySet<Topic>;
  cues: ReadonlyMap<Cue, string>;
}

export interface Meaning {
  category: Category;
  /** The phrase can hardly mean anything else. */
  firm: boolean;
}

interface Phrase extends Context {
  verb: string;
  sense: VerbSense;
  /** The topic of the object's last noun: a "payment report" is a report. */
  head: Topic | undefined;
  names(topic: Topic): boolean;
  mentions(words: ReadonlySet<string>): boolean;
}

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));
const COMMITTING =
  setOf(`create add update modify edit amend replace change send submit make new post place issue cancel
  void close open execute process initiate initialize finalize confirm complete capture approve sign broadcast claim
  request generate upgrade pause resume handle manage remove schedule accept authorize`);
const MAKING = setOf('create make new place cancel amend modify submit confirm execute add update complete');
const PURCHASES = setOf('order booking reservation');
const TOKEN_MOVES = setOf('send approve delegate undelegate claim deploy supply launch');
const TOKENS = setOf('token coin nft eth sol btc usdc usdt sat bitcoin erc ether crypto contract');
const MONEY_ALONE = setOf('refund purchase deposit stake trade bet wager payout topup invest');
const UNTIED = setOf('label tag cart playlist');
const WIPED = setOf('table database collection index schema column db view partition');
const QUERIES = setOf('query');
const LOOKUPS = setOf('search check audit lookup scrape review research');
const ASKING = setOf('run execute perform start build trigger');
const SIGN_INS = setOf('auth oauth login authentication authorization');
const CONNECTIONS = setOf('connection connectivity');
const LAUNCHED = setOf('deployment container sandbox browser browserbase scan');
const REQUESTS = setOf('request call');
const STARTING = setOf('start stop run trigger pause resume abort halt scale provision');

const firm = (category: Category): Meaning => ({ category, firm: true });
const loose = (category: Category): Meaning => ({ category, firm: false });

export function isWeak(sense: VerbSense): boolean {
  const group: VerbGroup = VERB_GROUPS[sense];
  return group.weak === true;
}

function movesMoney({ verb, sense, head, names, mentions, topics, cues }: Phrase): Meaning | undefined {
  const asset = topics.has('asset');
  const priced = asset || topics.has('payment') || topics.has('commerce');
  if (sense === 'pay') return cues.has('unsigned') ? loose('Read') : firm('Financial');
  if (sense === 'deal') {
    if (head === 'report' || (cues.has('unsigned') && asset)) return loose('Read');
    if (head === 'record') return loose('Write');
    if (asset || mentions(TOKENS) || names('payment') || MONEY_ALONE.has(verb)) return loose('Financial');
    return loose(priced || verb === 'charge' || verb === 'book' ? 'Financial' : 'Write');
  }
  if (head === 'record' || head === 'report' || head === 'message') return undefined;
  const moves = asset && TOKEN_MOVES.has(verb) && mentions(TOKENS);
  const commits = COMMITTING.has(verb) && (names('payment') || (names('deal') && priced));
  if (!moves && !commits && !(MAKING.has(verb) && mentions(PURCHASES))) return undefined;
  if (cues.has('unsigned')) return loose('Read');
  return { category: 'Financial', firm: head === 'payment' && (MAKING.has(verb) || verb === 'send') };
}

function takesAway({ verb, sense, head, names, mentions, topics, cues }: Phrase): Meaning | undefined {
  if (verb === 'push' && cues.has('force')) return firm('Destructive');
  if (sense !== 'destroy' && sense !== 'remove' && sense !== 'replace') return undefined;
  // What a soft delete keeps is often purged later, so the tool stays in doubt.
  if (cues.has('recoverable') && !cues.has('irreversible')) return loose(sense === 'destroy' ? 'Destructive' : 'Write');
  if (head === 'transient' || head === 'link')
    return loose(sense === 'destroy' && head === 'link' ? 'Destructive' : 'Write');
  if (sense === 'destroy') return firm('Destructive');
  if (cues.has('irreversible')) return firm('Destructive');
  if (verb === 'remove' && (names('link') || mentions(UNTIED))) return loose('Write');
  if (verb === 'terminate' && names('process') && !mentions(MACHINES)) return loose('Execute');
  if (verb === 'drop' && mentions(WIPED)) return firm('Destructive');
  if (verb === 'drop' && topics.has('screen')) return loose('Execute');
  if (verb === 'restore') return loose(topics.has('backup') ? 'Destructive' : 'Write');
  if (verb === 'rollback' && names('process')) return loose('Execute');
  if (verb === 'trash' || verb === 'revert' || verb === 'invalidate') return loose('Write');
  return loose('Destructive');
}
const MACHINES = setOf('instance cluster vm machine server droplet');

function runsSomething({ verb, sense, head, names, mentions, topics, cues }: Phrase): Meaning | undefined {
  const running = sense === 'run' || sense === 'operate';
  if ((running || verb === 'query') && cues.has('read-only') && !names('code')) return loose('Read');
  const queries = names('statement') || mentions(QUERIES) || verb === 'query';
  if (queries && (running || verb === 'query')) {
    if (topics.has('statement')) return loose('Execute');
    return loose(running && topics.has('database') ? 'Execute' : 'Read');
  }
  if (running) {
    if (names('code') && head !== 'report' && (sense === 'run' || verb === 'run')) return firm('Execute');

    const begins = ASKING.has(verb);
    if (begins && (head === 'report' || mentions(LOOKUPS))) return loose('Read');
    if (begins && mentions(SIGN_INS)) return loose('Write');
    if (verb === 'test' && mentions(CONNECTIONS)) return loose('Read');
    if (head === 'media') return loose('Write');
    return { category: 'Execute', firm: sense === 'run' || (STARTING.has(verb) && head === 'process') };
  }
  if (sense === 'drive') return { category: 'Execute', firm: topics.has('screen') };
  if (sense === 'enter') return loose(topics.has('screen') || names('process') || names('code') ? 'Execute' : 'Write');
  if (sense === 'cancel' && names('process')) return loose('Execute');
  if (verb === 'evaluate' && (names('code') || topics.has('screen'))) return loose('Execute');
  if (VERB_GROUPS[sense].category !== 'Write') return undefined;
  if (verb === 'create' && head !== 'record' && mentions(LAUNCHED)) return loose('Execute');
  if (verb === 'send' && (names('code') || names('screen'))) return loose('Execute');
  if (topics.has('endpoint') && (verb === 'request' || ((verb === 'send' || verb === 'make') && mentions(REQUESTS)))) {
    return loose('Execute');
  }
  if (sense === 'alter' && topics.has('screen')) return loose('Execute');
  return undefined;
}

/** What a verb does to its object. The order of the tests is the order of the categories. */
export function meaningOf(verb: string, sense: VerbSense, object: readonly Word[], context: Context): Meaning {
  const usual = { category: VERB_GROUPS[sense].category, firm: !isWeak(sense) };
  if (sense === 'fetch' || sense === 'compute') return usual;
  const phrase: Phrase = {
    topics: context.topics,
    cues: context.cues,
    verb,
    sense,
    head: object.at(-1)?.topic,
    names: (topic) => object.some((word) => word.topic === topic),
    mentions: (words) => object.some((word) => words.has(word.base)),
  };
  const special = movesMoney(phrase) ?? takesAway(phrase) ?? runsSomething(phrase);
  if (special) return special;
  if (verb === 'create' && phrase.head === 'picture') return loose('Read');
  if (usual.category === 'Read' && context.cues.has('saves')) return loose('Write');
  return usual;
}
