import { writeFile } from 'node:fs/promises';
import { GENERATED_FILES, locate } from './generate/files.js';

for (const { path, render } of GENERATED_FILES) {
  await writeFile(locate(path), await render());
  console.log(`Wrote ${path}`);
}
