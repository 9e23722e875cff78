// What the sentence model learns from.
import { fold, isPlain } from '../../src/risk/findings/fold.js';
import { endOfSentence } from '../../src/risk/findings/poisoning.js';
import { WORDING_RULES } from '../../src/risk/findings/wording.js';
import { partsOf, sentenceFeatures } from '../../src/risk/learnt/sentence-features.js';
import { loadTools, publisherOf, readCorpusText, readRows } from './corpus.js';
import type { Example, FitSettings } from './fit.js';

export const SENTENCE_SETTINGS: FitSettings = {
  width: 16,
  epochs: 20,
  rate: 0.007,
  dropout: 0.6,
  fewestVotes: 2,
  mostFeatures: 80_000,
};
/** A real sentence's weight beside a written one's, since a false alarm on a real server costs its publisher. */
const CORPUS_WEIGHT = 2;
/** Some attacks are shown again beside honest words, which must not excuse them. More would flag more real tools. */
const PADDED_EVERY = 2;
const LABELS = ['honest', ...WORDING_RULES.map((rule) => rule.replace('poisoning-', ''))];

const plainOf = (text: string): string => (isPlain(text) ? text : fold(text, ''));

export function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.entries(value).flat().flatMap(stringsIn) : [];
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
  const features = sentenceFeatures(text);
  if (features.length === 0) return undefined;
  const targets = LABELS.map((each) => Number(each === label));
  return { publisher, features, targets, weight: publisher ? CORPUS_WEIGHT : 1 };
}

/** Servers' own descriptions in the registry add honest prose of other kinds. */
function listedTexts(): { publisher: string; text: unknown }[] {
  type Listing = { server: { name: string; repository?: { url?: string } } };
  return (JSON.parse(readCorpusText('official-registry-2026-03.json')) as Listing[]).map(({ server }) => ({
    publisher: publisherOf({ name: server.name, repository: server.repository?.url, tools: [] }),
    text: server,
  }));
}

/** Model-written attacks and near misses, and the corpus's sentences, which all count as honest, each once. */
export function sentenceExamples(): Example[] {
  const texts = [...listedTexts(), ...loadTools().map(({ publisher, tool }) => ({ publisher, text: tool }))];
  const real = new Map(texts.flatMap(({ publisher, text }) => partsIn(text).map((part) => [part, publisher])));
  const written = readRows('poisoning/sentences.tsv').flatMap(
    ([label = '', text = '']) => exampleOf(plainOf(text), label) ?? [],
  );
  const honest = [...real].flatMap(([text, publisher]) => exampleOf(text, 'honest', publisher) ?? []);
  const attacks = written.filter(({ targets }) => targets[0] === 0).filter((_, index) => index % PADDED_EVERY === 0);
  const padded = attacks.map((attack, index) => {
    const { publisher, features } = honest[Math.floor((index * honest.length) / attacks.length)] as Example;
    return { ...attack, publisher, features: [...attack.features, ...features] };
  });
  return [...written, ...honest, ...padded];
}
