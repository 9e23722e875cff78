import { pino } from 'pino';
import type { Db } from '../db/database.js';
import type { Settings } from '../model/settings.js';
import { createContext } from './context.js';
import { Visit } from './visit.js';

/** For a command that has the database itself: the free tier's limit does not apply. */
export function operatorVisit(db: Db, settings: Settings): Visit {
  const unlimited = { ...settings, TOOLGRADE_CACHE_MB: 0, TOOLGRADE_ANONYMOUS_RATE_LIMIT: Number.POSITIVE_INFINITY };
  return new Visit(createContext(db, unlimited, pino({ enabled: false })), { address: 'operator' });
}
