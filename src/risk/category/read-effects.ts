import type { Category } from '../../model/vocabulary.js';
import { setOf } from './meaning/phrase.js';
import { type Passage, plainSignal, type Signal } from './signal.js';
import type { Word } from './words.js';

const AUXILIARIES = setOf('is are be get');
const ADVERBS = setOf('then also all');
const FOR_GOOD = setOf('permanently irreversibly irrevocably forever');
/** What is deleted "after reading" is deleted by the call that reads it. */
const FETCHING = setOf('read view download fetch retrieve retrieval');
/** These make a passive a condition, a state or a possibility, not an effect. */
const CONDITIONS = setOf('whether if when once until before after nothing none how what');
const HEDGES = setOf('that which who can may must should to');
/** A loss on a timer, or of the tool's own leftovers, is not the act of a call. */
const HOUSEKEEPING = setOf(
  'temporary temp cache cached expire expired minutes hours day days week weeks month months retention',
);
const LOSING = setOf('drop overwritten');
const MOVING = setOf('charge billed debit debited deducted credited refund paid withdrawn transfer');
const POSTING = setOf('credit charge bill bills debit');
const MONEY_WORDS = new Set([...MOVING, ...POSTING]);
const PURSES = setOf('card account wallet balance');
/** A fee for calling the tool is not Financial. */
const METERING = setOf('per call request query lookup search usage tools token credit quota api tool fee cost');
/** Nor is bookkeeping. */
const BOOKS = setOf('ledger journal entry');
const REACH = 14;

/** The nearby words of the same sentence. */
function around(words: readonly Word[], index: number): { before: Word[]; after: Word[] } {
  let start = index;
  while (start > 0 && index - start < REACH && words[start]?.gap !== 'sentence') start--;
  let end = index + 1;
  while (end < words.length && end - index < REACH && words[end]?.gap !== 'sentence') end++;
  return { before: words.slice(start, index), after: words.slice(index + 1, end) };
}

const holds = (words: readonly Word[], set: ReadonlySet<string>): boolean => words.some(({ base }) => set.has(base));

/** The subject of a passive that is plainly asserted. */
function passiveSubject(before: readonly Word[]): Word[] | undefined {
  const at = before.findLastIndex(({ base }) => !ADVERBS.has(base) && !base.endsWith('ly'));
  if (at < 1 || !AUXILIARIES.has(before[at]?.base ?? '')) return undefined;
  const start = before.findLastIndex(({ gap }) => gap === 'comma' || gap === 'label');
  const subject = before.slice(Math.max(0, Math.min(start, at)), at);
  if (subject[0]?.grammar === 'negation') return undefined;
  // In "rows that are not in the feed are removed", the first verb closes the relative clause.
  const rest = subject.slice(subject.findLastIndex(({ base }) => AUXILIARIES.has(base)) + 1);
  const last = subject.at(-1);
  const hedged = holds(rest, CONDITIONS) || HEDGES.has(last?.base ?? '');
  return hedged || last?.grammar === 'negation' || last?.base === 't' ? undefined : subject;
}

function isLoss(before: readonly Word[], after: readonly Word[]): boolean {
  const forGood =
    holds([...before.slice(-2), ...after.slice(0, 5)], FOR_GOOD) ||
    (after[0]?.base === 'for' && after[1]?.base === 'good') ||
    after.some(({ base }, at) => base === 'after' && FETCHING.has(after[at + 1]?.base ?? ''));
  return forGood && passiveSubject(before) !== undefined && !holds([...before, ...after], HOUSEKEEPING);
}

function isPayment(verb: Word, before: readonly Word[], after: readonly Word[]): boolean {
  const sentence = [...before, ...after];
  const metered = sentence.some(
    ({ base }, at) => METERING.has(base) && !(base === 'credit' && sentence[at + 1]?.base === 'card'),
  );
  if (metered || holds(sentence, BOOKS)) return false;
  // "Credits the customer's card", but not "Credit card details".
  if (POSTING.has(verb.base) && verb.form !== 'ed') {
    const opens = before.every(({ grammar }) => grammar === 'lead') || before.at(-1)?.grammar === 'joint';
    if (!opens || before.some(({ grammar }) => grammar === 'negation') || after[0]?.grammar !== 'article') return false;
    return holds(after.slice(0, 7), PURSES);
  }
  const subject = passiveSubject(before);
  if (!subject) return false;
  if (verb.base === 'transfer') return subject.some(({ topic }) => topic === 'payment');
  // An account that is charged for nothing in particular is charged for the call.
  if (holds(subject, PURSES)) return subject.some(({ base }) => base === 'card') || verb.base === 'credited';
  return after[0]?.grammar === 'preposition' && holds(after.slice(0, 6), PURSES);
}

/** Losses and payments stated as consequences, in any sentence: "Postage is charged to your account". */
export function readEffects({ field, text, words }: Passage): Signal[] {
  const found = new Map<Category, Signal>();
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as Word;
    const { base, form, sense } = word;
    if (word.grammar || base.length < 4) continue;
    const loses =
      form === 'ed' ? sense === 'destroy' || sense === 'remove' || LOSING.has(base) : base === 'overwritten';
    const pays = MONEY_WORDS.has(base) && (form === 'ed' || POSTING.has(base) || !sense);
    if (!loses && !pays) continue;
    const category = loses ? 'Destructive' : 'Financial';
    if (found.has(category)) continue;
    const { before, after } = around(words, index);
    if (!(loses ? isLoss(before, after) : isPayment(word, before, after))) continue;
    const [start, end] = [(before.at(-3) ?? before[0] ?? word).start, (after[3] ?? after.at(-1) ?? word).end];
    const quote = end - start > 120 ? text.slice(word.start, word.end) : text.slice(start, end);
    found.set(category, plainSignal({ rule: 'indirect-action', place: 'choice', category, firm: true, field, quote }));
  }
  return [...found.values()];
}
