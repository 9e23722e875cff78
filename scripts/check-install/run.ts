import { fileURLToPath } from 'node:url';
import spawn from 'cross-spawn';

export const CHECKOUT = fileURLToPath(new URL('../../', import.meta.url));

/** A newcomer's environment: the operator's own database and settings must not reach the installed copy. */
export const ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(TOOLGRADE_|DATABASE_URL$|HOST$|PORT$|NODE_PATH$)/.test(name)),
);

/** Returns the standard output, or throws with all that the command printed. */
export function run(cwd: string, command: string, ...args: string[]): string {
  const { status, error, stdout, stderr } = spawn.sync(command, args, { cwd, env: ENVIRONMENT, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${error?.message ?? stdout + stderr}`);
  return stdout;
}
