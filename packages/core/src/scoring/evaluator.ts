import type { RawReply } from '../models/provider.ts';
import type { UnsupportedSpan } from '../report/case-result.ts';
import type { Judged } from '../report/preference.ts';
import type { SentFile } from '../trace/attachment.ts';
import type { ToolCall } from '../trace/message.ts';
import type { Step } from '../trace/step.ts';

/** What an evaluator sees of one answer. */
export interface Answer {
  question?: string;
  /** The images and PDFs that came with the question. */
  files?: SentFile[];
  response: string;
  contexts?: string[];
  /** The expected answer or ground truth. */
  reference?: string;
  /** Set when several answers are right. `reference` is the first. */
  references?: string[];
  toolCalls?: ToolCall[];
  /** The target did not say which tools it called, so there may be more calls than these. */
  toolsUnknown?: boolean;
  vars?: Record<string, unknown>;
  /** The whole conversation, of which `response` is the last answer. */
  steps?: Step[];
  /** What the case's `tool_module` exports as `state`, at the end. */
  state?: unknown;
  /** The call that gave the answer. */
  call?: {
    latency_ms?: number;
    cost_usd?: number;
    raw?: RawReply;
    /** What the target really said, by the answer that a secret was removed from. */
    unredacted?: ReadonlyMap<string, string>;
  };
  /** For `preference`: what the baseline answered. */
  rival?: Rival;
}

/** The texts in which to look for a pattern. A ban on keys would never fire on an answer that they were removed from. */
export function formsOf({ response, call }: Answer): string[] {
  const said = call?.unredacted?.get(response);
  return said === undefined ? [response] : [response, said];
}

export type Rival = Pick<Answer, 'question' | 'response' | 'steps'>;

export interface Verdict {
  /** From 0 to 1, or `null` when there is no usable verdict. */
  score: number | null;
  /** Safe in every content mode: it quotes neither prompt nor response. */
  reason: string;
  /** Adds to the reason under the content mode `full`, and may quote. */
  detail?: string;
  unsupported?: UnsupportedSpan[];
  /** Set where passing does not follow from the score. */
  passed?: boolean;
  /** Fails the evaluator whatever its score. */
  veto?: boolean;
  /** There was nothing to check, so the score stays out of the run's metrics. */
  vacuous?: boolean;
  /** What it measured besides the score. */
  measures?: Record<string, number>;
  /** What a `preference` found. */
  judged?: Judged;
}

export type Evaluate = (answer: Answer) => Verdict | Promise<Verdict>;
