import { runProcess } from '../process-tree.js';
import { bubblewrap } from './bubblewrap.js';
import type { Sandbox } from './confinement.js';
import { docker } from './docker.js';

export type { Sandbox };

// Long enough for Docker to fetch its image, which would otherwise use up the first scan's time.
const TRIAL_MS = 300_000;

/** Being installed is not enough: many containers and distributions forbid the namespaces. */
export async function sandboxWorks(sandbox: Sandbox): Promise<boolean> {
  const trial = sandbox.wrap({ argv: ['node', '-e', ''], env: {}, timeoutMs: TRIAL_MS });
  return (await runProcess(trial, AbortSignal.timeout(TRIAL_MS))).code === 0;
}

async function firstThatWorks(): Promise<Sandbox | undefined> {
  for (const sandbox of [bubblewrap, docker]) if (await sandboxWorks(sandbox)) return sandbox;
  return undefined;
}

let found: Promise<Sandbox | undefined> | undefined;

export function findSandbox(): Promise<Sandbox | undefined> {
  found ??= firstThatWorks();
  return found;
}
