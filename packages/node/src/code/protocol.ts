// What the JavaScript and the Python worker are asked, and how they answer. Each message is one JSON object, and a reply
// has the `id` of its request. While a call runs, that id is in its context.
// A worker stops when its input ends, and the JavaScript one also at the message 'stop'.

import type { Code } from './code.ts';

export type WorkerRequest =
  /** Keeps the function under `key`, or with no name the whole module. Returns whether it is declared async. */
  | ({ action: 'load'; key: number; observes?: boolean } & Omit<Code, 'language'>)
  /** Calls a function, or a module's `member`. */
  | { action: 'call'; key: number; member?: string; args: unknown[]; watch?: Watch }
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

/** Which HTTP requests of a call are to be told. */
export interface Watch {
  /** Patterns of paths. One that matches only `other` counts if its body has the key `model`. */
  paths: { namingModel: string; other: string };
  /** Each request waits for its `Steering`. Otherwise it goes out at once. */
  steers: boolean;
  /** What stands in for a missing key starts with this, and goes on with its variable's name. */
  standIn: string;
}

/** What a worker says of a watched call before its result. Times are milliseconds from the call's start. */
export type Sighting =
  /** `isSigned`: its signature covers the body and the address. `lacks`: the variable whose stand-in it has for a key. */
  | {
      seen: 'request';
      exchange: number;
      url: string;
      body: string;
      ms: number;
      waits: boolean;
      isSigned?: boolean;
      lacks?: string;
    }
  /** For a request that went out. It has no `status` if no reply came, and `base64` as far as it was read. */
  | {
      seen: 'end';
      exchange: number;
      sentMs: number;
      ms: number;
      status?: number;
      type?: string;
      /** The headers that tell of rate limits. */
      limits?: Record<string, string>;
      base64?: string;
      /** How those bytes are still compressed. */
      encoding?: string;
      error?: string;
    }
  /** A request that may be this call's was not told: it could be another's too, or watching it failed. */
  | { seen: 'stray' | 'fault' };

/** What becomes of a request that waits: it gets `reply` and is not sent, or is sent with these changes. */
export interface Steering {
  action: 'steer';
  exchange: number;
  reply?: { status: number; type: string; base64: string };
  /** The host and the query string stay. */
  path?: string;
  body?: string;
}

/** Gives the steering of a request that waits. It never rejects. */
export interface Watcher extends Watch {
  see(sighting: Sighting): Promise<Omit<Steering, 'action' | 'exchange'>> | undefined;
}

/** No SDK tries again after this status. */
export function refusal(message: string): Steering['reply'] {
  const json = JSON.stringify({ error: { type: 'llm_gate', message }, message });
  return { status: 402, type: 'application/json', base64: Buffer.from(json).toString('base64') };
}
