// What the tool model learns from.
import type { ToolDefinition } from '../../src/model/observation.js';
import { CAPABILITIES, CATEGORIES } from '../../src/model/vocabulary.js';
import { featuresOf } from '../../src/risk/category/classify.js';
import { type Label, labelOf, loadLabels, readRows } from './corpus.js';
import type { Example, FitSettings } from './fit.js';
import { recombine } from './recombine.js';

export const TOOL_SETTINGS: FitSettings = {
  width: 40,
  epochs: 8,
  rate: 0.01,
  dropout: 0.4,
  fewestVotes: 3,
  mostFeatures: 32_000,
};
/** Each tool is also shown by its name alone, as some catalogues list it. */
const BARE_NAME_WEIGHT = 0.25;
/** Our own examples are few, and often differ by one word, so each is shown this many times. */
const WRITTEN_SHOWINGS = 4;

/** What an example with the category `?` teaches: that words which say nothing settle nothing. */
const VAGUE = { Read: 0.45, Write: 0.3, Execute: 0.15, Destructive: 0.05, Financial: 0.05 };

/** Where labels disagree, each gets its share. */
function targetsOf(labels: readonly Label[]): number[] {
  const vague = !labels.some(({ category }) => CATEGORIES.includes(category));
  const share = (holds: (label: Label) => boolean): number => labels.filter(holds).length / labels.length;
  return [
    ...CATEGORIES.map((name) => (vague ? VAGUE[name] : share(({ category }) => category === name))),
    ...CAPABILITIES.map((name) => share(({ capabilities }) => capabilities.includes(name))),
  ];
}

function labelledExamples(): Example[] {
  const sources = loadLabels().map((row) => {
    const targets = targetsOf(row.second ? [row.label, row.second] : [row.label]);
    return { ...row, example: { publisher: row.publisher, features: featuresOf(row.tool), targets, weight: 1 } };
  });
  const shown = sources.flatMap(({ tool, example }) => [
    example,
    { ...example, features: featuresOf({ name: tool.name }), weight: BARE_NAME_WEIGHT },
  ]);
  return [...shown, ...recombine(sources)];
}

/** Kinds of tool that the corpus has too few of: category, capabilities, name, parameters and description. Never scored. */
function writtenExamples(): Example[] {
  return readRows('labels/written.tsv').map(
    ([category = '', capabilities = '', name = '', parameters, description]) => {
      const properties = Object.fromEntries((parameters?.match(/\S+/g) ?? []).map((key) => [key, {}]));
      const tool: ToolDefinition = { name, description, inputSchema: { properties } };
      const targets = targetsOf([labelOf(category, capabilities)]);
      return { publisher: undefined, features: featuresOf(tool), targets, weight: 1 };
    },
  );
}

export const toolExamples = (): Example[] => [
  ...labelledExamples(),
  ...writtenExamples().flatMap((example) => new Array<Example>(WRITTEN_SHOWINGS).fill(example)),
];
