import type { Observation } from '../measure/observation.ts';
import type { Message, ToolCall, VendorTurn } from '../trace/message.ts';
import type { WorkStep } from '../trace/step.ts';
import type { ToolDefinition } from './model-config.ts';
import type { WireRequest } from './observed/request.ts';

export interface ProviderRequest {
  messages: Message[];
  /** The mock answers by it, and an application of the user's own receives it. */
  caseId?: string;
  variant?: string;
  /** The case's variables, for an application of the user's own. */
  vars?: Record<string, unknown>;
  /** Which repeat of the case this is, from 0, so that a cache keeps repeats apart. */
  repeat?: number;
  /** The same for every step of one episode, and for no other. */
  conversationId?: string;
  /** The episode may have more than one step. */
  isConversation?: boolean;
  /** The tools of the case's MCP servers, which are offered beside the model's own. */
  tools?: ToolDefinition[];
  /** The caller sends a paused turn back. For any other caller, a pause is an error. */
  canResume?: boolean;
  /** Goes past the response cache. */
  fresh?: boolean;
  /** Is sent in place of the request that the messages would make. */
  wire?: WireRequest;
  /** Asks for a reply in this JSON Schema, where the provider can enforce one. */
  replySchema?: Record<string, unknown>;
  /** The trace that an application is to continue, so that its spans join this call. */
  traceparent?: string;
  /** Is told when the answer is in, and the call only waits for word of how it came about. */
  onIdle?(): void;
  signal?: AbortSignal;
}

/** The outcome of one call. A failed call is a reply too: its observation has the status `error`. */
export interface ProviderReply {
  /** Status, timing, usage and cost, with the answer as `response`. The caller adds labels and scores. */
  observation: Observation;
  finish?: 'complete' | 'truncated' | 'refused' | 'tool-call';
  toolCalls?: ToolCall[];
  /** To send back with the next step of a conversation. */
  turn?: VendorTurn;
  /** The turn is not over: the model goes on once `turn` is sent back. */
  paused?: boolean;
  raw?: RawReply;
  /** What was seen inside an application, with each call priced, and why that may not be all. */
  steps?: WorkStep[];
  unseen?: string;
  /** The tools that a model's vendor ran before it answered, such as a search or a hosted MCP server's. */
  vendorsTools?: WorkStep[];
  /** What went wrong, with secrets removed. It may quote the server, and so the prompt. */
  error?: string;
  /** It came from the response cache, with the latency and cost of the original call. Nothing was spent on it. */
  replayed?: boolean;
  /** Takes the reply out of the response cache, for a caller that finds it of no use. */
  forget?: () => Promise<void>;
  /** The provider reported no usage, so the token counts are estimates. */
  tokensEstimated?: boolean;
  /** The model that the reply names, which behind a gateway may not be the one that was asked. */
  servedBy?: string;
  /** How many attempts failed before the last one. */
  retries?: number;
  /** How many calls its host was allowed at once. Absent for a mock. */
  load?: number;
  /** A rate limit broke off an application's turn. It may have kept a part of that, so the conversation is void. */
  startsOver?: boolean;
}

/** An answer as the target gave it, with any secret still in it. It reaches checks, and no report, cache or judge. */
export interface RawReply {
  /** Text, or any JSON value. */
  output: unknown;
  /** What else the user's own checks are told of the call. */
  context: Record<string, unknown>;
}

/** Rejects, with a GateError, only when the whole run must stop: a rejected key, or an exhausted quota or budget. */
export type Provider = (request: ProviderRequest) => Promise<ProviderReply>;

/** One vector per text, or the reason why there are none. */
export type Embedder = (texts: string[]) => Promise<{ vectors: number[][]; cost_usd?: number } | { error: string }>;

/** The chances, from 0 to 1, that a passage bears a claim out and that it says the opposite. */
export interface Entailment {
  supported: number;
  contradicted: number;
}

export type Checker = (passage: string, claim: string) => Promise<Entailment | { error: string }>;
