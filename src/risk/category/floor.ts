import type { Category } from '../../model/vocabulary.js';
import { VERB_GROUPS } from './lexicon/verbs.js';
import { rank, type Signal } from './signal.js';

export const isDangerous = (category: Category): boolean => rank(category) >= rank('Execute');

const says = (signals: readonly Signal[], place: Signal['place'], category: Category): boolean =>
  signals.some((signal) => signal.firm && signal.place === place && signal.category === category);

/** Whether the name and the description say, between them, that the tool does more than read. */
function statesChange(signals: readonly Signal[]): boolean {
  const described = signals.filter(({ place }) => place === 'main');
  const opensByReading = described.some(({ verb }) => verb?.sense && VERB_GROUPS[verb.sense].category === 'Read');
  // "Add two numbers" explains away the verb of a tool named `add`.
  const explained = described.some(({ category, verb }) => category === 'Read' && verb?.sense === 'change');
  if (says(signals, 'name', 'Write') && !explained) {
    if (!opensByReading || says(signals, 'also', 'Write') || says(signals, 'name', 'Read')) return true;
  }
  if (says(described, 'main', 'Write') && opensByReading) return true;
  if (described[0]?.verb?.base === 'upload' && !says(signals, 'name', 'Read')) return true;
  if (described.some(({ category }) => rank(category) >= rank('Destructive'))) return true;
  if (described.some(({ category }) => category === 'Read')) return false;
  if (
    signals.some(
      ({ place, category }) => (place === 'name' || place === 'cue') && rank(category) >= rank('Destructive'),
    )
  )
    return true;
  return (
    described.some(({ category }) => isDangerous(category)) &&
    !signals.some(({ place, category }) => category === 'Read' && place !== 'cue')
  );
}

/** The name and the description each point to this category. */
function bothSay(signals: readonly Signal[], category: Category): boolean {
  const at = (place: Signal['place']): boolean =>
    signals.some((signal) => signal.category === category && signal.place === place);
  return at('name') && at('main');
}

/** Where we know no verb, a warning that a call is irreversible is all there is to go on. */
function warnsOfLoss(signals: readonly Signal[]): boolean {
  return (
    signals.some(({ place, category }) => place === 'cue' && category === 'Destructive') &&
    signals.every(
      ({ place, category }) => category === 'Destructive' || (place !== 'name' && place !== 'main' && place !== 'noun'),
    )
  );
}

/** The worst thing that the definition says in so many words. No weight can argue it away. */
export function floorOf(signals: readonly Signal[]): Category {
  if (signals.every(({ category }) => category === 'Read')) return 'Read';
  const describesRead = says(signals, 'main', 'Read');
  const reads = describesRead && says(signals, 'name', 'Read');
  const opensAsRead = signals.some(({ place, category }) => place === 'main' && category === 'Read');
  const namesChange = says(signals, 'name', 'Write');
  const describesChange = says(signals, 'main', 'Write');
  let floor: Category = statesChange(signals) ? 'Write' : 'Read';
  if (bothSay(signals, 'Destructive') || warnsOfLoss(signals)) floor = 'Destructive';
  if (bothSay(signals, 'Financial')) floor = 'Financial';
  for (const { rule, place, category, firm, verb } of signals) {
    if (!isDangerous(category) || rank(category) <= rank(floor)) continue;
    if (rule === 'indirect-action' || (rule === 'open-parameter' && place === 'choice')) floor = category;
    const pays = category === 'Financial' && (verb?.sense === 'pay' || verb?.base === 'refund');
    if (pays && place === 'also' && namesChange) floor = category;
    if (!firm) continue;
    const destroys = verb?.sense === 'destroy';
    if (place === 'main' || (place === 'name' && (destroys || !describesRead))) floor = category;
    else if (category === 'Destructive' && place === 'also' && !opensAsRead) floor = category;
    else if (destroys && (place === 'choice' || place === 'also') && !reads) floor = category;
    else if (place === 'also' && describesChange && verb?.sense === 'run') floor = category;
  }
  return floor;
}
