import type { Client } from './github/client.ts';
import type { Run } from './github/run.ts';
import type { Log } from './log.ts';

/** What every part of the Action works with. */
export interface Job {
  run: Run;
  log: Log;
  /** Keeps this gate's comment and artifacts apart from those of others in the workflow. Empty for none. */
  key: string;
  token: string | undefined;
  /** Throws without a token. */
  github: () => Client;
}
