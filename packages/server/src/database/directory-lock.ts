import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdir, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GateError } from '@llm-gate/core/base';

type Unlock = () => Promise<void>;

const LOCK_NAME = /^lock-[0-9a-f]{12}\.sock$/;

/**
 * Holds a directory for this process. The lock is a listening socket, which the system closes however the process
 * ends. A process id would be reused in a container, and a heartbeat would lapse while PGlite blocks the thread.
 */
export async function lockDirectory(directory: string): Promise<Unlock> {
  const unlock = await (process.platform === 'win32' ? lockByPipe : lockBySocket)(directory);
  if (unlock) return unlock;
  throw new GateError(
    `${directory} is in use by another llm-gate server. Stop that one, give another --data-dir, ` +
      'or set DATABASE_URL so that both share one PostgreSQL.',
  );
}

/** Each contender listens under a name of its own before it looks for others, so two can never both win. */
async function lockBySocket(directory: string): Promise<Unlock | undefined> {
  const own = `lock-${randomBytes(6).toString('hex')}.sock`;
  // A socket's path is limited to about 100 bytes, so the directory is reached through a short link.
  const link = join(tmpdir(), `${own}.d`);
  await symlink(directory, link);
  try {
    const server = await listen(join(link, own));
    const unlock = async (): Promise<void> => {
      server.close();
      await rm(join(directory, own), { force: true });
    };
    for (const other of (await readdir(directory)).filter((name) => LOCK_NAME.test(name) && name !== own)) {
      if (await isHeld(join(link, other))) return unlock().then(() => undefined);
      await rm(join(directory, other), { force: true });
    }
    return unlock;
  } finally {
    await rm(link);
  }
}

async function lockByPipe(directory: string): Promise<Unlock | undefined> {
  const name = createHash('sha256').update(await realpath(directory));
  const server = await listen(`\\\\.\\pipe\\llm-gate-${name.digest('hex')}`).catch(() => undefined);
  return server && (async () => void server.close());
}

async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).listen(path);
  await once(server, 'listening');
  return server.unref();
}

async function isHeld(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    return !['ECONNREFUSED', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '');
  } finally {
    socket.destroy();
  }
}
