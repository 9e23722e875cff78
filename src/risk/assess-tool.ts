import type { ToolDefinition } from '../model/observation.js';
import type { ToolRisk } from '../model/tool-record.js';
import type { Category } from '../model/vocabulary.js';
import { attacksFor } from './attacks/link.js';
import { findCapabilities } from './capabilities/find.js';
import { classify } from './category/classify.js';
import { explain } from './explanation/explain.js';
import { findFindings } from './findings/find.js';

/** An operator's word on one tool. */
export interface Correction {
  category?: Category;
  dismissed?: readonly string[];
}

/** The verdict on one definition. It depends on nothing else, so no other tool can make this one look milder. */
export function assessTool(tool: ToolDefinition, { category, dismissed = [] }: Correction = {}): ToolRisk {
  const found = classify(tool);
  const verdict = category ? { ...found, category, confidence: 1, undecidable: false } : found;
  const capabilities = findCapabilities(tool, verdict);
  const all = findFindings(tool, category === 'Read' ? verdict : found);
  const findings = all.length === 0 ? all : all.filter(({ rule }) => !dismissed.includes(rule));
  const { summary, rationale, mitigations } = explain(tool, verdict, capabilities);
  return {
    category: verdict.category,
    confidence: verdict.confidence,
    undecidable: verdict.undecidable,
    evidence: verdict.evidence,
    summary,
    rationale: category
      ? `The catalogue's operator set this category. The engine alone says ${found.category}.`
      : rationale,
    mitigations,
    capabilities,
    attacks: attacksFor({ category: verdict.category, capabilities, findings }),
    findings,
  };
}
