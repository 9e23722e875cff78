import type { Reading } from '../category/reading.js';
import { HashIndex } from '../hash-index.js';
import { combine, hashOf, stemsOf } from './stems.js';
import { WORD_GROUPS } from './word-groups.js';

/** Where a word stands. The lead is the name and the first few words, which say what the tool does. */
const [NAME, LEAD, TEXT] = [hashOf('name'), hashOf('lead'), hashOf('text')];
const [PARAMETER, PART, ABOUT] = [hashOf('parameter'), hashOf('part'), hashOf('about')];
const [LAST_PART, LIST] = [hashOf('last part'), hashOf('list')];

const LEAD_WORDS = 7;
/** Past this many words, a description is mostly examples. */
const MOST_WORDS = 50;
/** With more parameters than this, most are settings, and only their groups count. */
const MOST_PARAMETERS = 20;

/** For a word or a pair, its groups. The first word of a pair is a key too, so that few pairs are looked up. */
const GROUPS_OF = new Map<number, number[]>();
for (const [group, list] of Object.entries(WORD_GROUPS)) {
  for (const stems of list.split(/\s+/).map((entry) => stemsOf(entry, 2))) {
    const [first = 0, key] = [stems[0], stems.reduce(combine)];
    GROUPS_OF.set(first, GROUPS_OF.get(first) ?? []);
    GROUPS_OF.set(key, [...(GROUPS_OF.get(key) ?? []), hashOf(`#${group}`)]);
  }
}

const [GROUPED, GROUPS] = [new HashIndex([...GROUPS_OF.keys()]), [...GROUPS_OF.values()]];

function addGroups(features: number[], place: number, stems: readonly number[]): void {
  for (let at = 0; at < stems.length; at++) {
    const alone = GROUPED.placeOf(stems[at] as number);
    if (alone < 0) continue;
    for (const group of GROUPS[alone] as number[]) features.push(combine(place, group));
    const paired = at + 1 < stems.length ? GROUPED.placeOf(combine(stems[at] as number, stems[at + 1] as number)) : -1;
    if (paired >= 0) for (const group of GROUPS[paired] as number[]) features.push(combine(place, group));
  }
}

function addWords(features: number[], place: number, stems: readonly number[]): void {
  for (const stem of stems) features.push(combine(place, stem));
  addGroups(features, place, stems);
}

function addPairs(features: number[], stems: readonly number[]): void {
  for (let at = 1; at < stems.length; at++) features.push(combine(stems[at - 1] as number, stems[at] as number));
}

/** Adds the words, pairs of words and groups of words in a tool's name, description and parameters. */
export function addWording(features: number[], reading: Reading): void {
  const name = stemsOf(reading.name.text, 12);
  const text = stemsOf(reading.description.text, MOST_WORDS);
  addWords(features, NAME, name);
  addWords(features, LEAD, name);
  addWords(features, LEAD, text.slice(0, LEAD_WORDS));
  addWords(features, TEXT, name);
  addWords(features, TEXT, text);
  addPairs(features, name);
  addPairs(features, text);

  const few = reading.parameters.length <= MOST_PARAMETERS;
  for (const { name: key, depth, own } of reading.parameters) {
    const stems = stemsOf(key, 4);
    const { description, type } = own;
    if (typeof description === 'string') addGroups(features, ABOUT, stemsOf(description, 10));
    (few ? addWords : addGroups)(features, PART, stems);
    if (!few) continue;
    const last = stems.at(-1) ?? 0;
    features.push(stems.reduce(combine, PARAMETER), combine(LAST_PART, last));
    if (type === 'array' && depth === 0) features.push(LIST, combine(LIST, last));
  }
}

/** What one word alone shows the model. */
export function wordFeatures(word: string): number[] {
  const features: number[] = [];
  for (const place of [LEAD, TEXT]) addWords(features, place, stemsOf(word));
  return features;
}
