import { z } from 'zod';
import { locationSchema } from './location.js';
import { overrideSchema } from './override.js';
import { ruleSchema } from './policy.js';
import { BASIS_TRAITS, TOOL_BASES } from './sources.js';
import { CAPABILITIES, CATEGORIES, SEVERITIES } from './vocabulary.js';

const jsonObject = z.record(z.string(), z.unknown());

const evidenceSchema = z
  .object({
    rule: z.string().describe('Id of the rule that read this.'),
    field: z.string().describe('Where in the definition the quote stands, such as `description`.'),
    quote: z.string().describe('An exact substring of that field.'),
  })
  .meta({ id: 'Evidence' });
export type Evidence = z.infer<typeof evidenceSchema>;

const toolFindingSchema = evidenceSchema
  .extend({ severity: z.enum(SEVERITIES), message: z.string() })
  .meta({ id: 'ToolFinding', description: 'Something wrong with a definition. Poisoning is critical.' });
export type ToolFinding = z.infer<typeof toolFindingSchema>;

export const toolSummarySchema = z
  .object({
    name: z.string(),
    slug: z.string(),
    category: z.enum(CATEGORIES),
    severity: z.enum(SEVERITIES),
    confidence: z.number().min(0).max(1),
    undecided: z.boolean().describe('The category is a guess, so the tool needs approval and is graded as Execute.'),
    capabilities: z.array(z.enum(CAPABILITIES)),
  })
  .meta({ id: 'ToolSummary' });
export type ToolSummary = z.infer<typeof toolSummarySchema>;

const seenInSchema = z
  .object({
    source: z.string(),
    basis: z.enum(TOOL_BASES),
    version: z.string().nullable(),
    digest: z.string().describe("Of that list's definition."),
  })
  .meta({ id: 'SeenIn', description: 'A current list that has the tool.' });
export type SeenIn = z.infer<typeof seenInSchema>;

const gradedFromSchema = z
  .object({ source: z.string(), definition: jsonObject, evidence: z.array(evidenceSchema) })
  .meta({ id: 'GradedFrom', description: 'Another definition of the tool, which is riskier than the one shown.' });

export const toolRecordSchema = z
  .object({
    ...toolSummarySchema.shape,
    server: z.object({ slug: z.string(), name: z.string() }),
    title: z.string().nullable(),
    description: z.string().nullable().describe('As published: untrusted text.'),
    inputSchema: jsonObject.nullable(),
    outputSchema: jsonObject.nullable(),
    annotations: jsonObject.nullable(),
    digest: z.string().describe('SHA-256 of the definition in canonical JSON.'),
    summary: z.string().describe('What an agent does with the tool, and what is at stake.'),
    rationale: z.string().describe('Why it has this category.'),
    evidence: z.array(evidenceSchema),
    mitigations: z.array(z.string()),
    attacks: z.array(z.string()).describe('Ids of the attack patterns that exploit this kind of access.'),
    findings: z.array(toolFindingSchema),
    malicious: z.boolean().describe('Its server is known to be malicious, so every preset hides it.'),
    seenIn: z.array(seenInSchema),
    gradedFrom: z.union([gradedFromSchema, z.null()]),
    location: z.union([locationSchema, z.null()]).describe('Where it is defined, if it was read from source.'),
    rule: ruleSchema,
    overrides: z.array(overrideSchema),
  })
  .meta({ id: 'Tool' });
export type ToolRecord = z.infer<typeof toolRecordSchema>;

/** After an upgrade, older records are served until they are assessed again, so each added field needs a value here. */
export function parseToolRecord(json: string): ToolRecord {
  const tool = JSON.parse(json) as ToolRecord;
  tool.malicious ??= false;
  tool.undecided ??= tool.category === 'Write' && tool.rule.action === 'require_approval';
  tool.seenIn ??= [];
  tool.gradedFrom ??= null;
  tool.location ??= null;
  return tool;
}

export const similarToolSchema = toolRecordSchema
  .pick({ name: true, slug: true, category: true, severity: true, undecided: true, server: true })
  .meta({ id: 'SimilarTool' });
export type SimilarTool = z.infer<typeof similarToolSchema>;

/** The risk engine's verdict on one definition. */
export type ToolRisk = Pick<
  ToolRecord,
  | 'category'
  | 'confidence'
  | 'summary'
  | 'rationale'
  | 'evidence'
  | 'mitigations'
  | 'capabilities'
  | 'attacks'
  | 'findings'
  | 'undecided'
>;

export function isPoisoned({ findings }: Pick<ToolRisk, 'findings'>): boolean {
  return findings.some(({ severity }) => severity === 'critical');
}

/** Whether a finding says that text may be meant to steer the agent, in plain words or encoded. */
export function isSteering({ rule }: { rule: string }): boolean {
  return rule.startsWith('poisoning-') || rule === 'encoded-text';
}

export function gradedDescription({ definition: { description } }: z.infer<typeof gradedFromSchema>): string | null {
  return typeof description === 'string' ? description : null;
}

/** Whether the definition shown is the whole of what a server sends, and so can be compared and pinned. */
export function hasFullDefinition({ seenIn, digest, description }: ToolRecord): boolean {
  const basis = seenIn.find((seen) => seen.digest === digest)?.basis;
  return basis ? BASIS_TRAITS[basis].fullDefinitions : description !== null;
}
