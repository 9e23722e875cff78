import { sql } from 'kysely';
import type { Db } from '../../db/database.js';
import { type IngestReport, ingestAll } from '../../ingest/ingest-all.js';
import type { SourceItem } from '../../model/observation.js';
import type { SyncOptions } from './options.js';

const ANALYSE_AFTER = 2000;

/** Stores a run's items, a part at a time, under one report. */
export class Tally {
  report: IngestReport = { created: 0, updated: 0, unchanged: 0, rejected: [], warnings: [] };
  private analysedAt = 0;

  constructor(
    private readonly db: Db,
    private readonly options: SyncOptions,
  ) {}

  async store(items: readonly SourceItem[]): Promise<void> {
    const before = this.report;
    await ingestAll(this.db, items, (part) => {
      this.report = {
        created: before.created + part.created,
        updated: before.updated + part.updated,
        unchanged: before.unchanged + part.unchanged,
        rejected: before.rejected.concat(part.rejected),
        warnings: before.warnings.concat(part.warnings),
      };
      this.options.signal?.throwIfAborted();
      this.options.onProgress?.(this.report);
    });
    // One page is too small for ingestAll to notice that the tables have outgrown their statistics.
    const written = this.report.created + this.report.updated;
    if (written >= Math.max(ANALYSE_AFTER, this.analysedAt * 3)) {
      await sql`analyze`.execute(this.db);
      this.analysedAt = written;
    }
  }
}
