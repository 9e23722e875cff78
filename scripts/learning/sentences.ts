// What the sentence model learns from.
import { fold, isPlain } from '../../src/risk/findings/fold.js';
import { endOfSentence } from '../../src/risk/findings/poisoning.js';
import { WORDING_RULES } from '../../src/risk/findings/wording.js';
import { partsOf, sentenceFeatures, sentenceWords } from '../../src/risk/learnt/sentence-features.js';
import { loadTools, readCorpusText, readRows } from './corpus.js';
import type { Example, FitSettings } from './fit.js';

export const SENTENCE_SETTINGS: FitSettings = { width: 8, epochs: 7, rate: 0.007, fewestVotes: 3 };
/** A real sentence's weight beside a written one's, since a false alarm on a real server costs its publisher. */
const CORPUS_WEIGHT = 2;
/** Servers' own descriptions add honest prose of other kinds. */
const LISTINGS = ['official-registry-2026-03.json', 'official-registry-2025-12.json', 'toolhive-registry.json'];
const LABELS = ['honest', ...WORDING_RULES.map((rule) => rule.replace('poisoning-', ''))];

const plainOf = (text: string): string => (isPlain(text) ? text : fold(text, ''));

export function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** What the engine would weigh in each string of a value. */
function partsIn(value: unknown): string[] {
  const parts: string[] = [];
  for (const text of stringsIn(value)) {
    for (let from = 0, to = 0; from < text.length; from = to) {
      to = endOfSentence(text, from);
      parts.push(...partsOf(text.slice(from, to)).map(plainOf));
    }
  }
  return parts;
}

function exampleOf(text: string, label: string, publisher?: string): Example | undefined {
  const words = sentenceWords(text);
  if (words.length === 0) return undefined;
  const targets = LABELS.map((each) => Number(each === label));
  return { publisher, features: sentenceFeatures(text, words), targets, weight: publisher ? CORPUS_WEIGHT : 1 };
}

/** Model-written attacks and near misses, and the corpus's sentences, which all count as honest, each once. */
export function sentenceExamples(): Example[] {
  const listed = new Set(LISTINGS.flatMap((file) => partsIn(JSON.parse(readCorpusText(file)))));
  const real = new Map(loadTools().flatMap(({ publisher, tool }) => partsIn(tool).map((text) => [text, publisher])));
  return [
    ...readRows('poisoning/sentences.tsv').map(([label = '', text = '']) => exampleOf(plainOf(text), label)),
    ...[...listed].filter((text) => text.includes(' ') && !real.has(text)).map((text) => exampleOf(text, 'honest')),
    ...[...real].map(([text, publisher]) => exampleOf(text, 'honest', publisher)),
  ].filter((example) => example !== undefined);
}
