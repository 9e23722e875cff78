import { writeFileSync } from 'node:fs';
import { type Example, type FitSettings, fitModel } from './learning/fit.js';
import { SENTENCE_SETTINGS, sentenceExamples } from './learning/sentences.js';
import { TOOL_SETTINGS, toolExamples } from './learning/tools.js';

function train(name: string, examples: readonly Example[], settings: FitSettings): void {
  const model = JSON.stringify(fitModel(examples, settings));
  writeFileSync(
    new URL(`../src/risk/learnt/${name}-model.generated.ts`, import.meta.url),
    `// Written by \`npm run train\`.\nimport type { StoredModel } from './model.js';\n\nexport const ${name.toUpperCase()}_MODEL: StoredModel = ${model};\n`,
  );
  console.log(`Trained the ${name} model on ${examples.length} examples.`);
}

train('tool', toolExamples(), TOOL_SETTINGS);
train('sentence', sentenceExamples(), SENTENCE_SETTINGS);
