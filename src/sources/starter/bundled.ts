import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { SourceItem } from '../../model/observation.js';
import { bubblewrap } from '../../net/sandbox/bubblewrap.js';
import { sandboxWorks } from '../../net/sandbox/sandbox.js';
import { scanInstalledPackage } from '../scan/npm.js';

interface BundledServer {
  package: string;
  title: string;
  description: string;
  repository: string;
  args?: string[];
}

/** The servers that are pinned dependencies, asked for their tools. */
export async function listBundled(): Promise<SourceItem[]> {
  const servers: BundledServer[] = JSON.parse(
    await readFile(new URL('../../../seeds/bundled.json', import.meta.url), 'utf8'),
  );
  // Docker would fetch its image, and starting contacts nobody. Unconfined, they are as trusted as any dependency.
  const noSandbox = !(await sandboxWorks(bubblewrap));
  return Promise.all(servers.map((server) => listServer(server, noSandbox)));
}

async function listServer({ package: name, args, ...listing }: BundledServer, noSandbox: boolean): Promise<SourceItem> {
  try {
    const folder = dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
    const { report, toolList, facts } = await scanInstalledPackage(folder, { args, noSandbox });
    if (!toolList) return { kind: 'rejected', where: name, reason: report.detail };
    const packages = facts.packages.map((listed) => ({ secrets: [], ...listed }));
    return {
      kind: 'observation',
      where: name,
      observation: { ...facts, ...listing, origin: 'starter', source: 'starter', name, packages, toolList },
    };
  } catch (error) {
    return { kind: 'rejected', where: name, reason: String(error) };
  }
}
