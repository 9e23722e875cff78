import * as catalogue from '../catalogue/feed.js';
import { resolveKeys } from '../catalogue/resolve.js';
import { unique } from '../model/collections.js';
import { AppError } from '../model/errors.js';
import { lookupKeys } from '../trust/lookup-keys.js';
import { checkLimit, checkName, requireFound } from './servers.js';
import type { Visit } from './visit.js';

export type { FeedPage, FeedRequest } from '../catalogue/feed.js';

const MAX_SERVERS = 100;

/** Change events, oldest first. An empty filter counts as not given. An empty page is free, so polling is too. */
export async function listChanges(visit: Visit, request: catalogue.FeedRequest): Promise<catalogue.FeedPage> {
  visit.requireLicence('The change feed', 'feed');
  checkLimit(request);
  const { server, type, severity } = request;
  const page = await catalogue.listChanges(visit.context.db, {
    ...request,
    server: server?.length ? await recordNames(visit, server) : undefined,
    type: type?.length ? unique(type) : undefined,
    severity: severity?.length ? unique(severity) : undefined,
  });
  if (page.items.length > 0) visit.bill('changes');
  return page;
}

/** A filter shows no record, so its servers are not billed. A miss is an error: silence would look like no change. */
async function recordNames(visit: Visit, typed: readonly string[]): Promise<string[]> {
  if (typed.length > MAX_SERVERS)
    throw new AppError('invalid-request', `A filter names at most ${MAX_SERVERS} servers.`);
  for (const name of typed) checkName(name);
  const resolutions = await resolveKeys(visit.context.db, typed.map(lookupKeys));
  const names: string[] = [];
  for (const [index, resolution] of resolutions.entries()) {
    const name = typed[index] ?? '';
    const { server } = await requireFound(visit, name, resolution).catch((error: unknown) => {
      if (!(error instanceof AppError)) throw error;
      throw new AppError(error.code, `${JSON.stringify(name)}: ${error.message}`, error.details);
    });
    names.push(server.summary.name);
  }
  return names;
}
