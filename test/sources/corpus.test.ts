import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { read } from './reading.js';

const corpus = process.env.TOOLGRADE_CORPUS ?? '';

describe.skipIf(!corpus)('the real corpus (needs TOOLGRADE_CORPUS)', { timeout: 120_000 }, () => {
  it.each([
    ['tool-lists.jsonl', 'import', 2597, 24_701],
    ['official-registry-2026-03.json', 'registry', 2861, 0],
    ['official-registry-2025-12.json', 'registry', 2628, 0],
    ['docker', 'docker', 328, 760],
    ['toolhive-registry.json', 'toolhive', 102, 1648],
    ['reference-records.jsonl', 'import', 4, 5],
  ])('%s loads whole', async (path, origin, servers, tools) => {
    const { observations, rejected } = await read(join(corpus, path));
    expect(rejected).toEqual([]);
    expect(observations.filter((observation) => observation.origin === origin)).toHaveLength(servers);
    expect(observations.flatMap((observation) => observation.toolList?.tools ?? [])).toHaveLength(tools);
  });

  it('loads as one folder, passing over its labels and notes', async () => {
    const { observations, rejected } = await read(corpus);
    expect(rejected).toEqual([]);
    expect(observations).toHaveLength(8520);
  });
});
