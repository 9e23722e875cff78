import type { Category } from '../../../model/vocabulary.js';
import type { Word } from '../words.js';
import { setOf } from './phrase.js';

/** What follows a verb: its object, and all the nearby words up to a pause. */
export interface VerbUse {
  object: readonly Word[];
  rest: readonly Word[];
  inName: boolean;
  /** The text that the words come from. */
  text: string;
}

export interface ImpliedAction {
  category: Category;
  /** The word that settles it, up to which the evidence is quoted. */
  through: Word;
}

const ONE = setOf('a an one your');
const OFFERS = setOf('sale auction');
const ASSETS = setOf('nft token coin domain');
const PLACING = setOf('on at for');
const MARKETS = setOf('marketplace price');
const BUYING = setOf('cart basket pay');
const ARRIVALS = 'guest passenger attendee visitor patient flight';
const CHECKED: ReadonlyMap<string, ReadonlySet<string>> = new Map([
  ['out', setOf(`branch commit revision file book equipment ${ARRIVALS}`)],
  ['in', setOf(ARRIVALS)],
  ['off', setOf('task item todo habit')],
]);
const PURCHASES = setOf('order purchase');
const GOODS = setOf('order purchase item items product products');
/** With one of these, something is only found out. */
const ASKING = setOf('what which how whether if question permission approval user human person');
const WORK = setOf('run execute edit modify implement fix refactor delete carry');
const WORKED_ON = setOf('task tasks bug bugs test');

const isPlural = ({ end }: Word, text: string): boolean => /s/i.test(text.charAt(end - 1));
const asks = (words: readonly Word[]): boolean => words.some(({ base }) => ASKING.has(base));

/** "List an NFT for sale" offers one, and "list NFTs for sale" finds some. */
function list({ object, rest, inName, text }: VerbUse): ImpliedAction | undefined {
  const head = object.at(-1);
  if (!head || isPlural(head, text)) return undefined;
  const [link, ...terms] = rest.slice(rest.indexOf(head) + 1);
  const isAsset = ASSETS.has(head.base);
  const forSale = link?.base === 'for' && OFFERS.has(terms[0]?.base ?? '');
  const priced = isAsset && PLACING.has(link?.base ?? '');
  const through = forSale ? terms[0] : priced && terms.find(({ base }) => MARKETS.has(base));
  if (!through) return undefined;
  if (inName ? !isAsset || object.length > 1 : !ONE.has(rest[0]?.base ?? '')) return undefined;
  return { category: isAsset ? 'Financial' : 'Write', through };
}

/** The noun decides, since "check out the docs" and "check in stock" only look. */
function check({ rest: [particle, ...rest], inName }: VerbUse): ImpliedAction | undefined {
  const nouns = CHECKED.get(particle?.base ?? '');
  if (!particle || !nouns) return undefined;
  if (inName && rest.length === 0) return { category: 'Write', through: particle };
  const bought = particle.base === 'out' ? rest.findIndex(({ base }) => BUYING.has(base)) : -1;
  if (rest[bought] && !asks(rest.slice(0, bought))) return { category: 'Financial', through: rest[bought] };
  const start = rest[0]?.base === 'for' ? 1 : 0;
  const end = rest.findIndex(({ grammar }, at) => at >= start && (grammar === 'preposition' || grammar === 'joint'));
  const through = rest.slice(start, end < 0 ? undefined : end).at(-1);
  return through && nouns.has(through.base) ? { category: 'Write', through } : undefined;
}

/** A description may "return an order" to its caller, but a tool is not named for that. */
function giveBack({ object, rest, inName, text }: VerbUse): ImpliedAction | undefined {
  const head = object.at(-1);
  if (!head || !GOODS.has(head.base)) return undefined;
  const [link, ...purpose] = rest.slice(rest.indexOf(head) + 1);
  const through = link ? purpose.at(-1) : head;
  if (!through || isPlural(through, text)) return undefined;
  const returned = link
    ? link.base === 'for' && through.base === 'refund' && purpose.every(({ base }) => /^(?:a|full|refund)$/.test(base))
    : inName && PURCHASES.has(head.base);
  return returned ? { category: 'Financial', through } : undefined;
}

/** To ask a program to work on code or files is to run it. */
function ask({ object, rest }: VerbUse): ImpliedAction | undefined {
  const head = object.at(-1);
  if (!head || asks(object)) return undefined;
  const [link, work, ...subject] = rest.slice(rest.indexOf(head) + 1);
  if (link?.base !== 'to' || !WORK.has(work?.base ?? '')) return undefined;
  const through = subject.find(({ base, topic }) => topic === 'code' || topic === 'storage' || WORKED_ON.has(base));
  return through && { category: 'Execute', through };
}

/** Verbs that read, except before certain words. */
export const SEEMING_READS: ReadonlyMap<string, (usage: VerbUse) => ImpliedAction | undefined> = new Map([
  ['list', list],
  ['check', check],
  ['return', giveBack],
  ['ask', ask],
]);
