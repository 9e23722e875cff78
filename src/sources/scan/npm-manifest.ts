import { readFile, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import npa from 'npm-package-arg';
import { isObject } from '../../model/json.js';
import type { JsonObject } from '../../model/observation.js';
import { stripCredentials } from '../../model/urls.js';

const MANIFEST_BYTES = 4 * 1024 * 1024;

/** We read these files outside the sandbox, so neither `..` nor a link may lead out of the package. */
async function findFile(folder: string, name: string): Promise<string | undefined> {
  const path = await realpath(join(folder, name)).catch(() => undefined);
  return path?.startsWith(folder + sep) && (await stat(path)).isFile() ? path : undefined;
}

export async function findJson(folder: string, name: string): Promise<JsonObject | undefined> {
  const path = await findFile(folder, name);
  if (!path || (await stat(path)).size > MANIFEST_BYTES) return undefined;
  try {
    const value: unknown = JSON.parse(new TextDecoder().decode(await readFile(path)));
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function textOf(value: unknown): string | undefined {
  return (typeof value === 'string' && value.trim()) || undefined;
}

/** As npx chooses: the only program, or else the one named after the package. */
export async function findBin(folder: string, { bin }: JsonObject, name: string): Promise<string | undefined> {
  const bins = isObject(bin) ? bin : { ...[bin].flat() };
  const paths = new Set(Object.values(bins));
  const chosen = paths.size === 1 ? [...paths][0] : isObject(bin) && bin[name.replace(/^@[^/]+\//, '')];
  return typeof chosen === 'string' ? findFile(folder, chosen) : undefined;
}

/** package.json allows git URLs and shorthands such as `owner/name`. */
export function repositoryOf({ repository }: JsonObject): string | undefined {
  const given = textOf(isObject(repository) ? repository.url : repository);
  if (!given) return undefined;
  let url = given;
  try {
    const { hosted } = npa(given);
    if (hosted) url = `https://${hosted.domain}/${hosted.user}/${hosted.project}`;
  } catch {
    // Not a form that npm knows, but it may still be a web address.
  }
  url = stripCredentials(url.replace(/^git\+/, '')).replace(/\.git$/, '');
  return /^https?:\/\//i.test(url) ? url : undefined;
}
