import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ToolDefinition } from '../../src/model/observation.js';
import type { Capability, Category } from '../../src/model/vocabulary.js';

export interface CorpusServer {
  name: string;
  repository?: string;
  tools: ToolDefinition[];
}

export interface CorpusTool {
  server: CorpusServer;
  publisher: string;
  tool: ToolDefinition;
}

export interface Label {
  category: Category;
  capabilities: readonly Capability[];
}

export interface LabelledTool extends CorpusTool {
  label: Label;
  /** Another labeller's, who did not see the first. */
  second?: Label | undefined;
  /** The keys of the words that decided the second label. */
  deciding?: readonly string[] | undefined;
}

export interface HintedTool extends CorpusTool {
  hint: 'read' | 'write' | 'destructive' | 'not-read';
}

export const FOLDS = 5;

const sha256 = (text: string): Buffer => createHash('sha256').update(text).digest();
const hashOf = (publisher: string, offset: number): number => sha256(`publisher\n${publisher}`).readUInt32BE(offset);

/** A fifth of the publishers, on which nothing is tuned. */
export const isHeldOut = (publisher: string): boolean => hashOf(publisher, 0) % 5 === 0;
export const foldOf = (publisher: string): number => hashOf(publisher, 4) % FOLDS;

/** Labels are stored under this key, so that they hold no text of a tool's author. */
const keyOf = (server: string, tool: string): string => sha256(`${server}\n${tool}`).toString('hex', 0, 6);

export const keyOfWord = (word: string): string => sha256(word.toLowerCase()).toString('hex', 0, 2);

/** The owner of the repository, or else the scope of the name. Some listings give their directory's own address. */
export function publisherOf({ name, repository }: CorpusServer): string {
  const owner = /^https:\/\/[^/]+\/([^/]+)\/[^/]/.exec(repository ?? '')?.[1];
  return (owner ?? /^(?:@|io\.github\.)([^/]+)\//.exec(name)?.[1] ?? name.split('/').at(-1) ?? name).toLowerCase();
}

const linesOf = (text: string): string[] => text.split(/\r?\n/).filter((line) => line.trim() !== '');

/** The cells of one of our own tables in scripts/. */
export function readRows(file: string): string[][] {
  return linesOf(readFileSync(new URL(`../${file}`, import.meta.url), 'utf8')).map((line) => line.split('\t'));
}

/** Ends the program with a message when there is no corpus. */
export function readCorpusText(file: string): string {
  const folder = process.env.TOOLGRADE_CORPUS;
  if (!folder) {
    console.error('Set TOOLGRADE_CORPUS to the folder that holds tool-lists.jsonl and labels/.');
    process.exit(1);
  }
  return readFileSync(join(folder, file), 'utf8');
}

const readRecords = <T>(file: string): T[] => linesOf(readCorpusText(file)).map((line) => JSON.parse(line) as T);

let tools: CorpusTool[] | undefined;
let byKey: Map<string, CorpusTool> | undefined;

export function loadTools(): CorpusTool[] {
  tools ??= readRecords<CorpusServer>('tool-lists.jsonl').flatMap((server) =>
    server.tools.map((tool) => ({ server, publisher: publisherOf(server), tool })),
  );
  return tools;
}

function toolByKey(key: string): CorpusTool {
  // Of two tools with one name, the first is the labelled one.
  byKey ??= new Map(
    loadTools()
      .toReversed()
      .map((item) => [keyOf(item.server.name, item.tool.name), item]),
  );
  const found = byKey.get(key);
  if (!found) throw new Error(`A label has the key ${key}, which no tool of the corpus has.`);
  return found;
}

export function labelOf(category: string, capabilities = ''): Label {
  return { category: category as Category, capabilities: (capabilities.match(/\w+/g) ?? []) as Capability[] };
}

/** Our labels, joined to their definitions. */
export function loadLabels(): LabelledTool[] {
  return readRows('labels/tools.tsv').map(([key = '', category = '', capabilities, second, its, words]) => ({
    ...toolByKey(key),
    label: labelOf(category, capabilities),
    second: second ? labelOf(second, its) : undefined,
    deciding: words?.split(' '),
  }));
}

/** The labels that come with the corpus. They have no capabilities, and nothing learns from them. */
export function loadCorpusLabels(): LabelledTool[] {
  return readRecords<{ server: string; tool: string; category: string }>('labels/categories.jsonl').map((row) => ({
    ...toolByKey(keyOf(row.server, row.tool)),
    label: labelOf(row.category),
  }));
}

export function loadHints(): HintedTool[] {
  type Row = { server: string; tool: string; label: HintedTool['hint'] };
  return readRecords<Row>('labels/author-hints.jsonl').map((row) => ({
    ...toolByKey(keyOf(row.server, row.tool)),
    hint: row.label,
  }));
}
