// What the JavaScript and the Python worker are asked, and how they answer. Each message is one JSON object, and a reply
// has the `id` of its request. While a call runs, that id is in its context.
// A worker stops when its input ends, and the JavaScript one also at the message 'stop'.

import type { Code } from './code.ts';

export type WorkerRequest =
  /** Keeps the function under `key`, or with no name the whole module. Returns whether it is declared async. */
  | ({ action: 'load'; key: number } & Omit<Code, 'language'>)
  /** Calls a function, or a module's `member`. */
  | { action: 'call'; key: number; member?: string; args: unknown[] }
  /** Returns a module's `member`, or what that returns if it is a function. */
  | { action: 'read'; key: number; member: string }
  /** Returns how many milliseconds the event loop has been idle, in all. */
  | { action: 'ping' };

export interface Returned {
  /** Absent if the function returned nothing. */
  json?: string;
  /** Measured in the worker, so it has no loading and no waiting for a process. */
  ms: number;
  /** For how much of that time the event loop was busy. Absent unless the result had to be awaited. */
  busyMs?: number;
  /** Set by the host: the call was made again, since its process was lost with others in it. */
  retries?: number;
}

export interface Fault {
  /** `absent`: there is no such function. `lost`: the process crashed or was stopped. */
  fault: 'threw' | 'absent' | 'lost' | 'timeout' | 'cancelled';
  error: string;
}

export type CodeResult = Returned | Fault;

export type Numbered<Message> = Message & { id: number };
