import { CATEGORIES, type Category } from '../../model/vocabulary.js';
import type { Features } from './model.js';
import type { Reading } from './reading.js';
import { rank, type Signal } from './signal.js';
import type { Word } from './words.js';

/** Keeps the names built from our own closed lists, since joining and hashing them anew for each tool is slow. */
function remembered(spell: (first: string, second: string) => string): (first: string, second: string) => string {
  const names = new Map<string, Map<string, string>>();
  return (first, second) => {
    let row = names.get(first);
    if (!row) {
      row = new Map();
      names.set(first, row);
    }
    let name = row.get(second);
    if (name === undefined) {
      name = spell(first, second);
      row.set(second, name);
    }
    return name;
  };
}

const join = remembered((first, second) => `${first}:${second}`);
const equals = remembered((first, second) => `${first}=${second}`);

function basesOf(words: readonly Word[]): Set<string> {
  const bases = new Set<string>();
  for (const word of words) if (!word.grammar) bases.add(word.base);
  return bases;
}

function worstAt(signals: readonly Signal[], place: Signal['place']): Category | 'none' {
  let worst: Category | undefined;
  for (const signal of signals) {
    if (signal.place === place && (!worst || rank(signal.category) > rank(worst))) worst = signal.category;
  }
  return worst ?? 'none';
}

/** "Frobnicate the widget": an order whose verb we do not know is seldom a plain read. */
export function opensWithOrder([first, second]: readonly Word[]): boolean {
  return !first?.grammar && second?.grammar === 'article' && second.gap === 'space';
}

/** The facts that the linear model weighs. */
export function featuresOf({ name, opening, parameterWords, signals, context }: Reading): Features {
  const features = new Set<string>(['bias']);
  // Where the name is only a noun, the choices of an action parameter are its verbs.
  const naming = signals.some(({ place }) => place === 'name') ? 'name' : 'choice';
  const named = worstAt(signals, naming);
  const described = worstAt(signals, 'main');
  features.add(join(join('pair', named), opening.length === 0 ? 'bare' : described));
  const stated = signals.filter(({ place }) => place === 'name' || place === 'main' || place === 'choice');
  const worstStated = CATEGORIES.findLast((category) => stated.some((signal) => signal.category === category));
  features.add(join('stated', worstStated ?? (opening.length === 0 ? 'bare' : 'none')));
  if (signals.length === 0) features.add(opening.length === 0 ? 'silent:bare' : 'silent:described');
  else if (signals.every(({ category }) => category === 'Read')) features.add('only-reads');
  if (described === 'none' && opensWithOrder(opening)) features.add('unknown-verb');
  const lead = described === 'none' ? named : described;
  for (const place of ['also', 'choice', 'choice-text', 'later', 'parameter'] as const) {
    const worst = worstAt(signals, place);
    if (worst === 'none') continue;
    const fact = join(join('worst', place), worst);
    features.add(fact).add(join(fact, lead === 'Read' ? 'true' : 'false'));
  }
  for (const { place, category, firm, verb, head } of signals) {
    if (place === 'cue' || (place === 'later' && !firm)) continue;
    features.add(join(join(place, category), firm ? 'firm' : 'loose'));
    if (!verb || (place !== naming && place !== 'main') || (place === 'choice' && category !== named)) continue;
    features
      .add(join('says', category))
      .add(join(join('sense', String(verb.sense)), category))
      .add(equals('verb', verb.base));
    if (head && category !== 'Read') features.add(`object=${verb.sense}:${head.topic ?? head.base}`);
    if (verb.sense === 'remove' && opening.some((word) => word.base === 'from')) features.add(`takes-from:${category}`);
  }
  for (const cue of context.cues.keys()) features.add(join('cue', cue));
  for (const topic of context.topics) features.add(join(lead === 'Read' ? 'read-about' : 'about', topic));
  for (const { topic } of name.words) if (topic) features.add(join('named', topic));
  return {
    fact: features,
    name: basesOf(name.words),
    description: basesOf(opening),
    parameter: basesOf(parameterWords),
  };
}
