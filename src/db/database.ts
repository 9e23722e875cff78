import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { EmbeddedDatabase } from './embedded/embedded-database.js';
import type { Role } from './embedded/lock.js';
import { Listener, type ListenHandlers } from './listener.js';
import type { Tables } from './tables.js';
import { DatabaseUnavailableError, describeCause } from './unavailable.js';

export type Db = Kysely<Tables>;

export interface DatabaseOptions {
  /** A PostgreSQL URL. Without one, the embedded engine runs in `dataDir`. */
  url?: string;
  dataDir: string;
  role: Role;
  /** PostgreSQL only: the embedded engine cannot interrupt a statement. */
  statementTimeoutMs?: number;
  poolSize?: number;
  /** Hears why opening or closing is taking a while. */
  onNotice?: (message: string) => void;
}

export interface Database {
  db: Db;
  pool: pg.Pool;
  engine: 'embedded' | 'postgres';
  listen(channel: string, handlers: ListenHandlers): Promise<void>;
  close(): Promise<void>;
}

const DEFAULT_POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 10_000;

export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const embedded = options.url ? undefined : new EmbeddedDatabase(options.dataDir, options.role, options.onNotice);
  await embedded?.open();
  const config = { ...(embedded?.clientConfig() ?? serverConfig(options)), types: numericInt8() };
  const pool = createPool({ ...config, max: options.poolSize ?? DEFAULT_POOL_SIZE });
  const listeners: Listener[] = [];

  try {
    (await pool.connect()).release();
  } catch (error) {
    await embedded?.close();
    throw new DatabaseUnavailableError(`Cannot connect to the database: ${describeCause(error)}`);
  }

  async function release(): Promise<void> {
    await Promise.all([pool.end(), ...listeners.map((listener) => listener.close())]);
    await embedded?.close();
  }

  let closed: Promise<void> | undefined;
  return {
    db: new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) }),
    pool,
    engine: embedded ? 'embedded' : 'postgres',
    async listen(channel: string, handlers: ListenHandlers): Promise<void> {
      const listener = new Listener(config, channel, handlers);
      listeners.push(listener);
      await listener.start();
    },
    close(): Promise<void> {
      closed ??= release();
      return closed;
    },
  };
}

function serverConfig({ url, role, statementTimeoutMs }: DatabaseOptions): pg.ClientConfig {
  return {
    connectionString: url,
    application_name: `toolgrade-${role}`,
    statement_timeout: statementTimeoutMs,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
}

/** Ids and counts stay far below 2^53. */
function numericInt8(): pg.CustomTypesConfig {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  return types;
}

function createPool(config: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool(config);
  // A lost connection already fails its query and leaves the pool. Unheard, the event would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  return pool;
}
