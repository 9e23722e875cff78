import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT, run } from './run.js';

const CONSUMER = `
import { assess, buildPolicy, evaluate, exportPolicies, type Grade, parsePolicy } from 'toolgrade';

const server = assess({ name: 'acme/files', tools: [{ name: 'delete_file', description: 'Delete a file.' }] });
const grade: Grade | null = server.risk.grade;
// @ts-expect-error This would compile if the types had decayed to any.
const wrong: number = server.risk.grade;
const policy = parsePolicy(buildPolicy(server.tools, 'read-only'));
const { text } = exportPolicies('claude-code', [{ alias: 'files', policy }]);
console.log(grade, evaluate(policy, 'unlisted').action, text.includes('mcp__files__delete_file'));
`;

/** Without skipLibCheck, so that a declaration file left out of the package is an error. */
export function checkLibrary(project: string): void {
  const compilerOptions = { strict: true, module: 'NodeNext', target: 'ES2022', types: [] };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['consumer.ts'] }));
  writeFileSync(join(project, 'consumer.ts'), CONSUMER);
  run(project, process.execPath, join(CHECKOUT, 'node_modules/typescript/bin/tsc'));
  assert.equal(run(project, process.execPath, 'consumer.js').trim(), 'D deny true');
}
