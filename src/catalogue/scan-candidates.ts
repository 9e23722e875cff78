import { sql } from 'kysely';
import type { Db } from '../db/database.js';
import type { ServerSummary } from '../model/server-record.js';
import { findEndpoint, findPackageKey, packageName } from '../trust/locators.js';

export interface ScanOrder {
  /** The server that the result belongs to. Absent for a package that the catalogue does not hold yet. */
  name?: string;
  /** A URL, or `npm:` and a package. */
  target: string;
  secrets: string[];
}

const DAY_MS = 86_400_000;
/** A server that was never scanned counts as this stale. */
const NEVER_MS = 90 * DAY_MS;
const PAGE = 500;

interface Wanted {
  limit: number;
  ungradedOnly: boolean;
  /** Whether packages can be scanned here, which needs a sandbox. */
  packages: boolean;
}

/** The stalest and most looked-up first. Nothing is scanned twice in a day. */
export async function listScanOrders(db: Db, { limit, ungradedOnly, packages }: Wanted): Promise<ScanOrder[]> {
  const now = Date.now();
  const age = sql`least(${now}::bigint - coalesce(scanned_at, 0), ${NEVER_MS}::bigint)`;
  const orders: ScanOrder[] = [];
  for (let offset = 0; orders.length < limit; offset += PAGE) {
    const rows = await db
      .selectFrom('servers')
      .leftJoin('lookup_counts', 'server_id', 'id')
      .select('summary')
      .where('status', '<>', 'deleted')
      .where(age, '>', DAY_MS)
      .where(sql<boolean>`(transports && '{streamable-http,sse}' or (${packages} and 'npm' = any(package_types)))`)
      .$if(ungradedOnly, (query) => query.where('grade', 'is', null))
      .orderBy(sql`${age} * (1 + ln(1 + coalesce(lookups, 0))) desc`)
      .orderBy('prominence', 'desc')
      .orderBy('slug')
      .limit(PAGE)
      .offset(offset)
      .execute();
    orders.push(...rows.flatMap(({ summary }) => findScanOrder(JSON.parse(summary), packages) ?? []));
    if (rows.length < PAGE) break;
  }
  return orders.slice(0, limit);
}

/** One target a server: one not yet tried, else the first that listed tools, so that the list does not flap. */
function findScanOrder(server: ServerSummary, packages: boolean): ScanOrder | undefined {
  const endpoints = server.remotes.filter(({ url }) => findEndpoint(url) && !url.includes('{')).map(({ url }) => url);
  const npm = server.packages.filter((item) => packages && item.registryType === 'npm' && findPackageKey(item));
  const lastTried = (target: string): number => {
    const scan = server.scans.find((candidate) => candidate.target === target);
    return !scan ? -2 : scan.outcome === 'listed' ? -1 : Date.parse(scan.observedAt);
  };
  const [target] = [...endpoints, ...npm.map((item) => `npm:${packageName(item)}`)].sort(
    (a, b) => lastTried(a) - lastTried(b),
  );
  return target === undefined ? undefined : { name: server.name, target, secrets: declaredSecrets(server) };
}

export function declaredSecrets({ auth }: ServerSummary): string[] {
  return auth.evidence.filter(({ kind }) => kind === 'package').flatMap(({ secrets }) => secrets);
}
