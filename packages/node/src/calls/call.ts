import type { Usage } from '@llm-gate/core/measure';
import type { Budget, Completion, ModelConfig, Price, Redact } from '@llm-gate/core/models';
import type { WireRequest } from '@llm-gate/core/observed';
import type { WorkStep } from '@llm-gate/core/trace';
import type { ResponseCache } from './cache.ts';

/** What the path of a call has to know of the model at its end. */
export interface Callee<Request> {
  config: ModelConfig;
  price: Price | undefined;
  redact: Redact;
  complete(request: Request): Promise<Completion>;
  /** Sends it when its host has room, and again if the host turns it away. */
  inTurn?(send: () => Promise<Completion>, request: Request): Promise<Completion>;
  /** The request as it travels. Absent where there is none to record, as for a mock or a whole application. */
  wireOf?(request: Request): WireRequest;
  /** The same without what the run has added, which is no change of the user's. Default: `wireOf`. */
  writtenWireOf?(request: Request): WireRequest;
  /** The request that travels as `wire` does, and goes past the cache. `undefined` if it cannot be changed. */
  withWire?(request: Request, wire: WireRequest): Request | undefined;
  /** Where the reply is kept in the cache. `undefined` for one that must not be. */
  entryOf(request: Request): { key: string; layout?: string } | undefined;
  /** Whether an answer may be kept. Default: any. */
  keeps?(completion: Completion): boolean;
  /** The most that the call can cost, if that is known. */
  mostUsd(request: Request): number | undefined;
  /** Resolves once an application is seen to call models. From then on those calls go through the budget themselves. */
  onceMetered?: Promise<void>;
  /** Another process measures its latency, so work in this one need not wait for it. */
  isTimedApart?: boolean;
  /** Is told of each call, however that is then answered. */
  onCall?(): void;
  bill(completion: Completion, request: Request): Promise<Bill>;
}

export interface Bill {
  usage?: Usage;
  /** The reply had no usage, so its tokens were counted here. */
  tokensEstimated?: boolean;
  cost_usd?: number;
  cost_estimated?: boolean;
  /** What was seen inside an application, each call with its own price. */
  steps?: WorkStep[];
}

export interface CallResult extends Bill {
  completion: Completion;
  replayed?: boolean;
  /** Takes the reply out of the cache. */
  forget?(): Promise<void>;
}

export type Call<Request> = (request: Request) => Promise<CallResult>;

/** One step of the path. It takes a call and returns a call. */
export type Middleware = <Request>(
  next: Call<Request>,
  callee: Callee<Request>,
  shared: { cache?: ResponseCache; budget?: Budget; isOverhead?: boolean },
) => Call<Request>;
