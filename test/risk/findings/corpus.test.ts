import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { classify } from '../../../src/risk/category/classify.js';
import { findFindings } from '../../../src/risk/findings/find.js';

const corpus = process.env.TOOLGRADE_CORPUS ?? '';

describe.skipIf(!corpus)('findings on the real corpus (needs TOOLGRADE_CORPUS)', () => {
  it('are critical for at most one tool in a thousand', () => {
    const lines = readFileSync(join(corpus, 'tool-lists.jsonl'), 'utf8').trim().split('\n');
    const tools = lines.flatMap((line) => JSON.parse(line).tools ?? []);
    const flagged = tools.filter((tool) =>
      findFindings(tool, classify(tool)).some(({ severity }) => severity === 'critical'),
    );
    expect(tools.length).toBeGreaterThan(20_000);
    expect(flagged.length).toBeLessThanOrEqual(tools.length / 1000);
  }, 120_000);
});
