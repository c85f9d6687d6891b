import type { Source } from '../base/source.ts';
import type { Observation } from '../measure/observation.ts';
import type { ProviderReply } from '../models/provider.ts';
import type { ToolCall } from '../trace/message.ts';
import type { Step } from '../trace/step.ts';
import type { CasePrint } from './check-print.ts';
import type { FileNote } from './file-note.ts';
import type { Preference } from './preference.ts';

/** A part of the response that its contexts do not support, as offsets into the response. */
export interface UnsupportedSpan {
  start: number;
  end: number;
}

export type CaseStatus = 'passed' | 'failed' | 'errored' | 'unscored';

/** One case on one model, over all its repeats. */
export interface CaseResult {
  id: string;
  model: string;
  /** The name that the API knows the model by, where that is not its id. */
  api_model?: string;
  /** The prompt that was used, in a suite with `variants`. */
  variant?: string;
  status: CaseStatus;
  /** By evaluator: from 0 to 1, or `null` where it gave no verdict. */
  scores: Record<string, number | null>;
  /** By evaluator. Under `metadata-only`, none quotes a prompt or a response. */
  reasons?: Record<string, string>;
  /** Why the provider gave no usable answer. */
  error?: string;
  /** Set when the answer was not an ordinary, complete one. */
  finish?: Exclude<ProviderReply['finish'], 'complete'>;
  /** The evaluators that have a say and failed. The others in `scores` passed, or are only shown. */
  failed?: string[];
  /** The required evaluators that failed, or gave no verdict, in any repeat. */
  unmet?: string[];
  /** The required evaluators that had no answer to check. */
  not_run?: string[];
  /** Set for a case that repeats. Fewer passes than `needed` is a no-go. */
  repeats?: { passed: number; total: number; needed?: number };
  /** The model that the reply names. A gateway may answer with another than the one that was asked. */
  served_by?: string;
  /** How many attempts failed and were tried again, over all repeats. */
  retries?: number;
  /** How many of its repeats came from the response cache or a recording, and so are no new draws. */
  replayed?: number;
  /** How its calls compare with those in the baseline's recording, where there is one. */
  replay?: CaseReplay;
  /** The provider reported no usage, so the tokens were counted here. */
  tokens_estimated?: boolean;
  /** Why some of an application's calls were not seen, which leaves its cost and its tools unknown. */
  unseen?: string;
  /** The mean over the repeats. */
  quality?: number;
  /** The mean over the repeats. */
  latency_ms?: number;
  /** How many calls its host was allowed at once. Latencies are compared only at like loads. */
  load?: number;
  /** The total over the repeats. */
  cost_usd?: number;
  source?: Source;
  /** What the case asked and checked, so that a later run can tell a better answer from an easier test. */
  test?: CasePrint;
  /** Some of its text was too long to keep. Each cut is marked where it was made. */
  cut?: boolean;
  /** One per repeat, without text. */
  observations: Observation[];
  /** The text is that of the repeat which decided the status. Absent under `metadata-only`. */
  prompt?: string;
  /** The images and PDFs that it sends. */
  files?: FileNote[];
  /** What the user asked, where the prompt holds more than that. */
  question?: string;
  response?: string;
  /** The passages that the application returned, or else the case's own. */
  contexts?: string[];
  /** The calls that came with the answer, where it has no `steps`. */
  tool_calls?: ToolCall[];
  unsupported?: UnsupportedSpan[];
  /** For a conversation, a case with tools or an observed application: all that happened in the repeat which decided the status. */
  steps?: Step[];
  /** It has a `model` and a `prompt` only where they differ from this run's. */
  baseline?: {
    status: CaseStatus;
    model?: string;
    prompt?: string;
    response?: string;
    steps?: Step[];
    /** Its mean for one call, of each measure that may have regressed. */
    measures?: Record<string, number>;
  };
  /** How its answer fared against the baseline's, by each `preference` evaluator. */
  preferences?: Preference[];
  /** For a case with a preference, tells an unchanged answer even when its text was cut. Absent under `metadata-only`. */
  answer_digest?: string;
  /** How it fared in earlier runs of the base branch. */
  history?: CaseHistory;
  /** Further attempts, made to settle a check. They are in no metric and no history. */
  reruns?: {
    /** Made because of how this case had done. */
    alone?: CaseStatus[];
    /** Made when the whole suite was run again. */
    rounds?: Draw[];
  };
  /** What its history and reruns say of it. Absent for a case that is new or passes reliably. */
  standing?: Standing;
  /** Why the policy keeps it out of every check and metric. */
  quarantined?: string;
}

export interface CaseReplay {
  /** How many of the calls that made its answers got recorded replies. Such answers have no latency. */
  answers: 'all' | 'some' | 'none';
  /** Its answers were all replayed, but a judge or a simulated user was asked anew. */
  judged_live?: boolean;
  /** What the calls that are in the recording had cost, judges' too: saved if they were replayed, and else spent again. */
  saved_usd?: number;
  repeated_usd?: number;
  /** The first text in which a request differs from the recorded one. Absent under `metadata-only`. */
  difference?: { removed: string; added: string };
}

/**
 * `broken` and `fixed` are confirmed by reruns, and a `suspect` passed before and does not now, without that. A `cleared`
 * case passed when it was tried again. A `flaky` one has failed on the base branch too.
 */
export type Standing = 'broken' | 'fixed' | 'suspect' | 'cleared' | 'flaky' | 'always-failing';

/** One run of one case. Only the attempts that got a verdict count. */
export interface Draw {
  passed: number;
  total: number;
  quality?: number;
}

/** Draws in columns, oldest first, which keeps a long history of many cases small. */
export interface CaseHistory {
  passed: number[];
  /** The attempts of each run, or one number for all. Absent when every run had one. */
  total?: number | number[];
  /** In thousandths. Absent when it was always the share of attempts that passed. */
  quality?: number[];
  /** How many calls failed in each of the latest runs, from the first in which any did. */
  errors?: number[];
  /** Set from the merge of a confirmed break until the case recovers: how many of the runs came after it. */
  since_break?: number;
}

export interface CaseChange {
  id: string;
  model?: string;
  variant?: string;
  change: 'newly-failing' | 'newly-fixed';
  reason?: string;
  source?: Source;
}

/** Only a preference checks it, so it neither passed nor failed, and no verdict is missing. */
export function isOnlyCompared({ status, preferences, test }: CaseResult): boolean {
  return status === 'unscored' && preferences !== undefined && !test?.checks.length;
}

/** Some call that made its answers got a reply from the baseline's recording. */
export function isReplayed({ replay }: Pick<CaseResult, 'replay'>): boolean {
  return replay !== undefined && replay.answers !== 'none';
}

type Identity = Pick<CaseChange, 'id' | 'model' | 'variant'>;

/** Tells the results of one run apart. */
export function resultKey({ id, model, variant }: Identity): string {
  return JSON.stringify([id, model, variant]);
}

/** Gives names such as "refund on gpt-4o (polite)", with no more in them than tells these results apart. */
export function resultNamer(results: Identity[]): (result: Identity) => string {
  const hasModels = new Set(results.map(({ model }) => model)).size > 1;
  return ({ id, model, variant }) =>
    `${id}${hasModels ? ` on ${model}` : ''}${variant === undefined ? '' : ` (${variant})`}`;
}
