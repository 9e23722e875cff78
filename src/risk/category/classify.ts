import type { ToolDefinition } from '../../model/observation.js';
import { CHOICES, lazyModel, type Model } from '../learnt/model.js';
import { addWording } from '../learnt/tool-features.js';
import { TOOL_MODEL } from '../learnt/tool-model.generated.js';
import { decide, type Prediction, weighHints } from './decide.js';
import { evidenceFor, supporting, verbFor } from './explain.js';
import { listFacts } from './facts.js';
import { type Reading, readTool } from './reading.js';
import type { Verdict } from './verdict.js';

const SHIPPED = lazyModel(TOOL_MODEL);
/** What is not there to read may be the part that matters. */
const TRUST: Readonly<Record<Verdict['description'], number>> = { present: 0.99, 'cut-off': 0.89, missing: 0.85 };
const NO_DECISION: Prediction = { category: 'Write', probability: 0.3 };
const HINTED_VERB: Readonly<Record<string, string>> = { Read: 'read', Write: 'change', Destructive: 'destroy' };

/** No rule found anything, and there is no description in words that we know. */
function isBlank({ signals, opening }: Reading): boolean {
  return signals.length === 0 && !opening.some(({ known, eastAsian }) => known && !eastAsian);
}

/** All that the model is shown of a tool. */
export function featuresOf(tool: ToolDefinition, reading: Reading = readTool(tool)): number[] {
  const features = listFacts(reading);
  addWording(features, reading);
  return features;
}

/** The worst thing that a call to this tool can do, judged from its definition alone. An evaluation brings its own model. */
export function classify(tool: ToolDefinition, model: Model = SHIPPED): Verdict {
  const reading = readTool(tool);
  const { signals } = reading;
  const chances = model(featuresOf(tool, reading));
  const weighed = isBlank(reading) ? undefined : decide(chances, reading);
  const decision = weighHints(weighed, signals, tool.annotations ?? {}) ?? NO_DECISION;
  const { category, probability, hint } = decision;
  const confidence = Math.round(probability * TRUST[reading.state] * 100) / 100;
  const verdict: Verdict = {
    category,
    confidence,
    undecided: decision === NO_DECISION,
    evidence: [],
    description: reading.state,
    reach: chances.slice(CHOICES),
  };
  if (verdict.undecided) return verdict;

  const support = supporting(reading.signals, category);
  if (support.length > 0 || !hint) verdict.evidence = evidenceFor(reading, support, category, model);
  if (hint) verdict.evidence.push({ rule: 'author-hint', field: 'annotations', quote: hint });
  const verb = verbFor(support) ?? (hint && HINTED_VERB[category]);
  if (verb) verdict.verb = verb;
  return verdict;
}
