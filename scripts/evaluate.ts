import { parseArgs } from 'node:util';
import type { ToolDefinition } from '../src/model/observation.js';
import { classify, classifyWith } from '../src/risk/category/classify.js';
import { indexWeights } from '../src/risk/category/model.js';
import type { Verdict } from '../src/risk/category/verdict.js';
import { FOLDS, foldOf, isHeldOut, loadCorpus } from './labels/corpus.js';
import { fitWeights } from './labels/fit.js';
import { calibration, confusion, headlines, hintAgreement } from './labels/measures.js';

// The held-out servers are scored only on request, so that everyday work cannot tune on them.
const { values } = parseArgs({ options: { 'held-out': { type: 'boolean' }, errors: { type: 'boolean' } } });
const heldOut = values['held-out'] === true;
const corpus = loadCorpus();
const labelled = corpus.labelled.filter(({ server }) => isHeldOut(server) === heldOut);
const hinted = corpus.hinted.filter(({ server }) => isHeldOut(server) === heldOut);
const training = [...labelled, ...corpus.hardCases];
const folds = heldOut
  ? []
  : Array.from({ length: FOLDS }, (_, fold) =>
      indexWeights(fitWeights(training.filter(({ server }) => foldOf(server) !== fold))),
    );

function judge(server: string, tool: ToolDefinition): Verdict {
  const weights = folds[foldOf(server)];
  return weights ? classifyWith(tool, weights) : classify(tool);
}

function print(title: string, lines: readonly string[]): void {
  console.log([title, ...lines.map((line) => `  ${line}`), ''].join('\n'));
}

const judged = labelled.map((row) => ({ ...row, verdict: judge(row.server, row.tool) }));
const method = heldOut
  ? 'Held-out servers, with the committed weights'
  : `${FOLDS}-fold cross-validation by server (the rules were tuned on these; --held-out scores the rest)`;
print(`${method}: ${judged.length} model-labelled tools`, headlines(judged));
print('Confusion', confusion(judged));
print('Calibration (target: 97% right at 0.9 or more)', calibration(judged));
print(
  'From the name alone',
  headlines(labelled.map((row) => ({ ...row, verdict: judge(row.server, { name: row.tool.name }) }))),
);
print(
  "Authors' hints, hidden from the classifier",
  hintAgreement(hinted.map((row) => ({ ...row, verdict: judge(row.server, { ...row.tool, annotations: {} }) }))),
);
if (values.errors) {
  const wrong = judged.filter(({ category, verdict }) => category !== verdict.category);
  const lines = wrong.map(
    ({ category, verdict, tool }) =>
      `${category} called ${verdict.category} ${verdict.confidence} ${JSON.stringify([tool.name, tool.description?.slice(0, 130)])}`,
  );
  print('Errors', lines.sort());
}
