import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';

export const STDIO_SERVER = fileURLToPath(new URL('../fixtures/stdio/server.mjs', import.meta.url));

export const newMarker = () => `marker-${randomUUID()}`;

/** The command lines of running processes that hold the marker. */
export function processesWith(marker: string) {
  const table =
    process.platform === 'win32'
      ? execFileSync('powershell', ['-Command', '(Get-CimInstance Win32_Process).CommandLine'])
      : execFileSync('ps', ['-A', '-ww', '-o', 'args=']);
  return String(table)
    .split('\n')
    .filter((line) => line.includes(marker));
}
