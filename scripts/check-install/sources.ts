import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { list } from 'tar';
import { CHECKOUT, run } from './run.js';

const LEFT_OUT = ['.git', '.toolgrade', 'dist', 'node_modules'];
const BUILT = /^dist\/(.+)\.(js|d\.ts)$/;

/** Packing rebuilds dist/ and git sees only commits, so both work on a copy. */
function copyCheckout(folder: string): string {
  const copy = join(folder, 'source');
  cpSync(CHECKOUT, copy, { recursive: true, filter: (path) => !LEFT_OUT.includes(relative(CHECKOUT, path)) });
  return copy;
}

export function tarball(folder: string): string {
  const copy = copyCheckout(folder);
  symlinkSync(join(CHECKOUT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  mkdirSync(join(copy, 'dist'));
  writeFileSync(join(copy, 'dist', 'built-from-a-deleted-file.js'), '');
  const file = join(copy, run(copy, 'npm', 'pack', '--silent').trim());

  const paths: string[] = [];
  list({ file, sync: true, onReadEntry: ({ path }) => paths.push(path.replace(/^package\//, '')) });
  const belongs = (path: string): boolean =>
    BUILT.test(path)
      ? existsSync(join(copy, path.replace(BUILT, 'src/$1.ts')))
      : /^((migrations|schema|seeds)\/|(package\.json|README\.md|LICEN[CS]E)$)/.test(path);
  assert.deepEqual(
    paths.filter((path) => !belongs(path)),
    [],
    'the tarball holds stale or needless files',
  );
  return file;
}

export function gitUrl(folder: string): string {
  const copy = copyCheckout(folder);
  const config = ['user.name=check', 'user.email=check@example.invalid', 'commit.gpgsign=false'];
  run(copy, 'git', 'init', '--quiet');
  run(copy, 'git', 'add', '.');
  run(copy, 'git', ...config.flatMap((setting) => ['-c', setting]), 'commit', '--quiet', '--message', 'Snapshot');
  return `git+${pathToFileURL(copy)}`;
}
