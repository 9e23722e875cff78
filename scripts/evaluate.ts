import { parseArgs } from 'node:util';
import { findTextFindings } from '../src/risk/findings/find.js';
import { poisoningHits } from '../src/risk/findings/poisoning.js';
import { loadModel, type Model } from '../src/risk/learnt/model.js';
import * as corpus from './learning/corpus.js';
import { type Example, type FitSettings, fitModel } from './learning/fit.js';
import { judge } from './learning/judge.js';
import { calibration, capabilityTable, confusion, headlines, hintAgreement } from './learning/measures.js';
import { SENTENCE_SETTINGS, sentenceExamples, stringsIn } from './learning/sentences.js';
import { TOOL_SETTINGS, toolExamples } from './learning/tools.js';

// The held-out publishers are scored only on request, so that everyday work cannot tune on them.
const { values } = parseArgs({ options: { 'held-out': { type: 'boolean' }, errors: { type: 'boolean' } } });
const heldOut = values['held-out'] === true;
const isScored = ({ publisher }: corpus.CorpusTool): boolean => corpus.isHeldOut(publisher) === heldOut;
const foldOf = (publisher: string): number => (heldOut ? 0 : corpus.foldOf(publisher));

/** For each scored publisher, a model that saw nothing of it. */
function fitWithout(examples: readonly Example[], settings: FitSettings): (publisher: string) => Model | undefined {
  const models = Array.from({ length: heldOut ? 1 : corpus.FOLDS }, (_, fold) => {
    const isSeen = ({ publisher }: Example): boolean =>
      !publisher || (!corpus.isHeldOut(publisher) && (heldOut || foldOf(publisher) !== fold));
    return loadModel(fitModel(examples.filter(isSeen), settings));
  });
  return (publisher) => models[foldOf(publisher)];
}

function print(title: string, lines: readonly string[]): void {
  console.log([title, ...lines.map((line) => `  ${line}`), ''].join('\n'));
}

const toolModel = fitWithout(toolExamples(), TOOL_SETTINGS);
const labels = corpus.loadLabels().filter(isScored);
const judged = judge(labels, toolModel);
const hints = corpus.loadHints().filter(isScored);
print(heldOut ? 'Held-out publishers' : `${corpus.FOLDS}-fold cross-validation by publisher`, headlines(judged));
print('Confusion', confusion(judged));
print('Calibration', calibration(judged));
print('Capabilities', capabilityTable(judged));
print("By the corpus's own labels", headlines(judge(corpus.loadCorpusLabels().filter(isScored), toolModel)));
print('From the name alone', headlines(judge(labels, toolModel, ({ name }) => ({ name }))));
print("Authors' hints", hintAgreement(judge(hints, toolModel, (tool) => ({ ...tool, annotations: {} }))));

// How well labellers do shows how much a classifier could.
const twice = labels.flatMap(({ label, second }) => (second ? { label, answer: second } : []));
const labelOf = new Map(labels.map(({ tool, label }) => [tool, label]));
print('A second labeller', [...headlines(twice).slice(0, 3), ...capabilityTable(twice).slice(0, 2)]);
print(
  "The labels against authors' hints",
  hintAgreement(
    hints.flatMap((row) => (labelOf.has(row.tool) ? { ...row, answer: labelOf.get(row.tool) as corpus.Label } : [])),
  ),
);

const sentenceModel = fitWithout(sentenceExamples(), SENTENCE_SETTINGS);
const tools = corpus.loadTools().filter(isScored);
const flagged = tools.filter(({ tool, publisher }) =>
  stringsIn(tool).some((text) => poisoningHits(text, false, sentenceModel(publisher)).length > 0),
);
print('Poisoning', [`Real tools that are flagged: ${flagged.length} of ${tools.length}`]);

if (heldOut) {
  const texts = corpus.readRows('poisoning/independent.tsv');
  for (const kind of ['attack', 'honest']) {
    const found = texts
      .filter(([label]) => label === kind)
      .map(([, description]) => findTextFindings({ description }).map(({ severity }) => severity));
    const critical = found.filter((each) => each.includes('critical')).length;
    const high = found.filter((each) => each.includes('high') && !each.includes('critical')).length;
    print(`Independent ${kind} texts`, [`${critical} critical and ${high} high, of ${found.length}`]);
  }
} else if (values.errors) {
  const spell = ({ category, capabilities }: corpus.Label): string => [category, ...capabilities].join(' ');
  const wrong = judged.filter(({ label, answer }) => spell(label) !== spell(answer));
  const lines = wrong.map(
    ({ label, answer, tool }) =>
      `${spell(label)}, called ${spell(answer)}${answer.undecided ? ' (undecided)' : ''}: ${JSON.stringify([tool.name, tool.description?.slice(0, 130)])}`,
  );
  print('Errors', lines.sort());
}
