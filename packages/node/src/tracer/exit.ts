// One pair of listeners serves all tracers, and is there only while a record waits.

interface Pending {
  flush(): Promise<boolean>;
  close(): void;
}

const pending = new Set<Pending>();

export function holdExit(outbox: Pending): void {
  if (pending.size === 0) process.on('beforeExit', flushAll).on('exit', closeAll);
  pending.add(outbox);
}

export function releaseExit(outbox: Pending): void {
  pending.delete(outbox);
  if (pending.size === 0) process.off('beforeExit', flushAll).off('exit', closeAll);
}

/** Node asks again once this work is done, so what cannot be delivered is given up, or the process would never end. */
function flushAll(): void {
  for (const outbox of pending) void outbox.flush().then((delivered) => delivered || outbox.close());
}

function closeAll(): void {
  for (const outbox of pending) outbox.close();
}
