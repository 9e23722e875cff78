import type { Engine } from './engine.js';

const MB = 1024 * 1024;
const CHECKPOINT_BYTES = 32 * MB;
const VACUUM_BYTES = 4 * MB;
/** A vacuum blocks every query, so it rests this many times as long as it ran. */
const VACUUM_REST_FACTOR = 50;

/** Stands in for the checkpointer and autovacuum, which PGlite lacks. The WAL position measures the writes. */
export class Upkeep {
  private checkpointedAt: number;
  private vacuumedAt: number;
  private restUntil = 0;

  private constructor(
    private readonly engine: Engine,
    position: number,
  ) {
    this.checkpointedAt = position;
    // Rounded down, so that the writes of many short commands add up to a vacuum too.
    this.vacuumedAt = position - (position % VACUUM_BYTES);
  }

  static async start(engine: Engine): Promise<Upkeep> {
    return new Upkeep(engine, await walPosition(engine));
  }

  /** Call between transactions. A last run skips the rest, since nobody is waiting for the engine. */
  async run(when: 'routine' | 'last'): Promise<void> {
    const position = await walPosition(this.engine);
    const started = performance.now();
    if (position - this.vacuumedAt >= VACUUM_BYTES && (when === 'last' || started >= this.restUntil)) {
      await this.engine.run('VACUUM (ANALYZE)');
      this.restUntil = performance.now() + (performance.now() - started) * VACUUM_REST_FACTOR;
      this.vacuumedAt = await walPosition(this.engine);
    }
    if (position - this.checkpointedAt >= CHECKPOINT_BYTES) {
      await this.engine.run('CHECKPOINT');
      this.checkpointedAt = position;
    }
  }
}

async function walPosition(engine: Engine): Promise<number> {
  return Number(await engine.run(`select pg_current_wal_insert_lsn() - '0/0'`));
}
