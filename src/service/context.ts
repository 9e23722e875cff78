import type { Logger } from 'pino';
import { Popularity } from '../catalogue/popularity.js';
import { ReadCache } from '../catalogue/read-cache.js';
import { Reader } from '../catalogue/reader.js';
import type { Db } from '../db/database.js';
import { KeyRing } from '../licensing/key-ring.js';
import { Meter } from '../licensing/meter.js';
import { loadOffer, type Offer } from '../licensing/plans.js';
import { RateLimiter } from '../licensing/rate-limiter.js';
import type { ScanRequestStatus } from '../model/scan.js';
import type { Settings } from '../model/settings.js';

/** Everything that outlives a request, built once from the settings. */
export interface Context {
  db: Db;
  settings: Settings;
  log: Logger;
  offer: Offer;
  cache: ReadCache;
  reader: Reader;
  keys: KeyRing;
  meter: Meter;
  limiter: RateLimiter;
  popularity: Popularity;
  /** Set where the operator lets lookups ask for scans. */
  requestScan?: (npmPackage: string, licenceId: string) => Promise<ScanRequestStatus>;
}

/** The cache checks itself through `quietDb`, so that a queue of slow requests for `db` cannot switch it off. */
export function createContext(db: Db, settings: Settings, log: Logger, quietDb: Db = db): Context {
  const offer = loadOffer(settings.TOOLGRADE_PLANS_FILE);
  const cache = new ReadCache(quietDb, settings.TOOLGRADE_CACHE_MB);
  return {
    db,
    settings,
    log,
    offer,
    cache,
    reader: new Reader(db, cache),
    keys: new KeyRing(db, offer),
    meter: new Meter(db),
    limiter: new RateLimiter(),
    popularity: new Popularity(),
  };
}
