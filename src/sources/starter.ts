import type { SourceItem } from '../model/observation.js';
import { listBundled } from './starter/bundled.js';
import { readRecorded } from './starter/recorded.js';

/** The starter catalogue. Reading it contacts nobody. */
export async function readStarter(): Promise<SourceItem[]> {
  return (await Promise.all([listBundled(), readRecorded()])).flat();
}
