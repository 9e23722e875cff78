import { isObject } from '../../model/json.js';
import type { ToolDefinition } from '../../model/observation.js';
import { combine, hashOf, stemsOf } from './stems.js';
import { WORD_GROUPS } from './word-groups.js';

/** Where a word stands. The lead is the name and the first few words, which say what the tool does. */
const [NAME, LEAD, TEXT] = [hashOf('name'), hashOf('lead'), hashOf('text')];
const [PARAMETER, PART, ABOUT] = [hashOf('parameter'), hashOf('part'), hashOf('about')];

const LEAD_WORDS = 7;
/** Past this many words, a description is mostly examples. */
const MOST_WORDS = 40;
const MOST_PARAMETERS = 16;
const LONGEST_TEXT = 600;

/** For a word or a pair, its groups. The first word of a pair is a key too, so that few pairs are looked up. */
const GROUPS_OF = new Map<number, number[]>();
for (const [group, list] of Object.entries(WORD_GROUPS)) {
  for (const stems of list.split(/\s+/).map((entry) => stemsOf(entry, 2))) {
    const [first = 0, key] = [stems[0], stems.reduce(combine)];
    GROUPS_OF.set(first, GROUPS_OF.get(first) ?? []);
    GROUPS_OF.set(key, [...(GROUPS_OF.get(key) ?? []), hashOf(`#${group}`)]);
  }
}

function addGroups(features: number[], place: number, stems: readonly number[]): void {
  for (let at = 0; at < stems.length; at++) {
    const alone = GROUPS_OF.get(stems[at] as number);
    if (!alone) continue;
    const paired = at + 1 < stems.length && GROUPS_OF.get(combine(stems[at] as number, stems[at + 1] as number));
    for (const group of paired ? [...alone, ...paired] : alone) features.push(combine(place, group));
  }
}

function addWords(features: number[], place: number, stems: readonly number[]): void {
  for (const stem of stems) features.push(combine(place, stem));
  addGroups(features, place, stems);
}

function addPairs(features: number[], stems: readonly number[]): void {
  for (let at = 1; at < stems.length; at++) features.push(combine(stems[at - 1] as number, stems[at] as number));
}

const firstStems = (text: string, most: number): number[] => stemsOf(text.slice(0, LONGEST_TEXT), most);

/** Adds the words, pairs of words and groups of words in a tool's name, description and parameters. */
export function addWording(features: number[], tool: ToolDefinition, description: string): void {
  const name = firstStems(tool.name, 12);
  const text = firstStems(description, MOST_WORDS);
  addWords(features, NAME, name);
  addWords(features, LEAD, name);
  addWords(features, LEAD, text.slice(0, LEAD_WORDS));
  addWords(features, TEXT, name);
  addWords(features, TEXT, text);
  addPairs(features, name);
  addPairs(features, text);

  const properties = tool.inputSchema?.properties;
  if (!isObject(properties)) return;
  const keys = Object.keys(properties);
  // Sorted, since a database may store a schema's keys in another order.
  for (const key of keys.length > MOST_PARAMETERS ? keys.sort().slice(0, MOST_PARAMETERS) : keys) {
    const stems = firstStems(key, 4);
    features.push(stems.reduce(combine, PARAMETER));
    addWords(features, PART, stems);
    const schema = properties[key];
    if (isObject(schema) && typeof schema.description === 'string')
      addGroups(features, ABOUT, firstStems(schema.description, 10));
  }
}

/** What one word alone shows the model. */
export function wordFeatures(word: string): number[] {
  const features: number[] = [];
  for (const place of [LEAD, TEXT]) addWords(features, place, stemsOf(word));
  return features;
}
