import type { IngestReport } from '../ingest/ingest-all.js';
import { EXIT } from './exit.js';
import { note, noteProblem, print, printJson, progress } from './output.js';

const WARNINGS_SHOWN = 20;

function totals({ created, updated, unchanged, rejected }: IngestReport): string {
  return `${created} created, ${updated} updated, ${unchanged} unchanged, ${rejected.length} rejected`;
}

export function showProgress(report: IngestReport): void {
  progress(totals(report));
}

/** A rejected record fails the command, though the rest have loaded. */
export async function reportIngest(report: IngestReport, json = false): Promise<void> {
  progress('');
  if (report.rejected.length > 0) process.exitCode = EXIT.failed;
  if (json) return printJson(report);
  for (const warning of report.warnings.slice(0, WARNINGS_SHOWN)) noteProblem('warning', warning);
  const hidden = report.warnings.length - WARNINGS_SHOWN;
  if (hidden > 0) note(`${hidden} more warnings; --json lists them all`);
  for (const problem of report.rejected) noteProblem('rejected', problem);
  print(totals(report));
}
