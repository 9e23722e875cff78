import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';

// A backup is gzipped JSON Lines. An array is a marker. An object is a row of the last table named: the database
// writes and reads it, so no number or time passes through JavaScript.
export const BACKUP_MAGIC = 'toolgrade-backup';
export const BACKUP_VERSION = 1;
const LONGEST_LINE = 256 * 1024 * 1024;

const marker = z.union([
  z.tuple([z.literal('migrations'), z.array(z.string()).min(1)]),
  z.tuple([z.literal('table'), z.string()]),
  z.tuple([z.literal('sequence'), z.string(), z.string().regex(/^\d+$/)]),
  z.tuple([z.literal('delivery'), z.record(z.string(), z.unknown()), z.iso.datetime()]),
  z.tuple([z.literal('end'), z.number()]),
]);
export type Marker = z.infer<typeof marker>;

export interface BackupSummary {
  /** The last migration that the backed-up database had. */
  migration: string;
  rows: number;
  /** Webhook deliveries that were waiting or under way. */
  deliveries: number;
}

export function markerLine(value: Marker | [typeof BACKUP_MAGIC, number]): string {
  return `${JSON.stringify(value)}\n`;
}

export function damaged(): Error {
  return new Error('The backup is truncated or damaged.');
}

/** Yields the markers, and each row as its text. */
export async function* readBackup(file: string): AsyncGenerator<Marker | string, void> {
  let recognised = false;
  try {
    for await (const line of readLines(file)) {
      if (recognised) yield line.startsWith('{') ? line : marker.parse(JSON.parse(line));
      else recognised = isHeader(line);
      if (!recognised) break;
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!(code?.startsWith('Z_') || error instanceof SyntaxError || error instanceof z.ZodError)) throw error;
    if (recognised) throw damaged();
  }
  if (!recognised) throw new Error(`${file} is not a Toolgrade backup, or it is truncated or damaged.`);
}

function isHeader(line: string): boolean {
  const header = z.tuple([z.literal(BACKUP_MAGIC), z.number()]).safeParse(JSON.parse(line));
  if (header.success && header.data[1] > BACKUP_VERSION)
    throw new Error(`The backup is from a newer release of Toolgrade (format ${header.data[1]}): upgrade first.`);
  return header.success;
}

/** Not readline: on later versions of Node it also splits at U+2028, which tool text may hold. */
async function* readLines(file: string): AsyncGenerator<string> {
  // An error in either stream destroys the last, and so reaches the loop.
  const text = pipeline(createReadStream(file), createGunzip(), () => undefined).setEncoding('utf8');
  let open = '';
  for await (const chunk of text as AsyncIterable<string>) {
    const lines = chunk.split('\n');
    lines[0] = open + lines[0];
    open = lines.pop() ?? '';
    if (open.length > LONGEST_LINE) throw damaged();
    yield* lines;
  }
  if (open !== '') throw damaged();
}
