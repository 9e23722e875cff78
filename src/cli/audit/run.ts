import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { baselineOf, failuresOf } from '../../assessment/audit/gate.js';
import type { PolicyChoice } from '../../assessment/audit/merged-policy.js';
import { bareConfig, type ConfiguredServer } from '../../assessment/client-config/read.js';
import { type Audit, auditSchema } from '../../model/audit.js';
import { AppError } from '../../model/errors.js';
import type { Grade } from '../../model/vocabulary.js';
import type { Format } from '../../policy/export.js';
import type { Preset } from '../../policy/presets.js';
import { jsonFile } from '../../policy/quote.js';
import { ask } from '../catalogue-client.js';
import { EXIT } from '../exit.js';
import { note, print, printJson } from '../output.js';
import { describeVerdict } from './describe.js';
import { readBaseline, readEntries, refuseToReplace } from './files.js';
import { toSarif } from './sarif.js';
import type { Verdict } from './verdict.js';

export interface AuditOptions {
  api?: string;
  output?: 'table' | 'json' | 'sarif';
  json?: boolean;
  sarif?: boolean;
  format?: Format | 'sarif';
  preset: Preset;
  writePolicy?: string;
  failOn?: Grade;
  baseline?: string;
  updateBaseline?: boolean;
}

export async function runAudit(paths: readonly string[], options: AuditOptions): Promise<void> {
  const { api, preset, failOn, writePolicy, baseline: baselineFile, updateBaseline } = options;
  if (updateBaseline && !baselineFile)
    throw new AppError('invalid-request', '--update-baseline needs --baseline FILE.');
  const format = options.format === 'sarif' ? undefined : options.format;
  const output = options.sarif || options.format === 'sarif' ? 'sarif' : options.json ? 'json' : options.output;

  // Read even before an update, which must not replace a file of another kind.
  const isFirst = baselineFile && updateBaseline && !existsSync(baselineFile);
  let baseline = baselineFile && !isFirst ? await readBaseline(baselineFile) : undefined;
  const { files, entries } = await readEntries(paths);
  if (writePolicy) await refuseToReplace(writePolicy, baselineFile ? [...files, baselineFile] : files);

  const configured = entries.map(({ server }) => server);
  const audit = await askAudit(api, configured, { format: format ?? 'toolgrade', preset });
  if (baselineFile && updateBaseline) baseline = baselineOf(audit.servers, failOn);
  const servers = entries.map(({ server: { alias, scope }, file, line }, index) => {
    const server = audit.servers[index];
    if (server?.alias !== alias) throw new Error(`The catalogue's report leaves out ${alias}.`);
    return { ...server, file, line, scope, failures: failuresOf(server, { failOn, baseline }) };
  });
  const passed = failOn || baseline ? servers.every(({ failures }) => failures.length === 0) : null;
  const verdict: Verdict = { ...audit, servers, passed };
  if (passed === false) process.exitCode = EXIT.threshold;

  if (baselineFile && updateBaseline) {
    await writeFile(baselineFile, jsonFile(baseline));
    note(`Accepted this stack in ${baselineFile}.`);
  }
  if (writePolicy) {
    await writeFile(writePolicy, audit.policy.text);
    note(`Wrote the merged policy to ${writePolicy}.`);
  }
  if (writePolicy || format) for (const loss of audit.policy.losses) note(`warning: ${loss}`);
  if (output === 'json') return printJson(verdict);
  if (output === 'sarif') return printJson(toSarif(verdict));
  print(
    ...describeVerdict(verdict),
    ...(format && !writePolicy ? ['', ...audit.policy.text.trimEnd().split('\n')] : []),
  );
}

function askAudit(api: string | undefined, servers: readonly ConfiguredServer[], choice: PolicyChoice): Promise<Audit> {
  return ask(api, {
    path: `/v1/audit?format=${choice.format}&preset=${choice.preset}`,
    // A scope can be the path of a project, which is nobody else's business.
    body: bareConfig(servers.map(({ scope: _, ...server }) => server)),
    read: async (response) => auditSchema.parse(await response.json()),
    async locally(visit) {
      const { auditConfig } = await import('../../service/audit.js');
      return auditConfig(visit, servers, choice);
    },
  });
}
