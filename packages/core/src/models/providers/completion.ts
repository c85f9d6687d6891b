import type { Usage } from '../../measure/usage/usage.ts';
import type { ToolCall, VendorTurn } from '../../trace/message.ts';
import type { WorkStep } from '../../trace/step.ts';
import type { LimitSigns } from '../limits/signs.ts';
import type { ProviderReply, RawReply } from '../provider.ts';

/** The `error_type` of a failed call. */
export type FailureType =
  | 'timeout'
  | 'cancelled'
  | 'connection_error'
  | 'redirect'
  | 'rate_limited'
  | 'server_error'
  | 'bad_request'
  | 'reply_too_large'
  | 'invalid_reply'
  | 'empty_reply'
  | 'provider_error'
  | 'application_error'
  | 'refused'
  | 'truncated';

export interface Failure {
  type: FailureType;
  /** It may quote the server. */
  message: string;
}

export interface ReplyBody {
  /** Its content type. */
  type: string;
  data: string;
  encoding: 'utf8' | 'base64';
}

/** What a backend got for one call, before it is priced. The response cache stores it, so fields may only be added. */
export interface Completion {
  text?: string;
  toolCalls?: ToolCall[];
  turn?: VendorTurn;
  paused?: boolean;
  contexts?: string[];
  /** Only from an application, whose answers are never cached. */
  raw?: RawReply;
  /** What was seen inside an application while it answered, or the tools that a model's vendor ran. Absent if there is nothing. */
  steps?: WorkStep[];
  /** Why `steps` may lack some of its calls. Its cost and its tools are then unknown. */
  unseen?: string;
  /** Waits for what comes after the answer, and adds it. That time is no part of the call's. */
  afterwards?(answer: Completion): Promise<Completion>;
  /** What its inner calls cost that went through the run's budget themselves. */
  metered_usd?: number;
  /** The bytes of the reply, for a call that an application made. */
  body?: ReplyBody;
  /** For an embeddings call. */
  vectors?: number[][];
  finish?: ProviderReply['finish'];
  usage?: Usage;
  /** As the provider stated it. */
  cost_usd?: number;
  /** The model that the reply names. */
  model?: string;
  latency_ms?: number;
  ttft_ms?: number;
  retries?: number;
  /** For the limiter, which takes them out. */
  limits?: LimitSigns;
  /** How many calls its host was allowed at once. */
  load?: number;
  /** Its failure may be due to a load that the run was only trying out. */
  wasCrowded?: boolean;
  startsOver?: ProviderReply['startsOver'];
  failure?: Failure;
}

export function failed(type: FailureType, message: string): Completion {
  return { failure: { type, message } };
}

export const CANCELLED = failed('cancelled', 'the call was cancelled.');
