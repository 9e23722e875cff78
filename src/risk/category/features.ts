import { CATEGORIES, type Category } from '../../model/vocabulary.js';
import type { Reading } from './reading.js';
import { rank, type Signal } from './signal.js';

/** Prefixes of features that are single words of the name, the description and the parameter names. */
export const WORD_PREFIX = { name: 'n=', description: 'd=', parameter: 'p=' } as const;

function worstAt(signals: readonly Signal[], place: Signal['place']): Category | 'none' {
  let worst: Category | undefined;
  for (const signal of signals) {
    if (signal.place === place && (!worst || rank(signal.category) > rank(worst))) worst = signal.category;
  }
  return worst ?? 'none';
}

/** The facts that the linear model weighs. Those with `=` name one word. */
export function featuresOf({ name, opening, parameterWords, signals, context }: Reading): Set<string> {
  const features = new Set<string>(['bias']);
  // Where the name is only a noun, the choices of an action parameter are its verbs.
  const naming = signals.some(({ place }) => place === 'name') ? 'name' : 'choice';
  const named = worstAt(signals, naming);
  const described = worstAt(signals, 'main');
  features.add(`pair:${named}:${opening.length === 0 ? 'bare' : described}`);
  const stated = signals.filter(({ place }) => place === 'name' || place === 'main' || place === 'choice');
  const worstStated = CATEGORIES.findLast((category) => stated.some((signal) => signal.category === category));
  features.add(`stated:${worstStated ?? (opening.length === 0 ? 'bare' : 'none')}`);
  if (signals.length === 0) features.add(opening.length === 0 ? 'silent:bare' : 'silent:described');
  else if (signals.every(({ category }) => category === 'Read')) features.add('only-reads');
  const lead = described === 'none' ? named : described;
  for (const place of ['also', 'choice', 'choice-text', 'later', 'parameter'] as const) {
    const worst = worstAt(signals, place);
    if (worst !== 'none') features.add(`worst:${place}:${worst}`).add(`worst:${place}:${worst}:${lead === 'Read'}`);
  }
  for (const { place, category, firm, verb } of signals) {
    if (place === 'cue' || (place === 'later' && !firm)) continue;
    features.add(`${place}:${category}:${firm ? 'firm' : 'loose'}`);
    if (!verb || (place !== naming && place !== 'main') || (place === 'choice' && category !== named)) continue;
    features.add(`says:${category}`).add(`sense:${verb.sense}:${category}`).add(`verb=${verb.base}`);
  }
  for (const cue of context.cues.keys()) features.add(`cue:${cue}`);
  for (const topic of context.topics) features.add(lead === 'Read' ? `read-about:${topic}` : `about:${topic}`);
  for (const word of name.words) {
    features.add(WORD_PREFIX.name + word.base);
    if (word.topic) features.add(`named:${word.topic}`);
  }
  for (const word of opening) if (!word.grammar) features.add(WORD_PREFIX.description + word.base);
  for (const word of parameterWords) features.add(WORD_PREFIX.parameter + word.base);
  return features;
}
