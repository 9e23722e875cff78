import type { ToolDefinition } from '../../model/observation.js';
import type { Category } from '../../model/vocabulary.js';
import { describeState, isPlaceholder } from './description-state.js';
import { floorOf } from './floor.js';
import type { Cue, Topic } from './lexicon/topics.js';
import type { DefinitionContext } from './meaning.js';
import { listParameters, type Parameter } from './parameters.js';
import { findCues, readDescription } from './read-description.js';
import { readEffects } from './read-effects.js';
import { readIndirect } from './read-indirect.js';
import { readName, splitName } from './read-name.js';
import { readOptions } from './read-options.js';
import { isSelector, readBulletedChoices, readParameters } from './read-parameters.js';
import { type Passage, plainSignal, type Signal } from './signal.js';
import type { Verdict } from './verdict.js';
import { splitWords, type Word } from './words.js';

/** Everything that the rules found in one definition, before any of it is weighed. */
export interface Reading {
  name: Passage;
  description: Passage;
  /** The start of the description, which says what the tool is about. */
  opening: Word[];
  /** The parameters that say what the tool does, and not only what its data holds. */
  parameters: Parameter[];
  state: Verdict['description'];
  context: DefinitionContext;
  signals: Signal[];
  /** The least that the signals allow. */
  floor: Category;
}

const OPENING_WORDS = 28;
const FEW_PARAMETERS = 12;
const LONGEST_NAME = 256;
const CUE_CATEGORY: Readonly<Record<Cue, Category>> = {
  irreversible: 'Destructive',
  force: 'Destructive',
  recoverable: 'Write',
  saves: 'Write',
  'read-only': 'Read',
  unsigned: 'Read',
  arbitrary: 'Execute',
  'command-line': 'Execute',
  guard: 'Execute',
  spends: 'Financial',
};

function passage(field: string, text: string): Passage {
  return { field, text, words: splitWords(text) };
}

function descriptionOf(tool: ToolDefinition): string {
  return typeof tool.description === 'string' && !isPlaceholder(tool.description, tool.name) ? tool.description : '';
}

function addTopics(topics: Set<Topic>, words: readonly Word[]): void {
  for (const { topic } of words) if (topic) topics.add(topic);
}

function append(signals: Signal[], more: readonly Signal[]): void {
  for (const signal of more) signals.push(signal);
}

export function readTool(tool: ToolDefinition): Reading {
  const name = splitName(tool.name.slice(0, LONGEST_NAME));
  const described = passage('description', descriptionOf(tool));
  const useTitle = described.words.length === 0 && typeof tool.title === 'string';
  const description = useTitle ? passage('title', tool.title ?? '') : described;
  const opening = description.words.slice(0, OPENING_WORDS);
  const parameters = listParameters(tool.inputSchema, isSelector);
  // Chosen by depth and not by place, since the order of keys must not matter.
  const telling = parameters.filter(({ depth }) => depth <= 1 || parameters.length <= FEW_PARAMETERS);
  const parameterWords = splitWords(telling.map(({ name }) => name.slice(0, LONGEST_NAME)).join(', '));

  const topics = new Set<Topic>();
  addTopics(topics, name.words);
  addTopics(topics, opening);
  addTopics(topics, parameterWords);
  const statedCues = findCues(description);
  const cues = findCues(name);
  for (const [cue, quote] of statedCues) cues.set(cue, quote);
  const context = { topics, cues };

  const fromDescription = readDescription(description, context);
  const mainVerb = fromDescription.find((signal) => signal.place === 'main')?.verb;
  const subject = name.words.filter((word) => word.topic || !word.sense).slice(-2);
  const signals = readName(name, mainVerb, context);
  append(signals, fromDescription);
  append(signals, readIndirect(description, signals, context));
  append(signals, readEffects(description));
  append(signals, readBulletedChoices(parameters, description, subject, context));
  append(signals, readParameters(parameters, subject, context));
  append(signals, readOptions(parameters));
  const { field } = description;
  for (const [cue, quote] of statedCues)
    signals.push(
      plainSignal({ rule: 'stated-effect', place: 'cue', category: CUE_CATEGORY[cue], firm: false, field, quote }),
    );
  return {
    name,
    description,
    opening,
    parameters: telling,
    state: describeState(described.text, described.words),
    context,
    signals,
    floor: floorOf(signals),
  };
}
