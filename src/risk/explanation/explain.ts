import type { ToolDefinition } from '../../model/observation.js';
import type { ToolRisk } from '../../model/tool-record.js';
import type { Capability, Category } from '../../model/vocabulary.js';
import type { Verdict } from '../category/verdict.js';
import { describeReach, describeStake, describeUndoing } from './consequences.js';
import { type CallEffect, findEffect } from './effect.js';
import { describeGrounds } from './grounds.js';
import { READING_VERBS } from './lexicon.js';
import { listMitigations } from './mitigations.js';
import { quote } from './quote.js';

export type Explanation = Pick<ToolRisk, 'summary' | 'rationale' | 'mitigations'>;

const GENERAL_DEEDS: Readonly<Record<Category, string>> = {
  Read: 'get information',
  Write: 'create, change or send something',
  Execute: 'run or control something',
  Destructive: 'destroy data or resources',
  Financial: 'move or commit money or assets',
};

const UNDESCRIBED = 'It has no description, which lowers confidence.';
const BY_NAME = 'The verdict rests on its name, which lowers confidence.';
const DOUBTS: Readonly<Record<Verdict['description'], string | undefined>> = {
  present: undefined,
  missing: UNDESCRIBED,
  'cut-off': 'Its description is cut off, which lowers confidence.',
};

function describeDeed(tool: ToolDefinition, verdict: Verdict, effect: CallEffect | undefined): string {
  // The tool returns a thing; the agent gets it.
  const deed = effect && `Lets an agent ${effect.verbs.replace(/^(?:return|provide)$/, 'get')} ${effect.object}`;
  // Where no other verb gave the verdict, the description's own may well be a way of running or paying.
  const runsOrPays = verdict.category === 'Execute' || verdict.category === 'Financial';
  const isWhole = effect?.explains || (runsOrPays && !verdict.verb && !READING_VERBS.has(effect?.verbs ?? ''));
  if (deed) return isWhole ? `${deed}.` : `${deed}, which can ${GENERAL_DEEDS[verdict.category]}.`;
  if (verdict.undecided) return 'Does not make clear what it does, so a call could do anything.';
  const name = quote(tool.name);
  return `Lets an agent ${name ? `use ${name} to ` : ''}${GENERAL_DEEDS[verdict.category]}.`;
}

/** The description shown may have said too little to count, or come from another list than the one that was graded. */
export function rationaleUnder(description: string | undefined, rationale: string): string {
  return description?.trim() ? rationale.replace(UNDESCRIBED, BY_NAME) : rationale;
}

/** Puts a verdict into our own words. Of the tool's text, only a few plain words ever enter them. */
export function explain(tool: ToolDefinition, verdict: Verdict, capabilities: readonly Capability[]): Explanation {
  const given = typeof tool.description === 'string' ? tool.description : '';
  const description = verdict.description === 'missing' ? '' : given;
  const effect = findEffect(tool, description, verdict);
  // What is removed is the object, but what is controlled is often told only by the name, as in `browser_click`.
  const target = effect && verdict.category !== 'Execute' ? effect.object : `${tool.name} ${effect?.object ?? ''}`;
  const summary = [describeDeed(tool, verdict, effect), describeStake(target, description, verdict, capabilities)];
  const rationale = [
    ...describeGrounds(tool, verdict),
    describeUndoing(description, verdict),
    describeReach(description, verdict.category, capabilities),
    DOUBTS[verdict.description],
  ];
  return {
    summary: summary.filter(Boolean).join(' '),
    rationale: rationaleUnder(given, rationale.filter(Boolean).join(' ')),
    mitigations: listMitigations({
      tool,
      description,
      verdict,
      capabilities,
      object: effect?.explains ? effect.object : undefined,
    }),
  };
}
