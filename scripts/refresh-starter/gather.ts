import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { digestOf } from '../../src/model/digest.js';
import type { Observation } from '../../src/model/observation.js';
import { loadFolder } from '../../src/reader/files/load-folder.js';
import { readSource } from '../../src/reader/read-source.js';
import { readPaths } from '../../src/sources/files/read-paths.js';
import { scanNpm } from '../../src/sources/scan/npm.js';
import type { StarterServer } from '../../src/sources/starter/seeds.js';
import { plainSlug } from '../../src/trust/slug.js';
import type { FullDefinitions, Gathered } from './facts.js';

export interface GatherOptions {
  /** The cache. It holds publishers' prose, so it lies outside the project. */
  definitions: string;
  /** Checkouts, each in a folder named OWNER+REPO. */
  sources?: string;
  corpus?: string;
  install?: boolean;
  /** Gather what the cache already holds, too. */
  again?: boolean;
}

const SCAN_TIMEOUT_MS = 60_000;
const CORPUS_FILES = ['tool-lists.jsonl', 'docker', 'toolhive-registry.json'];

/** Returns what gathers a server's definitions: from the cache, or else from the places that `options` allow. */
export async function gatherer(
  options: GatherOptions,
  onFailure: (message: string) => void,
): Promise<(server: StarterServer) => Promise<Gathered>> {
  const { sources, install, again } = options;
  const corpus = options.corpus ? await readCorpus(options.corpus) : undefined;
  return async (server) => {
    const { repo, folder = '', lists, npm } = server.from;
    const cached = async (
      kind: keyof Gathered,
      key: object,
      gather: (() => Promise<FullDefinitions>) | undefined,
    ): Promise<FullDefinitions | undefined> => {
      const file = join(options.definitions, kind, `${plainSlug(server.name)}-${digestOf(key).slice(-8)}.json`);
      if (gather && (again || !existsSync(file))) {
        await mkdir(dirname(file), { recursive: true });
        await gather().then(
          (found) => writeFile(file, JSON.stringify(found)),
          (error: Error) => onFailure(`${server.name} (${kind}): ${JSON.stringify(error.message)}`),
        );
      }
      return existsSync(file) ? JSON.parse(await readFile(file, 'utf8')) : undefined;
    };
    const gathered: Gathered = {};
    if (npm)
      gathered.npm = await cached('npm', [server.version, server.args], install ? () => scan(server) : undefined);
    if (lists?.length) gathered.lists = await cached('lists', lists, corpus && (async () => listed(corpus, lists)));
    if (repo) {
      const read = sources ? () => readCheckout(join(sources, repo.replace('/', '+'), folder)) : undefined;
      gathered.source = await cached('source', [repo, folder], read);
    }
    return gathered;
  };
}

async function readCorpus(folder: string): Promise<Observation[]> {
  const observations: Observation[] = [];
  for await (const item of readPaths(CORPUS_FILES.map((file) => join(folder, file))))
    if (item.kind === 'observation' && item.observation.toolList) observations.push(item.observation);
  return observations;
}

function listed(corpus: readonly Observation[], names: readonly string[]): FullDefinitions {
  const tools = names.flatMap((name) => {
    const found = corpus.filter((observation) => observation.name === name);
    if (found.length === 0) throw new Error(`The corpus has no tool list named ${name}.`);
    return found.flatMap(({ toolList }) => toolList?.tools ?? []);
  });
  return { observedAt: new Date().toISOString(), tools };
}

async function readCheckout(folder: string): Promise<FullDefinitions> {
  const loaded = await loadFolder(folder);
  const { tools, gaps } = await readSource(loaded.files);
  return {
    observedAt: new Date().toISOString(),
    gaps: [...gaps, ...loaded.gaps],
    tools: tools.map(({ definition }) => definition),
  };
}

async function scan({ packages, version = 'latest', args }: StarterServer): Promise<FullDefinitions> {
  const listed = packages.find(({ registryType }) => registryType === 'npm');
  if (!listed) throw new Error('It has no npm package.');
  const { identifier, secrets } = listed;
  const { report, toolList, facts } = await scanNpm(`${identifier}@${version}`, {
    args,
    secrets,
    timeoutMs: SCAN_TIMEOUT_MS,
  });
  if (report.outcome !== 'listed' || !toolList) throw new Error(`${report.outcome}: ${report.detail}`);
  // A package's own version, which the server does not always repeat.
  return { version: facts.packages[0]?.version, observedAt: new Date().toISOString(), tools: toolList.tools };
}
