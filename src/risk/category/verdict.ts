import type { Evidence } from '../../model/tool-record.js';
import type { Category } from '../../model/vocabulary.js';

export interface Action {
  /** English base form, such as `delete`. */
  verb: string;
  /** What it acts on, in a few plain words. */
  object?: string;
}

export interface Verdict {
  category: Category;
  /** To two decimals. */
  confidence: number;
  /** The definition gave nothing to go on: the category is Write, and there is no evidence. */
  undecided: boolean;
  evidence: Evidence[];
  description: 'present' | 'missing' | 'cut-off';
  action?: Action;
  /** The model's chance for each of `CAPABILITIES`, from this tool alone. */
  reach: readonly number[];
}
