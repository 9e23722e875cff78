import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { GENERATED_FILES, locate } from '../scripts/generate/files.js';

test.each(GENERATED_FILES)('$path is what `npm run generate` writes', async ({ path, render }) => {
  expect(await readFile(locate(path), 'utf8')).toBe(await render());
});
