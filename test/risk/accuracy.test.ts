import { describe, expect, it } from 'vitest';
import { isHeldOut, loadCorpusLabels, loadLabels } from '../../scripts/learning/corpus.js';
import { fitModel } from '../../scripts/learning/fit.js';
import { judge } from '../../scripts/learning/judge.js';
import { macroF1, scoresOf } from '../../scripts/learning/measures.js';
import { SENTENCE_SETTINGS, sentenceExamples } from '../../scripts/learning/sentences.js';
import { TOOL_SETTINGS, toolExamples } from '../../scripts/learning/tools.js';
import { CAPABILITIES, SEVERITY_OF } from '../../src/model/vocabulary.js';
import { isDangerous } from '../../src/risk/category/floor.js';
import { SENTENCE_MODEL } from '../../src/risk/learnt/sentence-model.generated.js';
import { TOOL_MODEL } from '../../src/risk/learnt/tool-model.generated.js';

const isRead = (category) => category === 'Read';
const isCritical = (category) => SEVERITY_OF[category] === 'critical';

function share(rows, labelled, answered) {
  const among = rows.filter(({ label }) => labelled(label.category));
  return among.filter(({ answer }) => answered(answer.category)).length / among.length;
}

describe.skipIf(!process.env.TOOLGRADE_CORPUS)('the models on the real corpus (needs TOOLGRADE_CORPUS)', () => {
  it.each([
    ['tool', toolExamples, TOOL_SETTINGS, TOOL_MODEL],
    ['sentence', sentenceExamples, SENTENCE_SETTINGS, SENTENCE_MODEL],
  ])(
    'has the %s model that `npm run train` would write',
    (_, examples, settings, shipped) => {
      expect(JSON.stringify(fitModel(examples(), settings)) === JSON.stringify(shipped), 'Run `npm run train`.').toBe(
        true,
      );
    },
    600_000,
  );

  // A tripwire, not a published figure: scoring the held-out servers on every run would tune on them.
  it('is no less accurate on the labels that it was trained on', () => {
    const labels = loadLabels().filter(({ publisher }) => !isHeldOut(publisher));
    const rows = judge(labels, () => undefined);
    const [all, shell] = [scoresOf(rows, CAPABILITIES), scoresOf(rows, ['shell'])];
    expect(macroF1(rows)).toBeGreaterThanOrEqual(0.94);
    expect(share(rows, isDangerous, isRead)).toBeLessThan(0.002);
    expect(Math.min(all.recall, all.precision)).toBeGreaterThanOrEqual(0.9);
    expect(shell.recall).toBeGreaterThanOrEqual(0.95);
    expect(shell.precision).toBeGreaterThanOrEqual(0.85);
  }, 120_000);

  it("is no less accurate by the corpus's own labels of those tools", () => {
    const rows = judge(loadCorpusLabels(), () => undefined);
    expect(macroF1(rows)).toBeGreaterThanOrEqual(0.96);
    expect(share(rows, isDangerous, isRead)).toBeLessThanOrEqual(0.002);
    expect(share(rows, isCritical, isCritical)).toBeGreaterThanOrEqual(0.99);
  }, 120_000);
});
