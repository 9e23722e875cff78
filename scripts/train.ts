import { writeFileSync } from 'node:fs';
import { isHeldOut, loadCorpus } from './labels/corpus.js';
import { fitWeights } from './labels/fit.js';

const examples = loadCorpus().labelled.filter(({ server }) => !isHeldOut(server));
const weights = fitWeights(examples);
writeFileSync(
  new URL('../src/risk/category/weights.generated.ts', import.meta.url),
  [
    '// Written by `npm run train`. Each row: a feature, then its weights for Read, Write, Execute, Destructive, Financial.',
    'export const WEIGHTS: [string, number[]][] = [',
    ...[...weights].map((row) => `  ${JSON.stringify(row)},`),
    '];\n',
  ].join('\n'),
);
console.log(`Trained ${weights.size} features on ${examples.length} model-labelled tools.`);
