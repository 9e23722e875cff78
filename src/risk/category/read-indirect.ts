import { VERB_GROUPS } from './lexicon/verbs.js';
import { setOf } from './meaning/phrase.js';
import type { DefinitionContext } from './meaning.js';
import { objectAfter, type Passage, plainSignal, type Signal, verbSignals } from './signal.js';
import type { Word } from './words.js';

/** After one of these, a tool that manages something lists what it does. */
const INTRODUCING = setOf(
  'including include includes as like for from through via cover covers covering handle manage',
);
/** These introduce a tool's own actions whatever its main verb. */
const OFFERING = setOf('support supports supporting supported allow allows allowing enables capable');
/** What follows one of these is not done by the call. */
const DISTANCING = setOf(`prevent prevents preventing protect protects against before after when if unless until except
  excluding but`);
const MANAGING = setOf('manage management managing administer administration crud lifecycle operations');
const GUIDES = setOf('guide documentation doc tutorial instruction example');
const PASSIVE = setOf('be is are');
const SCRATCH = setOf('temporary temp automatically');
const LONGEST_OPENING = 30;

const isReading = ({ verb }: Signal): boolean =>
  verb?.sense !== undefined && VERB_GROUPS[verb.sense].category === 'Read' && verb.sense !== 'produce';

/** "Will be deleted" and "is permanently erased", but not "is deleted", which is as often a state to test. */
function foretellsLoss(words: readonly Word[], index: number): boolean {
  const before = words.slice(Math.max(0, index - 3), index).map(({ base }) => base);
  return before.some((base) => PASSIVE.has(base)) && (before.includes('will') || before.includes('permanently'));
}

/** Deletion as one item of a list, as in "creation, resizing and deletion", but not "deletion protection". */
function listsDeletion(word: Word, next: Word | undefined): boolean {
  const ends = next?.gap !== 'space' || next.grammar !== undefined;
  return word.base === 'crud' || (word.topic === 'destruction' && word.base !== 'restoration' && ends);
}

/**
 * Actions that are not written as orders: gerunds ("including deleting"), nouns ("and deletion") and passives
 * ("will be deleted"). `stated` holds what the name and the main clauses say.
 */
export function readIndirect(description: Passage, stated: readonly Signal[], context: DefinitionContext): Signal[] {
  const { field, text, words } = description;
  const main = stated.filter(({ place }) => place === 'main');
  const leading = main.length > 0 ? main : stated.filter(({ place }) => place === 'name' || place === 'noun');
  const managed = stated.some(({ verb, place }) => verb?.sense === 'manage' && place !== 'later');
  // What a reading tool lists is what it finds.
  if (!managed && leading.length > 0 && leading.every((s) => (s.verb ? isReading(s) : s.category === 'Read')))
    return [];
  if (leading.length === 0 && GUIDES.has(words[0]?.base ?? '')) return [];
  const manages =
    managed ||
    leading.every(({ verb }) => verb?.form === 'ing') ||
    words.slice(0, LONGEST_OPENING).some(({ base }) => MANAGING.has(base));

  const found = new Map<string, Signal>();
  const source = { rule: 'indirect-action', place: 'choice' } as const;
  const destroys = (word: Word): void => {
    const quote = text.slice(word.start, word.end);
    found.set(
      'delete',
      found.get('delete') ?? plainSignal({ ...source, category: 'Destructive', firm: true, field, quote }),
    );
  };
  let sentence = -1;
  let listing = false;
  let offered = false;
  let distanced = false;
  let scratch = false;
  words.forEach((word, index) => {
    if (word.gap === 'sentence') {
      sentence++;
      // A list may go on in bullets or after a heading.
      listing =
        manages && word.form === 'ing' && /[-*•:]\s*$/.test(text.slice(Math.max(0, word.start - 4), word.start));
      offered = false;
      distanced = false;
      scratch = false;
    } else if (manages && (word.gap === 'label' || word.gap === 'aside')) listing = true;
    // "For deleting, see…" and "use delete_share for deleting" speak of another tool.
    if (word.base === 'for' && word.gap === 'sentence' && sentence > 0) distanced = true;
    if (word.base === 'use' && words[index + 2]?.gap === 'join') distanced = true;
    if (word.grammar === 'negation' || DISTANCING.has(word.base)) distanced = true;
    if (distanced) return;
    if (SCRATCH.has(word.base)) scratch = true;
    if (OFFERING.has(word.base)) offered = true;
    if (offered || (manages && INTRODUCING.has(word.base))) listing = true;
    if (word.base === 'lost' && sentence <= 2 && foretellsLoss(words, index) && !context.topics.has('screen'))
      destroys(word);
    if (!word.sense && word.topic !== 'destruction') return;

    const previous = words[index - 1];
    const introduced = previous !== undefined && (INTRODUCING.has(previous.base) || OFFERING.has(previous.base));
    const item =
      introduced ||
      word.gap !== 'space' ||
      previous?.grammar === 'joint' ||
      previous?.grammar === 'lead' ||
      previous?.base.endsWith('ly') === true;
    if (word.gap === 'join' || words[index + 1]?.gap === 'join') return;
    const removes = word.sense === 'destroy' || word.sense === 'remove';
    if (word.form === 'ing' || (managed && offered && removes && word.form === 'base')) {
      const means =
        sentence === 0 &&
        removes &&
        word.form === 'ing' &&
        (previous?.base === 'by' || (word.gap === 'comma' && word.base !== 'remove' && word.base !== 'reset'));
      // "Ordering" is nearly always sorting.
      if ((!(listing && item) && !means) || word.base === 'order' || !word.sense) return;
      const object = objectAfter(words, index).filter(({ form, base }) => form !== 'ing' && base !== 'them');
      const subject = object.length > 0 ? object : objectAfter(words, 0);
      for (const signal of verbSignals(source, description, word, subject, context)) {
        const key = `${word.base} ${signal.category}`;
        if (!found.has(key)) found.set(key, signal);
      }
    } else if (word.form === 'ed') {
      if (word.sense === 'destroy' && word.base !== 'truncate' && !scratch && foretellsLoss(words, index))
        destroys(word);
    } else if (listsDeletion(word, words[index + 1])) {
      const scheduled =
        sentence === 0 &&
        previous?.base === 'for' &&
        main.some(({ verb }) => verb?.base === 'schedule' || verb?.base === 'mark');
      if (scheduled || (manages && (word.base === 'crud' || (listing && item)))) destroys(word);
    }
  });
  return found.size === 0 ? [] : [...found.values()];
}
