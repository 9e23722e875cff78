import type { Category } from '../../model/vocabulary.js';
import { SEEMING_READS } from './meaning/seeming-reads.js';
import { rank, type Signal } from './signal.js';

export const isDangerous = (category: Category): boolean => rank(category) >= rank('Execute');

/** Whether a signal says in so many words what a call does. */
function isPlain({ rule, place, category, firm, verb, head }: Signal, all: readonly Signal[]): boolean {
  const says = (at: Signal['place'], what: Category): boolean =>
    all.some((other) => other.place === at && other.category === what);
  const reads = (at: Signal['place']): boolean => says(at, 'Read');
  if (rule === 'indirect-action') return true;
  if (rule === 'open-parameter') {
    // A statement that is only explained, or is said to be read-only, does not run freely.
    return place === 'choice' || (firm && !reads('cue') && !all.some((other) => other.verb?.sense === 'compute'));
  }
  // The name and the description agree.
  if (place === 'name' && category !== 'Execute' && says('main', category)) return true;
  // A tool that is named or first described as putting something aside may call that removing, or be named for deleting.
  const glosses = verb?.sense === 'remove' || place === 'name' || (verb?.gap === 'aside' && !head);
  const shelves = all.some(
    (other) => other.verb?.sense === 'shelve' && (other.place === 'name' || other.place === 'main'),
  );
  if (glosses && shelves && category === 'Destructive' && place !== 'choice' && !says('cue', category)) return false;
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
  const paired = signals.some(({ place, category }) => place === 'main' && category === 'Read');
  let floor: Category = acts || (changes('main') && (paired || changes('name'))) ? 'Write' : 'Read';
  for (const signal of signals)
    if (isDangerous(signal.category) && rank(signal.category) > rank(floor) && isPlain(signal, signals))
      floor = signal.category;
  return floor;
}
