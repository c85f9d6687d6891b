import { getOrCreate } from '@llm-gate/core/base';
import {
  addressOf,
  type Completion,
  isApplication,
  MODEST_CONCURRENCY,
  type ModelConfig,
  presetOf,
  Throttle,
} from '@llm-gate/core/models';
import type { ProgressOption } from '../system/progress.ts';
import { Lane } from './lane.ts';

export interface LimiterOptions extends ProgressOption {
  /** The most calls that one host may have at once. Without it, each host's own limit is found. */
  concurrency?: number;
}

type Turns = (send: () => Promise<Completion>, signal?: AbortSignal) => Promise<Completion>;

/** The lanes of one run. Its cases, judges and reruns share them. */
export class Limiter {
  readonly #lanes = new Map<string, Lane>();
  readonly #options: LimiterOptions;
  #hasApplication = false;

  constructor(options: LimiterOptions = {}) {
    this.#options = options;
  }

  /** How many cases should be under way. An application may hold something for each of them, such as a process. */
  get concurrency(): number {
    const lanes = this.#hasApplication ? [] : [...this.#lanes.values()];
    const total = lanes.reduce((sum, lane) => sum + lane.concurrency, 0);
    return this.#options.concurrency ?? Math.max(MODEST_CONCURRENCY, total);
  }

  /** How the calls of a model or an application take their turn. A mock has no limits. */
  turnsOf(config: ModelConfig, isOverhead = false): Turns | undefined {
    if (config.provider === 'mock') return undefined;
    const isOwnCode = isApplication(config);
    this.#hasApplication ||= isOwnCode;
    const lane = isOwnCode
      ? this.#lane(`"${config.id}"`, true)
      : this.laneAt(addressOf(config) ?? '', presetOf(config).selfHosted);
    // An application may have done something before it met a limit.
    const resends = !isOwnCode || config.max_retries !== 0;
    const series = JSON.stringify([config.id, isOverhead]);
    return (send, signal) => lane.run({ series, signal, resends, send });
  }

  laneAt(address: string, isOwn = false): Lane {
    return this.#lane(new URL(address).host, isOwn);
  }

  async close(): Promise<void> {
    for (const lane of this.#lanes.values()) lane.close();
  }

  /** The user's own machines are never tried for their limit. */
  #lane(name: string, isOwn: boolean): Lane {
    const { concurrency = isOwn ? MODEST_CONCURRENCY : undefined, onProgress } = this.#options;
    return getOrCreate(this.#lanes, name, () => new Lane(name, new Throttle(concurrency), { onProgress }));
  }
}
