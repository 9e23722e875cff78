import type { Word } from '../words.js';
import { type Context, firm, type Meaning, setOf } from './phrase.js';

/** What follows a verb: its object, and all the nearby words up to a pause. */
export interface Usage extends Context {
  object: readonly Word[];
  rest: readonly Word[];
  inName: boolean;
  /** The text that the words come from. */
  text: string;
}

const ONE = setOf('a an one');
const OFFERS = setOf('sale auction');
const ASSETS = setOf('nft token coin domain');
const BASKETS = setOf('cart basket');
const REVISIONS = setOf('branch commit tag revision ref');
const ARRIVALS = setOf('guest passenger attendee visitor patient flight');
const LENT = setOf('book file asset equipment');
const TASKS = setOf('task item todo habit');
const PURCHASES = setOf('order purchase');
const PEOPLE = setOf('user human person operator');
const WORK = setOf('run execute edit modify implement fix refactor');

const isPlural = ({ end }: Word, text: string): boolean => /s/i.test(text.charAt(end - 1));

/** "List an NFT for sale" offers one, and "list NFTs for sale" finds some. */
function list({ object, rest, inName, text, topics }: Usage): Meaning | undefined {
  const head = object.at(-1);
  if (!head || isPlural(head, text)) return undefined;
  const [link, purpose] = rest.slice(rest.indexOf(head) + 1);
  if (link?.base !== 'for' || !OFFERS.has(purpose?.base ?? '')) return undefined;
  if (ASSETS.has(head.base)) return firm('Financial');
  if (inName || !ONE.has(rest[0]?.base ?? '')) return undefined;
  return firm(topics.has('asset') ? 'Financial' : 'Write');
}

/** The noun decides, since "check out the docs" and "check in stock" only look. */
function check({ rest: [particle, ...rest] }: Usage): Meaning | undefined {
  const start = rest[0]?.base === 'for' ? 1 : 0;
  const end = rest.findIndex(({ grammar }, at) => at >= start && (grammar === 'preposition' || grammar === 'joint'));
  const noun = rest.slice(start, end < 0 ? undefined : end).at(-1)?.base ?? '';
  if (particle?.base === 'out' && BASKETS.has(noun)) return firm('Financial');
  const changes =
    (particle?.base === 'out' && (REVISIONS.has(noun) || LENT.has(noun) || ARRIVALS.has(noun))) ||
    (particle?.base === 'in' && ARRIVALS.has(noun)) ||
    (particle?.base === 'off' && TASKS.has(noun));
  return changes ? firm('Write') : undefined;
}

/** A description may "return an order" to its caller, but a tool is not named for that. */
function giveBack({ object, rest, inName, text }: Usage): Meaning | undefined {
  const head = object.at(-1);
  if (!head || isPlural(head, text)) return undefined;
  const [link, ...purpose] = rest.slice(rest.indexOf(head) + 1);
  const refunded = link?.base === 'for' && purpose.length <= 3 && purpose.at(-1)?.base === 'refund';
  return refunded || (inName && !link && PURCHASES.has(head.base)) ? firm('Financial') : undefined;
}

/** To ask a program to do some work is to run it. */
function ask({ object, rest }: Usage): Meaning | undefined {
  const head = object.at(-1);
  if (!head || object.some(({ base }) => PEOPLE.has(base) || base === 'how' || base === 'question')) return undefined;
  const [link, work, particle] = rest.slice(rest.indexOf(head) + 1);
  const works = WORK.has(work?.base ?? '') || (work?.base === 'carry' && particle?.base === 'out');
  return link?.base === 'to' && works ? firm('Execute') : undefined;
}

/** Verbs that read, except before certain words. */
export const SEEMING_READS: ReadonlyMap<string, (usage: Usage) => Meaning | undefined> = new Map([
  ['list', list],
  ['check', check],
  ['return', giveBack],
  ['ask', ask],
]);
