import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readJsonValues } from '../../../src/sources/files/json-values.js';
import { fixture, folderOf, read, readContent } from '../reading.js';

const line = (name: string) => JSON.stringify({ name });

describe('a file', () => {
  it.each(['own.jsonl', 'server.json', 'registry-page.json', 'toolhive.json', 'tools-list.json'])(
    '%s reads the same with a BOM, CRLF, blank lines and no extension',
    async (file) => {
      const path = fixture(`formats/${file}`);
      const clean = await read(path, 'x');
      expect(clean).toMatchObject({ warnings: [], rejected: [] });
      expect(await readContent(`\ufeff\r\n${readFileSync(path, 'utf8').replaceAll('\n', ' \r\n\r\n')}`, 'x')).toEqual(
        clean,
      );
    },
  );

  it('loses only its bad lines, wherever they stand', async () => {
    const bad = fc.constantFrom('{"name":"cut', '{', 'a heading', '7', '{"title":"t"}');
    const lines = fc.array(fc.oneof(bad, fc.constant(line('ok'))), { maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(lines, lines, fc.constantFrom('\n', '\r\n', '\r\n \r\n'), async (before, after, end) => {
        const all = [...before, line('ok'), ...after];
        const step = end.split('\n').length - 1;
        const { names, rejected } = await readContent(all.join(end));
        const places = all.flatMap((text, index) => (text === line('ok') ? [] : [index * step + 1]));
        expect(rejected.map((text) => Number(/input:(\d+)/.exec(text)?.[1]))).toEqual(places);
        expect(names).toHaveLength(all.length - places.length);
      }),
      { seed: 1 },
    );
  });

  it('may be an array with a record on each line', async () => {
    expect((await readContent(`[\n${line('a')},\n${line('b')}\n]`)).names).toEqual(['a', 'b']);
  });

  it.each([
    ['', 'the file is empty'],
    ['[]', 'lists no servers'],
    ['```json\n{\n  "name": "a"\n}\n```', 'Markdown code fence'],
    ['// mine\n{\n  "name": "a"\n}', 'no comments'],
    [`${line('a')}\r${line('b')}\r`, 'not CR alone'],
    ['{\n  "name": "a"\n}\n{\n  "name": "b"\n}', 'each record on one line'],
    ['event: message\ndata: {"tools":[]}', 'after "data:"'],
    ['Some prose.\nMore.', 'not a format'],
    ['{"mcpServers":{}}', 'not a format'],
    ['{"name":"pkg","scripts":{}}', "npm package's manifest"],
    ['{\n  "name": "a",\n}', 'at line 3, column 1'],
    [`[\r\n${line('a')},\r\n${line('b')}\r\n`, 'not valid JSON'],
    [Buffer.from(`\ufeff${line('a')}\n`, 'utf16le'), 'save the file as UTF-8'],
    [Buffer.from(line('café'), 'latin1'), 'save the file as UTF-8'],
  ])('is rejected with the cause: %j', async (content, cause) => {
    expect(await readContent(content)).toMatchObject({ names: [], rejected: [expect.stringContaining(cause)] });
  });

  it('is never quoted in a reason', async () => {
    expect((await readContent('{"token": \u001b[2Jhunter2}')).rejected).toEqual([
      expect.stringMatching(/not valid JSON: Unexpected character$/),
    ]);
  });

  it('may be missing without stopping the rest', async () => {
    const { names, rejected } = await read(['missing.json', fixture('reference-records.jsonl')]);
    expect(rejected).toEqual(['missing.json: no such file or folder']);
    expect(names).toHaveLength(4);
  });

  it('may be standard input', () => {
    const reader = new URL('../../../src/sources/files/read-paths.ts', import.meta.url);
    const script = `import { readPaths } from ${JSON.stringify(reader.href)};
      for await (const item of readPaths(['-'])) console.log(item.where, item.kind);`;
    const args = ['--import', 'tsx', '--input-type=module', '-e', script];
    const { stdout } = spawnSync(process.execPath, args, { input: `oops\n${line('a')}\n`, encoding: 'utf8' });
    expect(stdout).toBe('stdin:1 rejected\nstdin:2 observation\n');
  }, 60_000);
});

describe('a stream', () => {
  async function parse(text: string, maxBytes: number) {
    const results = [];
    for await (const parsed of readJsonValues(Readable.from([Buffer.from(text)]), maxBytes)) results.push(parsed);
    return results;
  }

  it('yields lines before it ends, even after a bad first line', async () => {
    async function* unfinished() {
      yield Buffer.from(`oops\n${line('a')}\n${line('b')}\n`);
      throw new Error('read too far');
    }
    const values = readJsonValues(unfinished());
    await values.next();
    expect((await values.next()).value).toEqual({ line: 2, value: { name: 'a' } });
  });

  it('refuses a line or a document over the limit, but not many lines', async () => {
    const tooLarge = { problem: expect.stringContaining('larger than the limit') };
    const fine = { value: { name: 'a' } };
    expect(await parse(`${line('x'.repeat(50))}\n${`${line('a')}\n`.repeat(9)}`, 40)).toMatchObject([
      { line: 1, ...tooLarge },
      ...Array(9).fill(fine),
    ]);
    expect(await parse(JSON.stringify(Array(9).fill({ name: 'a' }), null, 2), 40)).toEqual([tooLarge]);
  });
});

describe('a folder', () => {
  it('is read in order, without unrelated files or symbolic link loops', async () => {
    const folder = folderOf({
      'b/deep/z.txt': line('second'),
      'a.jsonl': line('first'),
      '.git/x.json': line('hidden'),
      'node_modules/x.json': line('installed'),
      'package.json': '{"name":"pkg","version":"1.0.0"}',
      'composer.json': '{"name":"acme/php","require":{}}',
      'tsconfig.json': '{\n// comment\n}',
      'mcp.json': '{"servers":{"a":{"command":"a"}}}',
      'ci.yml': 'name: CI\non: push\n',
      'logo.png': Buffer.from([0x89, 0x50, 0, 0xff]),
      LICENSE: 'Some terms.',
    });
    symlinkSync(folder, join(folder, 'b', 'loop'), 'junction');
    expect(await read(folder)).toMatchObject({ names: ['first', 'second'], rejected: [], warnings: [] });
  });

  it('reports a damaged listing', async () => {
    const folder = folderOf({ 'a.jsonl': `oops\n${line('a')}\n`, 'b.json': '{"name":"b","tools":[' });
    expect(await read(folder)).toMatchObject({
      names: ['a'],
      rejected: [expect.stringContaining('a.jsonl:1'), expect.stringContaining('b.json')],
    });
  });

  it('is rejected when nothing in it can be imported', async () => {
    expect((await read(folderOf({ LICENSE: 'Terms.' }))).rejected).toEqual([expect.stringContaining('holds nothing')]);
  });
});
