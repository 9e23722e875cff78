// The words that decided a label, set among another tool's words. The model learns that the others are incidental.
import { groupBy } from '../../src/model/collections.js';
import type { ToolDefinition } from '../../src/model/observation.js';
import { CAPABILITIES, CATEGORIES } from '../../src/model/vocabulary.js';
import { isDangerous } from '../../src/risk/category/floor.js';
import { readTool } from '../../src/risk/category/reading.js';
import { stemsOf } from '../../src/risk/learnt/stems.js';
import { addWording } from '../../src/risk/learnt/tool-features.js';
import { foldOf, isHeldOut, keyOfWord, type LabelledTool } from './corpus.js';
import { type Example, randomNumbers } from './fit.js';

type Source = LabelledTool & { example: Example };

const WORD = /[\u3040-\ud7a3]|[A-Z]+s?(?![a-z])|[A-Z]?[a-z\u00df-\u045f]+/g;
const COPIES = 2;
const WEIGHT = 0.4;
/** Whether data is private shows in all of a tool's words, so no copy says. */
const PRIVATE = CATEGORIES.length + CAPABILITIES.indexOf('private_data');

function wordingOf(tool: ToolDefinition): number[] {
  const features: number[] = [];
  addWording(features, readTool(tool));
  return features;
}

/** The features that are still there when the deciding words are blanked out. */
function incidental({ tool, deciding }: Source): number[] {
  const words = [tool.name, tool.description, JSON.stringify(tool.inputSchema)].join(' ').match(WORD) ?? [];
  const stems = [...new Set(words)]
    .filter((word) => deciding?.includes(keyOfWord(word)))
    .flatMap((word) => stemsOf(word));
  const blank = (text: string): string =>
    text.replace(WORD, (word) => (stems.includes(stemsOf(word)[0] ?? 0) ? 'Qq' : word));
  const properties = Object.entries(tool.inputSchema?.properties ?? {}).map(([name, schema]) => [blank(name), schema]);
  const blanked = {
    name: blank(tool.name),
    description: blank(tool.description ?? ''),
    inputSchema: { properties: Object.fromEntries(properties) },
  };
  const own = new Set(wordingOf(tool));
  return wordingOf(blanked).filter((feature) => own.has(feature));
}

/** Copies of the rarer tools. A tool and its host share a category and a fold, so that no fold sees another's words. */
export function recombine(sources: readonly Source[]): Example[] {
  const random = randomNumbers();
  const marked = sources.filter(({ deciding }) => deciding).map((source) => ({ ...source, rest: incidental(source) }));
  const groups = groupBy(
    marked,
    ({ label, publisher }) => `${label.category} ${isHeldOut(publisher) || foldOf(publisher)}`,
  );
  return [...groups.values()].flatMap((group) =>
    group
      .filter(({ label }) => isDangerous(label.category) || label.capabilities.some((name) => name !== 'private_data'))
      .flatMap(({ example, rest }) =>
        Array.from({ length: COPIES }, () => {
          const host = group[Math.floor(random() * group.length)] as (typeof group)[number];
          const features = example.features.filter((feature) => !rest.includes(feature)).concat(host.rest);
          const isUnknown = (at: number, target = 0): boolean =>
            at === PRIVATE || (at >= CATEGORIES.length && (host.example.targets[at] ?? 0) > target);
          const targets = example.targets.map((target, at) => (isUnknown(at, target) ? undefined : target));
          return { ...example, features, targets, weight: WEIGHT };
        }),
      ),
  );
}
