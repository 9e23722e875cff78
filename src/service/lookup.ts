import { AppError } from '../model/errors.js';
import { checkName, type Resolution, resolveNames } from './servers.js';
import type { Visit } from './visit.js';

export const MAX_NAMES = 100;
export const LOOKUP_STATUSES = ['found', 'ambiguous', 'unknown'] as const;

export type LookupResult = Resolution & { name: string };

/** One result for each name, in order and in one statement. Each distinct server found costs a unit. */
export async function lookUp(visit: Visit, names: readonly string[]): Promise<LookupResult[]> {
  visit.requireLicence('Looking up a batch of names', 'batch');
  if (names.length < 1 || names.length > MAX_NAMES) {
    throw new AppError('invalid-request', `A batch holds 1 to ${MAX_NAMES} names.`);
  }
  const usable = [...new Set(names)].filter(couldBeName);
  const resolutions = await resolveNames(visit, usable);
  const byName = new Map(usable.map((name, index) => [name, resolutions[index]]));
  return names.map((name) => ({ name, ...(byName.get(name) ?? { status: 'unknown' }) }));
}

/** One bad name must not fail the others in its batch. */
function couldBeName(name: string): boolean {
  try {
    checkName(name);
    return true;
  } catch {
    return false;
  }
}

/**
 * Counts a request that packs many operations as the single requests that it stands for. That holds for a publishable
 * key and for a licence without `batch`. Callers without a key are counted by the visit as they read.
 */
export class Packing {
  readonly #batched = new Set<number>();
  #unbilled = 0;

  constructor(readonly visit: Visit) {}

  noteMiss(): void {
    this.#unbilled += 1;
  }

  /** A batch is one request, as in REST, however many servers it finds. */
  noteBatch(results: readonly LookupResult[]): void {
    this.#unbilled += 1;
    for (const result of results) if (result.status === 'found') this.#batched.add(result.server.id);
  }

  /** Call once the operations have run, and before settling. */
  async count(): Promise<void> {
    const { grant, cost } = this.visit;
    if (!grant || (!grant.publishable && grant.licence.entitlements.includes('batch'))) return;
    const requests = cost - this.#batched.size + this.#unbilled;
    for (let admitted = 1; admitted < requests; admitted += 1) await this.visit.admit();
  }
}
