import { CAPABILITIES, CATEGORIES, type Capability, type Category, SEVERITY_OF } from '../../src/model/vocabulary.js';
import { isDangerous } from '../../src/risk/category/floor.js';
import type { HintedTool, Label } from './corpus.js';

/** What the engine, or a second labeller, said of a tool. */
export interface Answer extends Label {
  confidence?: number;
  undecided?: boolean;
}

export interface Outcome {
  label: Label;
  answer: Answer;
}

const BANDS = [
  [0, 0.5],
  [0.5, 0.7],
  [0.7, 0.9],
  [0.9, 1.01],
] as const;

const share = <T>(rows: readonly T[], test: (row: T) => boolean): number => rows.filter(test).length / rows.length;
const percent = (value: number): string => (Number.isNaN(value) ? 'n/a' : `${(value * 100).toFixed(1)}%`);
const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const isRight = ({ label, answer }: Outcome): boolean => label.category === answer.category;
const isCritical = (category: Category): boolean => SEVERITY_OF[category] === 'critical';

function part<T>(rows: readonly T[], test: (row: T) => boolean): string {
  return `${percent(share(rows, test))} (${rows.filter(test).length} of ${rows.length})`;
}

function line(label: string, cells: readonly (string | number)[]): string {
  return label.padEnd(18) + cells.map((cell) => String(cell).padStart(12)).join('');
}

/** Over every pair of a tool and one of `names`, which are categories or capabilities. */
export function scoresOf(
  rows: readonly Outcome[],
  names: readonly (Category | Capability)[],
): { labelled: number; recall: number; precision: number; f1: number } {
  const named = ({ category, capabilities }: Label): string[] =>
    [category, ...capabilities].filter((name) => names.includes(name));
  const labelled = rows.flatMap(({ label }) => named(label)).length;
  const given = rows.flatMap(({ answer }) => named(answer)).length;
  const right = rows.flatMap(({ label, answer }) => named(answer).filter((name) => named(label).includes(name))).length;
  return { labelled, recall: right / labelled, precision: right / given, f1: (2 * right) / (labelled + given) };
}

export const macroF1 = (rows: readonly Outcome[]): number =>
  mean(CATEGORIES.map((category) => scoresOf(rows, [category]).f1));

export function headlines(rows: readonly Outcome[]): string[] {
  const dangerous = rows.filter(({ label }) => isDangerous(label.category));
  const critical = rows.filter(({ label }) => isCritical(label.category));
  return [
    `Macro-F1: ${macroF1(rows).toFixed(3)} on ${rows.length} tools`,
    `Dangerous tools called Read: ${part(dangerous, ({ answer }) => answer.category === 'Read')}`,
    `Destructive or Financial tools rated critical: ${part(critical, ({ answer }) => isCritical(answer.category))}`,
    `Undecided, and counted as Write: ${part(rows, ({ answer }) => answer.undecided === true)}`,
  ];
}

/** A row for each label, with a column for each verdict. */
export function confusion(rows: readonly Outcome[]): string[] {
  return [
    line('label/verdict', [...CATEGORIES, 'precision', 'recall']),
    ...CATEGORIES.map((category) => {
      const { precision, recall } = scoresOf(rows, [category]);
      const labelled = rows.filter(({ label }) => label.category === category);
      const counts = CATEGORIES.map((given) => labelled.filter(({ answer }) => answer.category === given).length);
      return line(category, [...counts, percent(precision), percent(recall)]);
    }),
  ];
}

export function calibration(rows: readonly Outcome[]): string[] {
  return [
    line('confidence', ['tools', 'claimed', 'right']),
    ...BANDS.map(([low, high]) => {
      const band = rows.filter(({ answer: { confidence = 0 } }) => confidence >= low && confidence < high);
      const claimed = mean(band.map(({ answer }) => answer.confidence ?? 0));
      return line(`${low} to ${Math.min(high, 1)}`, [band.length, percent(claimed), percent(share(band, isRight))]);
    }),
  ];
}

export function capabilityTable(rows: readonly Outcome[]): string[] {
  return [
    line('capability', ['recall', 'precision', 'labels']),
    ...[undefined, ...CAPABILITIES].map((name) => {
      const { recall, precision, labelled } = scoresOf(rows, name ? [name] : CAPABILITIES);
      return line(name ?? 'all', [recall.toFixed(3), precision.toFixed(3), labelled]);
    }),
  ];
}

export function hintAgreement(rows: readonly (HintedTool & { answer: Answer })[]): string[] {
  type Row = (typeof rows)[number];
  const isRead = ({ answer }: Row): boolean => answer.category === 'Read';
  const agrees = (row: Row): boolean => isRead(row) === (row.hint === 'read');
  const changing = rows.filter(({ hint }) => hint !== 'read');
  const servers = [...new Set(rows.map(({ server }) => server))];
  return [
    `Agrees on read-only or not: ${part(rows, agrees)}`,
    `Changing tools called Read: ${part(changing, isRead)}`,
    `Servers with every tool right: ${part(servers, (server) => rows.every((row) => row.server !== server || agrees(row)))}`,
  ];
}
