import { appendFileSync, closeSync, fstatSync, mkdirSync, openSync, readSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { messageOf } from '@llm-gate/core/base';

const SEND_TIMEOUT_MS = 5000;

/** Why a batch was not delivered. */
export interface Refusal {
  problem: string;
  /** Something in the batch is at fault, so sending it again as it is cannot help. */
  permanent?: boolean;
}

/** Takes records as lines of JSON, and never throws. */
export interface Destination {
  send(lines: string[]): Promise<Refusal | undefined> | Refusal | undefined;
  /** `send` finishes before it returns, and so works while the process exits. */
  synchronous?: boolean;
}

/** A batch is one synchronous append, so that processes can share a file and an exit cannot cut a write short. */
export function fileDestination(file: string): Destination {
  const path = resolve(file);
  const append = (text: string): void => {
    mkdirSync(dirname(path), { recursive: true });
    // It holds users' prompts. A file that exists keeps the permissions that its owner gave it.
    const descriptor = openSync(path, 'a+', 0o600);
    try {
      // A line that a crash left unfinished must not take the next record with it.
      const last = Buffer.from('\n');
      const { size } = fstatSync(descriptor);
      if (size > 0) readSync(descriptor, last, 0, 1, size - 1);
      appendFileSync(descriptor, last.includes('\n') ? text : `\n${text}`);
    } finally {
      closeSync(descriptor);
    }
  };
  return {
    synchronous: true,
    send(lines) {
      try {
        append(`${lines.join('\n')}\n`);
        return undefined;
      } catch (error) {
        return { problem: `cannot write to ${file}: ${messageOf(error)}` };
      }
    },
  };
}

/** The server stores each `id` once, so a batch whose answer was lost can be sent again. */
export function serverDestination(url: string, token: string | undefined): Destination {
  return {
    async send(lines) {
      try {
        const response = await fetch(String(url).replace(/(\/traces)?\/*$/, '/traces'), {
          method: 'POST',
          headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token.trim()}` }) },
          body: `[${lines.join(',')}]`,
          redirect: 'manual',
          signal: AbortSignal.timeout(SEND_TIMEOUT_MS),
        });
        await response.arrayBuffer();
        const { ok, status } = response;
        if (ok) return undefined;
        if ([400, 413, 422].includes(status)) {
          return { problem: `the server refused a record with HTTP ${status}, so it was dropped.`, permanent: true };
        }
        return { problem: `the server answered HTTP ${status}.${status < 429 ? ' Check "url" and "token".' : ''}` };
      } catch (error) {
        // The error's message may quote the token.
        const { name, cause } = error as Error & { cause?: NodeJS.ErrnoException };
        return { problem: `cannot reach the server (${cause?.code ?? name}). Check "url" and "token".` };
      }
    },
  };
}
