import type { Category } from '../../../model/vocabulary.js';
import type { Cue, Topic } from '../lexicon/topics.js';
import type { VerbSense } from '../lexicon/verbs.js';

/** What the rest of the definition is about. */
export interface DefinitionContext {
  topics: ReadonlySet<Topic>;
  cues: ReadonlyMap<Cue, string>;
}

export interface Meaning {
  category: Category;
  /** The phrase can hardly mean anything else. */
  firm: boolean;
}

/** A verb and its object. */
export interface VerbPhrase extends DefinitionContext {
  verb: string;
  sense: VerbSense;
  /** The object's last noun: a "payment report" is a report. */
  noun: string;
  /** The topic of that noun. */
  head: Topic | undefined;
  names(topic: Topic): boolean;
  mentions(words: ReadonlySet<string>): boolean;
}

export const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));
export const firm = (category: Category): Meaning => ({ category, firm: true });
export const loose = (category: Category): Meaning => ({ category, firm: false });
