import { createReadStream, existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { parse, YAMLError } from 'yaml';
import { formatMebibytes, INPUT_LIMITS } from '../../model/input-limits.js';
import type { SourceItem } from '../../model/observation.js';
import { rejected } from '../fields/record.js';
import { isDockerServer, readDockerServer } from '../formats/docker.js';
import { describeFileError } from './file-errors.js';
import { type Parsed, readJsonValues } from './json-values.js';

const DOCKER_KEYS = /^["']?(?:about["']?:\s*(?:[{#]|$)|type["']?:\s*["']?(?:server|remote|poci)\b)/m;

function siblingToolsPath(path: string): string {
  return join(dirname(path), 'tools.json');
}

export function isDockerFileName(path: string): boolean {
  return /^server\.ya?ml$/i.test(basename(path));
}

/** The tools.json that `readDockerEntry` will read along with this file, if any. */
export async function findDockerTools(path: string): Promise<string | undefined> {
  if (!isDockerFileName(path)) return undefined;
  // Reading a pipe here would use it up. A file that cannot be read is reported when its turn comes.
  const stats = await stat(path).catch(() => undefined);
  const text =
    stats?.isFile() && stats.size <= INPUT_LIMITS.yamlBytes ? await readFile(path, 'utf8').catch(() => '') : '';
  return DOCKER_KEYS.test(text) ? siblingToolsPath(path) : undefined;
}

async function readToolsFile(path: string): Promise<Parsed> {
  const values: Parsed[] = [];
  try {
    if (existsSync(path)) for await (const parsed of readJsonValues(createReadStream(path))) values.push(parsed);
  } catch (error) {
    return { problem: describeFileError(error) };
  }
  return values.length > 1 ? { problem: 'not one JSON document' } : (values[0] ?? { value: undefined });
}

/** Reads text that is not JSON as Docker's server.yaml, with the tools.json beside it. Undefined if it is not one. */
export async function readDockerEntry(text: string, path: string, where: string): Promise<SourceItem[] | undefined> {
  if (!DOCKER_KEYS.test(text)) return undefined;
  if (Buffer.byteLength(text) > INPUT_LIMITS.yamlBytes) {
    return [rejected(where, `larger than the limit of ${formatMebibytes(INPUT_LIMITS.yamlBytes)} for YAML`)];
  }
  let server: unknown;
  try {
    server = parse(text, { logLevel: 'error', merge: true });
  } catch (error) {
    const line = error instanceof YAMLError ? error.linePos?.[0].line : undefined;
    const cause = error instanceof YAMLError ? error.code.toLowerCase().replaceAll('_', ' ') : 'bad aliases or nesting';
    return /\.ya?ml$/i.test(path)
      ? [rejected(line ? `${where}:${line}` : where, `not valid YAML: ${cause}`)]
      : undefined;
  }
  if (!isDockerServer(server)) return undefined;
  const toolsPath = siblingToolsPath(path);
  const tools = path === '-' ? { value: undefined } : await readToolsFile(toolsPath);
  if ('value' in tools) return readDockerServer(server, tools.value, where);
  const warning: SourceItem = { kind: 'warning', where: toolsPath, reason: `tools were dropped: ${tools.problem}` };
  return [warning, ...readDockerServer(server, undefined, where)];
}
