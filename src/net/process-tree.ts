import { type ChildProcess, spawnSync } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import spawn from 'cross-spawn';

export interface Launch {
  command: string;
  args: string[];
  env: NodeJS.ProcessEnv;
  cwd?: string;
  /** A command that ends what a signal cannot reach, such as a container. */
  teardown?: [string, ...string[]];
}

/** `error` is set when the program could not be started. */
export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
  error?: NodeJS.ErrnoException;
}

const WINDOWS = process.platform === 'win32';
const DRAIN_MS = 1000;
const QUIETLY = { stdio: 'ignore', timeout: 10_000, windowsHide: true } as const;

const running = new Set<ProcessTree>();
process.on('exit', () => {
  for (const tree of running) tree.kill();
});

/** Finds those that left the process group too, for as long as their ancestors live. */
function descendants(root: number): number[] {
  const table =
    spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8', timeout: 10_000 }).stdout ?? '';
  const children = new Map<number, number[]>();
  for (const [, pid, parent] of table.matchAll(/(\d+) +(\d+)/g)) {
    const siblings = children.get(Number(parent)) ?? [];
    siblings.push(Number(pid));
    children.set(Number(parent), siblings);
  }
  const found = new Set([root]);
  for (const pid of found) for (const child of children.get(pid) ?? []) found.add(child);
  return [...found];
}

function killGroup(pid: number): void {
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // It has ended already, or leads no group.
  }
}

/** A program and whatever it starts. When the program ends, or we do, the rest is killed. */
export class ProcessTree {
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
  /** Settles, and never rejects, once the program has ended and its output has been read. */
  readonly ended: Promise<Exit>;
  readonly #child: ChildProcess;
  readonly #launch: Launch;

  constructor(launch: Launch) {
    const { command, args, env, cwd } = launch;
    const child = spawn(command, args, { env, cwd, stdio: 'pipe', detached: !WINDOWS, windowsHide: true });
    if (!child.stdin || !child.stdout || !child.stderr) {
      child.on('error', () => {});
      throw new Error('No more processes can be started: too many files are open.');
    }
    this.#child = child;
    this.#launch = launch;
    this.stdin = child.stdin;
    this.stdout = child.stdout;
    this.stderr = child.stderr;
    running.add(this);
    // A broken pipe means that the program has gone, which `ended` reports.
    this.stdin.on('error', () => {});
    this.ended = new Promise((resolve) => {
      let error: Error | undefined;
      let drain: NodeJS.Timeout | undefined;
      child.on('error', (cause) => {
        error = cause;
      });
      child.once('exit', () => {
        this.kill();
        // A process that got away may hold the pipes open for ever.
        drain = setTimeout(() => {
          for (const stream of child.stdio) stream?.destroy();
        }, DRAIN_MS);
      });
      child.once('close', (code, signal) => {
        clearTimeout(drain);
        running.delete(this);
        resolve({ code, signal, error });
      });
    });
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  kill(): void {
    const { pid, exitCode, signalCode } = this.#child;
    if (!running.delete(this) || pid === undefined) return;
    const alive = exitCode === null && signalCode === null;
    if (!WINDOWS) for (const member of alive ? descendants(pid) : [pid]) killGroup(member);
    else if (alive) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], QUIETLY);
    const { teardown, env } = this.#launch;
    if (teardown) spawnSync(teardown[0], teardown.slice(1), { ...QUIETLY, env });
  }
}

const KEPT_CHARACTERS = 256 * 1024;

/** Runs a program to its end, or kills it on abort. Only the tail of each stream is kept. */
export async function runProcess(
  launch: Launch,
  signal: AbortSignal,
): Promise<Exit & { stdout: string; stderr: string }> {
  const tree = new ProcessTree(launch);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    tree[name].setEncoding('utf8').on('data', (text: string) => {
      output[name] = (output[name] + text).slice(-KEPT_CHARACTERS);
    });
  }
  tree.stdin.end();
  const kill = (): void => tree.kill();
  if (signal.aborted) kill();
  signal.addEventListener('abort', kill);
  const exit = await tree.ended;
  signal.removeEventListener('abort', kill);
  return { ...exit, ...output };
}
