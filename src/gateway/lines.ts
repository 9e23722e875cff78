import type { Writable } from 'node:stream';
import { formatMebibytes } from '../model/input-limits.js';
import { LIMITS } from './limits.js';

export const TOO_LARGE = `A message passed the limit of ${formatMebibytes(LIMITS.messageBytes)}.`;

/** Takes chunks and gives lines. A line past the limit is reported once and skipped, never held. */
export function splitLines(onLine: (line: string) => void, onTooLarge: () => void): (chunk: Uint8Array) => void {
  let parts: Uint8Array[] = [];
  let size = 0;
  return (chunk) => {
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(0x0a, start);
      const end = newline < 0 ? chunk.length : newline;
      const fitted = size <= LIMITS.messageBytes;
      size += end - start;
      if (size <= LIMITS.messageBytes) parts.push(chunk.subarray(start, end));
      else if (fitted) onTooLarge();
      if (newline < 0) return;
      if (size <= LIMITS.messageBytes) onLine(Buffer.concat(parts).toString());
      parts = [];
      size = 0;
      start = end + 1;
    }
  };
}

export function isBackedUp(stream: Pick<Writable, 'writableLength'>): boolean {
  return stream.writableLength > LIMITS.backlogBytes;
}
