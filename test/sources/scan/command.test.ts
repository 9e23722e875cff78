import { afterEach, describe, expect, it, vi } from 'vitest';
import { scanCommand } from '../../../src/sources/scan/command.js';
import { newMarker, processesWith, STDIO_SERVER } from '../../support/stdio.js';

const scan = (args: string[], options = {}) => scanCommand([process.execPath, STDIO_SERVER, ...args], options);
afterEach(() => vi.unstubAllEnvs());

describe('scanCommand', () => {
  it.each(['plain', 'logs', 'exits-on-probe', 'ignores-probe'])('lists the tools of a server: %s', async (mode) => {
    const result = await scan([mode, '--token=hunter2'], { timeoutMs: 12_000 });
    expect(result).toMatchObject({
      report: { kind: 'command', target: 'command', outcome: 'listed', protocolVersion: '2025-06-18' },
      toolList: { basis: 'scan', tools: [{ name: 'read_note', description: 'Liest größere Notizen.' }] },
      reportedName: 'fixture',
      facts: { version: '9.9.9' },
    });
    expect(JSON.stringify(result)).not.toMatch(/hunter2|server\.mjs/);
  });

  it("passes on the operator's environment", async () => {
    vi.stubEnv('FIXTURE_TOKEN', 'set');
    expect((await scan(['needs', 'FIXTURE_TOKEN'])).report.outcome).toBe('listed');
  });

  // Windows cannot find the children of a process that has ended.
  it.skipIf(process.platform === 'win32').each([
    ['plain', 'listed', /1 tool/],
    ['dies-on-page-two', 'incomplete', /./],
    ['crash', 'crashed', /code 3/],
    ['usage', 'not_mcp', /without answering/],
    ['hang', 'timed_out', /in time/],
    ['long-line', 'not_mcp', /too much output/],
    ['many-lines', 'not_mcp', /too much output/],
    ['loud-stderr', 'not_mcp', /too much output/],
  ])('reports %s as %s and leaves no process', async (mode, outcome, detail) => {
    const marker = newMarker();
    const { report } = await scan([mode, marker], mode === 'hang' ? { timeoutMs: 1500 } : {});
    expect(report).toMatchObject({ outcome, detail: expect.stringMatching(detail) });
    await expect.poll(() => processesWith(marker)).toEqual([]);
  });

  it('ends a child that left the process group when the scan is aborted', async () => {
    const marker = newMarker();
    const stop = new AbortController();
    const scanning = scan(['hang', marker, 'detached'], { signal: stop.signal });
    await expect.poll(() => processesWith(`child-${marker}`)).toHaveLength(1);
    stop.abort(new Error('Stopped'));
    await expect(scanning).rejects.toThrow('Stopped');
    await expect.poll(() => processesWith(marker)).toEqual([]);
  });

  it('reports a missing program without naming it, and refuses an empty command', async () => {
    const { report } = await scanCommand(['toolgrade-no-such-program']);
    expect(report).toMatchObject({ outcome: 'unreachable', detail: 'The program was not found.' });
    await expect(scanCommand([])).rejects.toThrow('Give the command');
  });
});
