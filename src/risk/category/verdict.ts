import type { Evidence } from '../../model/tool-record.js';
import type { Category } from '../../model/vocabulary.js';

export interface Verdict {
  category: Category;
  /** To two decimals. */
  confidence: number;
  /** The definition leaves the category in doubt: the category is Write, and there is no evidence. */
  undecided: boolean;
  evidence: Evidence[];
  description: 'present' | 'missing' | 'cut-off';
  /** The verb behind the verdict, in its English base form, such as `delete`. */
  verb?: string;
  /** The model's chance for each of `CAPABILITIES`, from this tool alone. */
  reach: readonly number[];
}
