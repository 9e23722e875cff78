import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import type { SourceItem } from '../../src/model/observation.js';
import { readPaths } from '../../src/sources/files/read-paths.js';

export const fixture = (path: string) => fileURLToPath(new URL(`../fixtures/${path}`, import.meta.url));

export function sorted(items: Iterable<SourceItem>) {
  const all = [...items];
  const observations = all.flatMap((item) => (item.kind === 'observation' ? [item.observation] : []));
  return {
    observations,
    names: observations.map((observation) => observation.name),
    warnings: all.flatMap((item) => (item.kind === 'warning' ? [item.reason] : [])),
    rejected: all.flatMap((item) => (item.kind === 'rejected' ? [`${item.where}: ${item.reason}`] : [])),
  };
}

export async function read(paths: string | string[], name?: string) {
  const items = [];
  for await (const item of readPaths([paths].flat(), { name })) items.push(item);
  return sorted(items);
}

export function folderOf(files: Record<string, string | Buffer>) {
  const folder = mkdtempSync(join(tmpdir(), 'toolgrade-sources-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const readContent = (content: string | Buffer, name?: string) =>
  read(join(folderOf({ input: content }), 'input'), name);
