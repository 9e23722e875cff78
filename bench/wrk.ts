import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from './processes.js';

export interface Load {
  url: string;
  /** Sent in turn. One with a body is a POST. */
  requests: readonly { path: string; body?: string }[];
  key?: string;
  /** 32 for throughput, 1 for latency. */
  connections?: number;
}

export interface Measured {
  rate: number;
  /** Milliseconds. */
  p50: number;
  p95: number;
}

const SECONDS = Number(process.env.TOOLGRADE_BENCH_SECONDS ?? 5);

function script({ requests, key }: Load): string {
  const headers = `{ ["Content-Type"] = "application/json"${key ? `, ["X-API-Key"] = "${key}"` : ''} }`;
  const rows = requests.map(
    ({ path, body }) =>
      `{ "${body ? 'POST' : 'GET'}", ${JSON.stringify(path)}, ${body ? JSON.stringify(body) : 'nil'} }`,
  );
  return `local rows, built, turn = { ${rows.join(',\n')} }, {}, 0
function init() for i, row in ipairs(rows) do built[i] = wrk.format(row[1], row[2], ${headers}, row[3]) end end
function request() turn = turn % #built + 1; return built[turn] end
function done(s, latency)
  local e = s.errors
  print(string.format("RESULT %f %f %f %d", s.requests / s.duration * 1e6, latency:percentile(50) / 1000, latency:percentile(95) / 1000, e.status + e.connect + e.read + e.timeout))
end`;
}

/** Warms up, then measures. Any failed request fails the run, so that errors cannot pass for speed. */
export async function measure(load: Load): Promise<Measured> {
  const [{ path, body } = { path: '/' }] = load.requests;
  const headers = { 'content-type': 'application/json', ...(load.key && { 'x-api-key': load.key }) };
  const sample = await (await fetch(load.url + path, { method: body ? 'POST' : 'GET', body, headers })).text();
  if (sample.includes('"errors"') || sample.length < 500) throw new Error(`${path} gave ${sample.slice(0, 300)}`);

  const folder = await mkdtemp(join(tmpdir(), 'toolgrade-bench-'));
  try {
    const file = join(folder, 'load.lua');
    await writeFile(file, script(load));
    const wrk = (seconds: number): Promise<{ stdout: string }> =>
      run('wrk', ['-t1', `-c${load.connections ?? 32}`, `-d${seconds}s`, '--timeout', '30s', '-s', file, load.url]);
    await wrk(Math.ceil(SECONDS / 2));
    const [rate = 0, p50 = 0, p95 = 0, failed] =
      /RESULT (.*)/
        .exec((await wrk(SECONDS)).stdout)?.[1]
        ?.split(' ')
        .map(Number) ?? [];
    if (failed !== 0) throw new Error(`${failed} requests like ${path} failed.`);
    return { rate, p50, p95 };
  } finally {
    await rm(folder, { recursive: true });
  }
}
