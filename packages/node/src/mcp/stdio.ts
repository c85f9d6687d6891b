import { messageOf } from '@llm-gate/core/base';
import { environmentOf, type McpServer } from '@llm-gate/core/evals';
import { ReadBuffer, serializeMessage, type Transport } from '@modelcontextprotocol/client';
import { type ChildOptions, endOf, killChild, lastWords, startChild } from '../code/child.ts';
import { GRACE_MS, type Link, MAX_MESSAGE_BYTES, TOO_LARGE } from './link.ts';

/** Node prints several lines of an error's fields after its message. */
const LAST_LINES = 12;

/**
 * Starts a server as we do any code of the user's. The client's own transport would kill only the process that it
 * started, such as `npx`, and nothing at all if the run is killed.
 */
export function stdioLink(server: Extract<McpServer, { command: unknown }>, { env, folder }: ChildOptions): Link {
  const { inherited, own, secrets } = environmentOf(server, env);
  const [program = '', ...args] = [server.command].flat();
  const how = { shell: typeof server.command === 'string', env: own };
  const child = startChild(program, args, { env: inherited, folder }, how);
  const [said, printed] = [lastWords(child, LAST_LINES), lastWords(child, LAST_LINES, child.stdout)];
  let hasSpoken = false;
  let loss: string | undefined;

  const ended = endOf(child)
    .then((ending) => `its process ended with ${ending}`, messageOf)
    .then((reason) => {
      loss ??= reason;
      transport.onclose?.();
    });
  const end = (): Promise<void> => {
    child.stdin?.end();
    const timer = setTimeout(killChild, GRACE_MS, child);
    return ended.finally(() => clearTimeout(timer));
  };
  const transport: Transport = {
    start: async () => {},
    send: async (message) => void child.stdin?.write(serializeMessage(message)),
    close: end,
  };

  const buffer = new ReadBuffer({ maxBufferSize: MAX_MESSAGE_BYTES });
  const deliver = (): void => {
    for (;;) {
      try {
        const message = buffer.readMessage();
        if (!message) return;
        hasSpoken = true;
        transport.onmessage?.(message);
      } catch {
        // A line of JSON that is no message, such as a log's.
      }
    }
  };
  child.stdout?.on('data', (chunk: Buffer) => {
    try {
      buffer.append(chunk);
    } catch {
      loss ??= TOO_LARGE;
      killChild(child);
    }
    deliver();
  });
  // A broken pipe is reported when the process ends.
  child.stdin?.on('error', () => {});

  return { transport, secrets, end, loss: () => loss, lastWords: () => said() || (hasSpoken ? '' : printed()) };
}
