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

/** Adds the words, pairs of words and groups of words in a tool's name, description and parameters. */
export function addWording(features: number[], tool: ToolDefinition, description: string): void {
  const name = stemsOf(tool.name, 12);
  const text = stemsOf(description, MOST_WORDS);
  addWords(features, NAME, name);
  addWords(features, LEAD, name);
  addWords(features, LEAD, text.slice(0, LEAD_WORDS));
  addWords(features, TEXT, name);
  addWords(features, TEXT, text);
  addPairs(features, name);
  addPairs(features, text);

  const properties = tool.inputSchema?.properties;
  if (!isObject(properties)) return;
  // Sorted, since the order of keys must not matter. Past the first few, a parameter's groups still count.
  for (const [index, key] of Object.keys(properties).sort().entries()) {
    const stems = stemsOf(key, 4);
    if (index < MOST_PARAMETERS) features.push(stems.reduce(combine, PARAMETER));
    (index < MOST_PARAMETERS ? addWords : addGroups)(features, PART, stems);
    const schema = properties[key];
    if (isObject(schema) && typeof schema.description === 'string')
      addGroups(features, ABOUT, stemsOf(schema.description, 10));
  }
}

/** What one word alone shows the model. */
export function wordFeatures(word: string): number[] {
  const features: number[] = [];
  for (const place of [LEAD, TEXT]) addWords(features, place, stemsOf(word));
  return features;
}
