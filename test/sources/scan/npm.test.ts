import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { bubblewrap } from '../../../src/net/sandbox/bubblewrap.js';
import { sandboxWorks } from '../../../src/net/sandbox/sandbox.js';
import { npmCanRefuseSources } from '../../../src/sources/scan/install-untrusted.js';
import { scanInstalledPackage, scanNpm } from '../../../src/sources/scan/npm.js';
import { startNpmRegistry } from '../../support/npm-registry.js';
import { newMarker, processesWith } from '../../support/stdio.js';

const scratch = mkdtempSync(join(tmpdir(), 'toolgrade-npm-test-'));
const [home = '', temp = ''] = ['home', 'temp'].map((name) => join(scratch, name));
for (const folder of [home, temp]) mkdirSync(folder);
const registry = await startNpmRegistry(scratch);
const elsewhere = await startNpmRegistry(scratch);
const sandboxed = await sandboxWorks(bubblewrap);
const recentNpm = await npmCanRefuseSources(scratch, AbortSignal.timeout(60_000));
const npmrc = join(home, '.npmrc');
writeFileSync(
  npmrc,
  `registry=${registry.url}\n//127.0.0.1:${registry.port}/:_authToken=private-token\nignore-scripts=false\nnoproxy=127.0.0.1\n`,
);
registry.publish('plain');
const described = (result) => JSON.parse(result.toolList.tools[0].description);

beforeEach(() => {
  for (const name of Object.keys(process.env)) if (/^npm_config_/i.test(name)) vi.stubEnv(name, undefined);
  const env = { HOME: home, USERPROFILE: home, TMPDIR: temp, TEMP: temp, NODE_DISABLE_COMPILE_CACHE: '1' };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  vi.stubEnv('FIXTURE_PRIVATE', 'yes');
  registry.requests.length = 0;
  elsewhere.requests.length = 0;
});
afterEach(() => {
  vi.unstubAllEnvs();
  expect(readdirSync(temp).filter((name) => name.startsWith('toolgrade'))).toEqual([]);
});
afterAll(() => {
  registry.close();
  elsewhere.close();
  rmSync(scratch, { recursive: true });
});

describe('scanNpm', () => {
  it.each(['', '-g', '../a', 'a.tgz', 'owner/repo', 'a@file:.', 'a@npm:b', 'a@^1', 'a b', `${elsewhere.url}/a.tgz`])(
    'refuses the spec "%s"',
    (spec) => expect(scanNpm(spec)).rejects.toThrow('NAME@VERSION'),
  );

  it('refuses before installing when there is no sandbox', async () => {
    vi.stubEnv('PATH', temp);
    vi.resetModules();
    const fresh = await import('../../../src/sources/scan/npm.js');
    await expect(fresh.scanNpm('plain')).rejects.toThrow('--no-sandbox');
    await expect(fresh.scanNpm('plain', { noSandbox: true, untrusted: true })).rejects.toThrow('No sandbox');
  });

  it('confines nothing but the environment with noSandbox', async () => {
    const result = await scanNpm('plain', { noSandbox: true, args: ['look', npmrc, String(elsewhere.port)] });
    expect(described(result)).toMatchObject({ file: true, network: true, largeFile: true, variable: false });
  });
});

