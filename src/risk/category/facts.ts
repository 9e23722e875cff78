import type { Category } from '../../model/vocabulary.js';
import { combine, hashOf } from '../learnt/stems.js';
import type { Reading } from './reading.js';
import { rank, type Signal } from './signal.js';
import type { Word } from './words.js';

function worse(a: Category | 'none', b: Category | 'none'): Category | 'none' {
  return a === 'none' || (b !== 'none' && rank(b) > rank(a)) ? b : a;
}

function worstAt(signals: readonly Signal[], place: Signal['place']): Category | 'none' {
  let worst: Category | 'none' = 'none';
  for (const signal of signals) if (signal.place === place) worst = worse(worst, signal.category);
  return worst;
}

const LESSER_PLACES = ['also', 'choice', 'choice-text', 'later', 'parameter'] as const;

/** "Frobnicate the widget": an order whose verb we do not know is seldom a plain read. */
function opensWithOrder([first, second]: readonly Word[]): boolean {
  return !first?.grammar && second?.grammar === 'article' && second.gap === 'space';
}

/** What the rules found, as features for the model to weigh. */
export function listFacts({ name, opening, signals, context, floor }: Reading): number[] {
  const facts: number[] = [];
  const add = (kind: string, first = '', second = ''): void => {
    facts.push(combine(combine(hashOf(kind), hashOf(first)), hashOf(second)));
  };
  const bare = opening.length === 0;
  // Where the name is only a noun, the choices of an action parameter are its verbs.
  const naming = signals.some(({ place }) => place === 'name') ? 'name' : 'choice';
  const named = worstAt(signals, naming);
  const described = worstAt(signals, 'main');
  const lead = described === 'none' ? named : described;
  const stated = worse(worse(named, described), worstAt(signals, 'choice'));
  add('plain', floor);
  add('pair', named, bare ? 'bare' : described);
  add('stated', stated === 'none' && bare ? 'bare' : stated);
  if (signals.every(({ category }) => category === 'Read')) add(signals.length === 0 ? 'silent' : 'only reads');
  if (described === 'none' && opensWithOrder(opening)) add('unknown verb');
  // The model's own words have no articles, which tell "list an item" from "list items".
  add('opens', opening[0]?.base, opening[1]?.base);
  for (const place of LESSER_PLACES) {
    const worst = worstAt(signals, place);
    if (worst === 'none') continue;
    add('worst', place, worst);
    add(lead === 'Read' ? 'in a read' : 'in a change', place, worst);
  }
  for (const { place, category, firm, verb, head } of signals) {
    if (place === 'cue' || (place === 'later' && !firm)) continue;
    add(firm ? 'firm' : 'loose', place, category);
    if (!verb || (place !== naming && place !== 'main') || (place === 'choice' && category !== named)) continue;
    add('says', category);
    add('sense', verb.sense, category);
    add('verb', verb.base);
    if (head) add('does', verb.base, head.base);
    if (head?.topic) add('does to', verb.base, head.topic);
    if (head && category !== 'Read') add('object', verb.sense, head.topic ?? head.base);
    if (verb.sense === 'remove' && opening.some(({ base }) => base === 'from')) add('takes from', category);
  }
  if (lead === 'Read' && !context.cues.has('read-only') && signals.some(({ head }) => head?.base === 'query'))
    add('bare query');
  for (const cue of context.cues.keys()) {
    add('cue', cue);
    add('cue', cue, lead);
  }
  for (const topic of context.topics) add(lead === 'Read' ? 'reads' : 'about', topic);
  for (const { topic } of name.words) if (topic) add('named', topic);
  return facts;
}
