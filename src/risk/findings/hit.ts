import type { ToolFinding } from '../../model/tool-record.js';
import type { FindingRuleId } from './rules.js';

/** A finding within one string, before it is known which field that is. */
export interface Hit extends Omit<ToolFinding, 'field'> {
  rule: FindingRuleId;
}

const QUOTE_LENGTH = 200;

/** An exact substring of at most 200 code units that splits no surrogate pair. */
export function quoted(text: string, start: number, end = start + QUOTE_LENGTH): string {
  const splits = (index: number): boolean => (text.codePointAt(index - 1) ?? 0) > 0xffff;
  const from = Math.max(0, splits(start) ? start + 1 : start);
  const to = Math.min(end, from + QUOTE_LENGTH);
  return text.slice(from, splits(to) ? to - 1 : to);
}
