import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rmdir, symlink, unlink } from 'node:fs/promises';
import { Socket } from 'node:net';
import { join } from 'node:path';

/** macOS allows 104 bytes and Linux 108. Node cuts a longer path short without an error. */
const MAX_PATH_BYTES = 100;

export interface SocketAddress {
  folder: string;
  name: string;
}

/** Calls `use` with a path to the socket that is short enough, and valid until `use` settles. */
export async function withSocketPath<T>(address: SocketAddress, use: (path: string) => Promise<T>): Promise<T> {
  const path = join(address.folder, address.name);
  if (process.platform === 'win32') {
    return use(`\\\\.\\pipe\\toolgrade-${createHash('sha256').update(path.toLowerCase()).digest('hex')}`);
  }
  if (Buffer.byteLength(path) <= MAX_PATH_BYTES) return use(path);

  // Not os.tmpdir(), which may itself be too long.
  const shortcut = await mkdtemp('/tmp/toolgrade-');
  const link = join(shortcut, 'run');
  await symlink(address.folder, link);
  try {
    return await use(join(link, address.name));
  } finally {
    await unlink(link);
    await rmdir(shortcut);
  }
}

/** Connects, or returns nothing when nobody listens. Any other failure says nothing of the listener, and is thrown. */
export function dial(address: SocketAddress): Promise<Socket | undefined> {
  return withSocketPath(address, async (path) => {
    const socket = new Socket().on('error', () => undefined);
    try {
      await once(socket.connect(path), 'connect');
      return socket;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'ENOENT' || code === 'ECONNREFUSED') return undefined;
      throw error;
    }
  });
}

/** A socket for pg's `stream` option: it ignores pg's host and port, and asks where the engine is now. */
export class EngineSocket extends Socket {
  constructor(private readonly locate: () => Promise<SocketAddress>) {
    super();
  }

  override connect(): this {
    this.locate()
      .then((address) =>
        withSocketPath(address, async (path) => {
          if (!this.destroyed) await once(super.connect(path), 'connect');
        }),
      )
      .catch((error: Error) => this.destroy(error));
    return this;
  }
}
