import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import * as library from '../src/index.js';
import { runCli } from './support/cli.js';

const { assess, buildPolicy, evaluate, exportPolicies, FORMATS, parsePolicy } = library;
const ROOT = fileURLToPath(new URL('..', import.meta.url));
const now = new Date('2026-01-02T03:04:05Z');
const files = {
  name: 'acme/files',
  observedAt: '2026-01-01T00:00:00Z',
  tools: [
    { name: 'read_file', description: 'Read a file.' },
    { name: 'delete_file', description: 'Permanently delete a file.' },
  ],
};

function runModule(source: string) {
  return execFileSync(process.execPath, ['--input-type=module', '--eval', source], { cwd: ROOT, encoding: 'utf8' });
}

describe('the library', () => {
  it('exports only what it promises', () => {
    expect(Object.keys(library).sort().join(' ')).toBe(
      'FORMATS PRESETS assess buildPolicy evaluate exportPolicies parsePolicy',
    );
  });

  it('gives the verdict of the command line', async () => {
    const { risk, tools, recommendedPolicy } = JSON.parse(
      (await runCli(['assess', '--json', '-'], {}, JSON.stringify(files))).stdout,
    );
    expect(risk.grade).toBe('D');
    expect(assess(files)).toMatchObject({ risk, tools, recommendedPolicy, warnings: [] });
  });

  it('gives the same record for the same input and date, and leaves the input alone', () => {
    const input = { name: files.name, tools: structuredClone(files.tools) };
    const record = assess(input, { now });
    expect(JSON.stringify(record)).toContain(now.toISOString());
    expect(assess(input, { now })).toEqual(record);
    expect(input).toEqual({ name: files.name, tools: files.tools });
  });

  it('leaves a server ungraded when its tools were dropped, and says why', () => {
    const { risk, tools, warnings } = assess({ name: files.name, Tools: files.tools });
    expect(risk.grade).toBeNull();
    expect(warnings.join()).toContain('"tools"');
    expect(evaluate(buildPolicy(tools, 'recommended'), 'delete_file').action).toBe('deny');
  });

  it.each([undefined, null, 'acme/files', [], { tools: [] }])('refuses %j', (input) => {
    expect(() => assess(input)).toThrow(/^Not a server in the import format: \w/);
  });

  it('builds a pinned policy that survives saving, and exports it in every format', () => {
    const built = buildPolicy(assess(files).tools, 'read-only', { pin: true });
    const policy = parsePolicy(JSON.parse(JSON.stringify(built)));
    expect(evaluate(policy, 'read_file').action).toBe('allow');
    expect(evaluate(policy, 'read_file', 'another digest').action).toBe('deny');
    expect(evaluate(policy, 'delete_file').action).toBe('hide');
    for (const format of FORMATS) expect(exportPolicies(format, [{ alias: 'files', policy }]).text).toMatch(/_file/);
  });

  it('loads no database, web or MCP code', () => {
    const hooks = `
      const IMPURE = /\\/node_modules\\/(pg|kysely|express|graphql|undici|pino|@apollo|@electric-sql|@modelcontextprotocol)|\\/dist\\/(db|http|net|service)\\/|^node:(http|net|child_process)/;
      export async function resolve(specifier, context, next) {
        const found = await next(specifier, context);
        if (IMPURE.test(found.url)) throw new Error(found.url);
        return found;
      }`;
    const output = runModule(`
      import { register } from 'node:module';
      register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hooks)}`)});
      for (const name of ['toolgrade', 'pg']) console.log(await import(name).then(() => 'loaded', ({ message }) => message));
    `);
    expect(output).toMatch(/^loaded\r?\n.*node_modules\/pg\//);
  });

  it('runs the example in the manual', () => {
    const example = /```js\r?\n(.+?)```/s.exec(readFileSync(`${ROOT}/docs/install.md`, 'utf8'))?.[1] ?? '';
    expect(runModule(example)).toMatch(/^D\r?\nhide\r?\n.*mcp__files__delete_file/s);
  });
});
