import { sql } from 'kysely';
import type PgBoss from 'pg-boss';
import type { Db } from '../db/database.js';
import type { ScanRequestStatus } from '../model/scan.js';

export const DAILY_SCAN_REQUESTS = { perLicence: 20, inAll: 500 } as const;
const REQUESTS_LOCK = 7_461_002;

/** Queues a scan of a package that a licensee looked up. Each package is tried at most once a day. */
export async function requestScan(db: Db, boss: PgBoss, name: string, licenceId: string): Promise<ScanRequestStatus> {
  const status = await db.transaction().execute(async (trx): Promise<ScanRequestStatus> => {
    await sql`select pg_advisory_xact_lock(${sql.lit(REQUESTS_LOCK)})`.execute(trx);
    await trx.deleteFrom('scan_requests').where('requested_at', '<', sql<Date>`now() - interval '1 day'`).execute();
    const today = await trx.selectFrom('scan_requests').select(['package', 'licence_id']).execute();
    if (today.some((request) => request.package === name)) return 'requested-earlier';
    const own = today.filter((request) => request.licence_id === licenceId);
    if (own.length >= DAILY_SCAN_REQUESTS.perLicence || today.length >= DAILY_SCAN_REQUESTS.inAll) return 'capped';
    await trx.insertInto('scan_requests').values({ package: name, licence_id: licenceId }).execute();
    return 'queued';
  });
  const target = `npm:${name}`;
  if (status === 'queued')
    await boss.send('scan', { target, secrets: [] }, { singletonKey: target, priority: 1, retryLimit: 0 });
  return status;
}
