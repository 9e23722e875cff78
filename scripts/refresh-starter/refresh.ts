import type { ScanResult } from '../../src/model/observation.js';
import type { StarterFacts, StarterServer } from '../../src/sources/starter/seeds.js';
import { toolFacts } from './tool-facts.js';

const SCANS_AT_ONCE = 2;

export interface Refresh {
  facts: Map<string, StarterFacts>;
  /** Why each package that failed did. Its earlier facts are kept. */
  failures: Map<string, string>;
}

export async function refresh(
  servers: readonly StarterServer[],
  earlier: ReadonlyMap<string, StarterFacts>,
  scan: (server: StarterServer) => Promise<ScanResult>,
): Promise<Refresh> {
  const facts = new Map(earlier);
  const failures = new Map<string, string>();
  const queue = servers.values();
  const work = async (): Promise<void> => {
    for (const server of queue) {
      try {
        facts.set(server.package, factsOf(server, await scan(server)));
      } catch (error) {
        failures.set(server.package, error instanceof Error ? error.message : String(error));
      }
    }
  };
  await Promise.all(Array.from({ length: SCANS_AT_ONCE }, work));
  return { facts, failures };
}

function factsOf(server: StarterServer, { report, toolList, facts }: ScanResult): StarterFacts {
  if (report.outcome !== 'listed') throw new Error(`${report.outcome}: ${report.detail}`);
  // A package's own version, which the server does not always repeat.
  const version = facts.packages[0]?.version;
  if (!toolList?.tools.length || !version) throw new Error('The scan gave no tools or no version.');
  return {
    package: server.package,
    version,
    repository: facts.repository ?? server.repository,
    scannedAt: new Date().toISOString(),
    secrets: server.secrets,
    tools: toolList.tools.map(toolFacts),
  };
}