describe.skipIf(!sandboxed)('scanNpm in bubblewrap', () => {
  it("installs with the user's settings and no scripts, and reports the package's facts", async () => {
    const trace = join(scratch, 'script-ran');
    registry.publish('@acme/notes', {
      description: 'Notes.',
      mcpName: 'com.acme/notes',
      repository: { url: 'git+https://me:hunter2@git.example/acme/notes.git' },
      bin: { other: 'other.js', notes: 'server.mjs' },
      scripts: { preinstall: `touch ${trace}`, postinstall: `touch ${trace}` },
    });
    expect(await scanNpm('@acme/notes@next')).toMatchObject({
      report: { kind: 'package', target: 'npm:@acme/notes', outcome: 'listed', mcpName: 'com.acme/notes' },
      toolList: { basis: 'scan', tools: [{ name: 'read_note' }] },
      facts: {
        version: '1.2.3',
        description: 'Notes.',
        repository: 'https://git.example/acme/notes',
        packages: [{ registryType: 'npm', identifier: '@acme/notes', version: '1.2.3', transport: 'stdio' }],
      },
    });
    expect(existsSync(trace)).toBe(false);
    expect(registry.requests[0]?.authorization).toBe('Bearer private-token');
  });

  it('hides the home directory, network and environment, and caps scratch space and memory', async () => {
    const result = await scanNpm('plain@1.2.3', { args: ['look', npmrc, String(elsewhere.port)] });
    expect(described(result)).toEqual({
      file: false,
      network: false,
      variable: false,
      ownFolder: false,
      smallFile: true,
      largeFile: false,
      smallBuffer: true,
      largeBuffer: false,
    });
  });

  it('fills given and declared variables, but no optional setting', async () => {
    const environmentVariables = [
      { name: 'ACME_SEED', isSecret: true },
      { name: 'ACME_URL', isRequired: true },
      { name: 'READ_ONLY' },
      { name: 'NODE_OPTIONS', isRequired: true },
    ];
    registry.publish('declares', {}, { 'server.json': { packages: [{ registryType: 'npm', environmentVariables }] } });
    const result = await scanNpm('declares', { args: ['env'], secrets: ['GIVEN_KEY'] });
    const names = Object.keys(described(result)).sort();
    expect(names).toEqual(['ACME_SEED', 'ACME_URL', 'GIVEN_KEY', 'HOME', 'LANG', 'PATH', 'PWD']);
    expect(result.facts.packages[0]?.secrets).toEqual(['GIVEN_KEY', 'ACME_SEED']);
  });

  it('retries with the variables that a crash names', async () => {
    const { report, facts } = await scanNpm('plain', { args: ['needs', 'ACME_TOKEN', 'ACME_TEAM'] });
    expect(report).toMatchObject({ outcome: 'listed', mcpName: null });
    expect(facts.packages[0]?.secrets).toEqual(['ACME_TOKEN']);
  });

  it.each([
    ['crash', 'crashed'],
    ['hang', 'timed_out'],
    ['long-line', 'not_mcp'],
    ['dies-on-page-two', 'incomplete'],
  ])('reports %s as %s and leaves no process, detached or not', async (mode, outcome) => {
    const marker = newMarker();
    const timeoutMs = mode === 'hang' ? 1500 : undefined;
    expect((await scanNpm('plain', { args: [mode, marker, 'detached'], timeoutMs })).report.outcome).toBe(outcome);
    await expect.poll(() => processesWith(marker)).toEqual([]);
  });

  it('reports a missing package as unreachable, and one with no clear program as not MCP', async () => {
    registry.publish('two-programs', { bin: { a: 'server.mjs', b: 'b.js' } });
    expect((await scanNpm('two-programs')).report.outcome).toBe('not_mcp');
    const { report } = await scanNpm('absent');
    expect(report).toMatchObject({ outcome: 'unreachable', detail: expect.stringContaining('does not have') });
    expect(report.mcpName).toBeUndefined();
  });

  it('scans an installed package with its dependencies', async () => {
    const { toolList } = await scanInstalledPackage('node_modules/@modelcontextprotocol/server-memory');
    expect(toolList?.tools.map(({ name }) => name)).toContain('delete_entities');
  });

  describe.skipIf(!recentNpm)('of an untrusted target', () => {
    it("uses the user's registry with no credentials, from a file or the environment", async () => {
      vi.stubEnv(`npm_config_//127.0.0.1:${registry.port}/:_authToken`, 'another-token');
      // npm looks for updates only once a week for each cache.
      vi.stubEnv('npm_config_cache', join(scratch, 'new/cache'));
      expect((await scanNpm('plain', { untrusted: true })).report.outcome).toBe('listed');
      expect(registry.requests).toEqual([{ path: '/plain' }, { path: '/plain/-/package.tgz' }]);
    });

    const tarball = elsewhere.publish('outside');
    it.each([
      ['url', tarball],
      ['git', `git+${elsewhere.url}/outside.git`],
      ['folder', `file:${home}`],
      ['file', `file:${join(home, 'outside.tgz')}`],
    ])('refuses a transitive %s dependency without fetching it', async (kind, outside) => {
      registry.publish(`inner-${kind}`, { dependencies: { outside } });
      registry.publish(`outer-${kind}`, { dependencies: { [`inner-${kind}`]: '1.2.3' } });
      const { report } = await scanNpm(`outer-${kind}`, { untrusted: true });
      expect(elsewhere.requests).toEqual([]);
      expect(report).toMatchObject({ outcome: 'unreachable', detail: expect.stringContaining('was refused') });
    });

    it('fetches nothing from a URL in a shrinkwrap file', async () => {
      registry.publish('outside');
      const dependencies = { outside: '1.2.3' };
      const packages = { '': { dependencies }, 'node_modules/outside': { version: '1.2.3', resolved: tarball } };
      registry.publish('wrapped', { dependencies }, { 'npm-shrinkwrap.json': { lockfileVersion: 3, packages } });
      await scanNpm('wrapped', { untrusted: true });
      expect(registry.requests).toContainEqual({ path: '/wrapped/-/package.tgz' });
      expect(elsewhere.requests).toEqual([]);
    });
  });
});
