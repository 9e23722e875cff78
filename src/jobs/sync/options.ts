import type { IngestReport } from '../../ingest/ingest-all.js';
import type { DownloadOptions } from '../../sources/remote/download.js';

export interface SyncOptions extends DownloadOptions {
  url?: string;
  /** Read the whole registry, not only what changed. */
  full?: boolean;
  /** Withdraw any share of the servers. */
  force?: boolean;
  onProgress?(report: IngestReport): void;
}
