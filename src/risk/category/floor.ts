import type { Category } from '../../model/vocabulary.js';
import { SEEMING_READS } from './meaning/seeming-reads.js';
import { rank, type Signal } from './signal.js';

export const isDangerous = (category: Category): boolean => rank(category) >= rank('Execute');

const says = (signals: readonly Signal[], at: Signal['place'], what: Category): boolean =>
  signals.some(({ place, category }) => place === at && category === what);

/** The tool is named or first described as putting something aside, and states no loss. */
function onlyShelves(signals: readonly Signal[]): boolean {
  return (
    signals.some(({ verb, place }) => verb?.sense === 'shelve' && (place === 'name' || place === 'main')) &&
    !says(signals, 'cue', 'Destructive')
  );
}

/** Whether a signal says in so many words what a call does. */
function isPlain(
  { rule, place, category, firm, verb, head }: Signal,
  all: readonly Signal[],
  shelves: boolean,
): boolean {
  const reads = (at: Signal['place']): boolean => says(all, at, 'Read');
  if (rule === 'indirect-action') return true;
  if (rule === 'open-parameter') {
    // A statement that is only explained, or is said to be read-only, does not run freely.
    return place === 'choice' || (firm && !reads('cue') && !all.some((other) => other.verb?.sense === 'compute'));
  }
  // The name and the description agree.
  if (place === 'name' && category !== 'Execute' && says(all, 'main', category)) return true;
  // A tool that only puts something aside may call that removing, or be named for deleting.
  const glosses = verb?.sense === 'remove' || place === 'name' || (verb?.gap === 'aside' && !head);
  if (shelves && glosses && category === 'Destructive' && place !== 'choice') return false;
  if (!firm) return false;
  if (place === 'main' || rule === 'destructive-option') return true;
  if (place === 'name') return verb?.sense === 'destroy' || SEEMING_READS.has(verb?.base ?? '') || !reads('main');
  if (place === 'also' && !reads('main')) return category !== 'Financial';
  return (place === 'choice' || place === 'also') && verb?.sense === 'destroy' && !(reads('name') && reads('main'));
}

/** The worst that the definition plainly says: that it changes, deletes, pays or runs something. No weight can argue it away. */
export function floorOf(signals: readonly Signal[]): Category {
  const changes = (at: Signal['place']): boolean =>
    signals.some(({ place, category, firm }) => place === at && category === 'Write' && firm);
  // `get_chart` may well "create a chart", but a loss, a payment or a reading verb that does more is no read.
  const acts = signals.some(
    ({ place, category, verb }) =>
      place === 'main' && rank(category) > rank(SEEMING_READS.has(verb?.base ?? '') ? 'Read' : 'Execute'),
  );
  // "Get or create" and "find and replace" do both.
  const paired = says(signals, 'main', 'Read');
  let floor: Category = acts || (changes('main') && (paired || changes('name'))) ? 'Write' : 'Read';
  // Worked out once, since an enum can give thousands of signals.
  const shelves = onlyShelves(signals);
  for (const signal of signals)
    if (isDangerous(signal.category) && rank(signal.category) > rank(floor) && isPlain(signal, signals, shelves))
      floor = signal.category;
  return floor;
}
