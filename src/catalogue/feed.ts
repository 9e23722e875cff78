import { anyOf } from '../db/any-of.js';
import type { Db } from '../db/database.js';
import type { Change, ChangeType } from '../model/change.js';
import { AppError } from '../model/errors.js';
import type { PageRequest } from '../model/queries.js';
import type { Severity } from '../model/vocabulary.js';
import { type CursorPage, type Keyset, pageOf, readCursor, writeCursor } from './cursor.js';
import { changeOf } from './history.js';

const FEED: Keyset = { id: 'feed', columns: [['id', 'number']] };

export interface FeedRequest extends PageRequest {
  server?: readonly string[];
  type?: readonly ChangeType[];
  severity?: readonly Severity[];
}

export interface FeedPage extends CursorPage<Change> {
  /** Where to poll from later, even when the page is empty or the last. */
  resumeCursor: string;
}

/** Ids commit in order, so no event at or below this one is still to come. */
async function getLastId(db: Db): Promise<number> {
  const last = await db.selectFrom('changes').select('id').orderBy('id', 'desc').limit(1).executeTakeFirst();
  return last?.id ?? 0;
}

export async function getFeedEnd(db: Db): Promise<string> {
  return writeCursor(FEED, [await getLastId(db)]);
}

/** Here `server` holds the `name` of each record, already resolved. */
export async function listChanges(db: Db, { limit, cursor, server, type, severity }: FeedRequest): Promise<FeedPage> {
  const from = Number(readCursor(FEED, cursor)?.[0] ?? 0);
  // The end is fixed before the page is read, so that resuming from it skips nothing committed in between.
  const end = await getLastId(db);
  if (from > end) {
    throw new AppError('invalid-request', 'The cursor is past the end of this feed. Was the catalogue replaced?');
  }
  let query = db.selectFrom('changes').select(['id', 'body']).where('id', '>', from).where('id', '<=', end);
  if (type) query = query.where('type', 'in', type);
  if (severity) query = query.where('severity', 'in', severity);
  if (server) {
    // By name and in the same statement, since a merge may move the events to another id at any moment.
    query = query.where(
      'server_id',
      'in',
      db.selectFrom('names').select('server_id').where('name', '=', anyOf(server)),
    );
  }
  const rows = await query
    .orderBy('id')
    .limit(limit + 1)
    .execute();
  const placed = rows.map((row) => ({ ...row, place: [row.id] }));
  const page = pageOf(FEED, placed, limit, changeOf);
  return { ...page, resumeCursor: page.nextCursor ?? writeCursor(FEED, [end]) };
}
