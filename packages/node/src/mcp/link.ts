import type { Transport } from '@modelcontextprotocol/client';

/** The way to one server. */
export interface Link {
  transport: Transport;
  /** Values that the server was given, which must reach no output. */
  secrets: string[];
  /** Why the server can answer no more, once that is known. */
  loss(): string | undefined;
  /** What it has printed last, ready to follow a sentence. */
  lastWords?(): string;
  /** Resolves once nothing of the server's process or session is left. */
  end(): Promise<void>;
}

export const MAX_MESSAGE_BYTES = 16 * 1024 * 1024;
export const TOO_LARGE = `its reply is larger than ${MAX_MESSAGE_BYTES} bytes`;

/** How long a server has to end by itself. */
export const GRACE_MS = 2000;
