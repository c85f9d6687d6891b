import { caseOf, type FailureCriteria, failureOf, type HarvestedCase, isScored } from '@llm-gate/core/api';
import { GateError, groupDigits, plural } from '@llm-gate/core/base';
import { describeSkipped, EMPTY_POLICY, type JudgeSpend, type Notice } from '@llm-gate/core/contract';
import type { Observation } from '@llm-gate/core/measure';
import { redactor } from '@llm-gate/core/models';
import type { ScoredAnswer } from '@llm-gate/core/scoring';
import { pMapIterable } from 'p-map';
import { openPolicyScorer } from '../scoring/policy-scorer.ts';
import { streamObservations } from '../sources/telemetry/stream.ts';
import { policyFrom } from '../system/files/policy.ts';
import type { GateOptions } from './gate-options.ts';
import { openDataset } from './harvest-file.ts';

export interface HarvestOptions
  extends Pick<GateOptions, 'policy' | 'env' | 'onProgress'>,
    Omit<FailureCriteria, 'policy'> {
  /** Files, folders or globs, or `-` for standard input. */
  telemetry: string | string[];
  /** A JSONL or JSON file, which is created if need be. */
  dataset: string;
  /** Looks at this route alone. */
  route?: string;
  /** The most cases to add. */
  limit?: number;
  /** Leaves the dataset as it is. */
  dryRun?: boolean;
}

export interface Harvest {
  added: HarvestedCase[];
  /** Calls that have a score, recorded or worked out. */
  scored: number;
  failing: number;
  /** Failing calls that were left out, by cause. */
  skipped: { duplicate: number; noPrompt: number; overLimit: number };
  notices: Notice[];
  judge?: JudgeSpend;
}

/** Appends the failing calls in telemetry to a dataset as new cases, one for each question. */
export async function harvest(options: HarvestOptions): Promise<Harvest> {
  const { route, onProgress, env = process.env, limit = Number.POSITIVE_INFINITY } = options;
  const policy = (await policyFrom(options.policy)) ?? EMPTY_POLICY;
  const dataset = await openDataset(options.dataset);
  const scorer = await openPolicyScorer(policy, { env });
  const redact = redactor(env);
  const outcome: Harvest = {
    added: [],
    scored: 0,
    failing: 0,
    skipped: { duplicate: 0, noPrompt: 0, overLimit: 0 },
    notices: [],
  };
  const { added, skipped, notices } = outcome;

  const take = (call: Observation, result: ScoredAnswer | undefined): void => {
    if (isScored(call, result)) outcome.scored++;
    const failure = failureOf(call, result, { ...options, policy });
    if (!failure) return;
    outcome.failing++;
    const { prompt = '', response, contexts } = call;
    const text = { prompt: redact(prompt), response: response && redact(response), contexts: contexts?.map(redact) };
    const row = caseOf({ ...call, ...text }, failure, scorer.evaluators);
    if (prompt.trim() === '') skipped.noPrompt++;
    else if (dataset.ids.has(row.id)) skipped.duplicate++;
    else if (added.length >= limit) skipped.overLimit++;
    else {
      added.push(row);
      dataset.ids.add(row.id);
    }
  };

  const onNotice = (notice: Notice): unknown => notices.push(notice);
  const calls = streamObservations([options.telemetry].flat(), { policy, route, onProgress, onNotice });
  try {
    // In the records' order, so that the same telemetry always gives the same dataset.
    const scoreCall = async (call: Observation) => ({ call, result: await scorer.score(call) });
    for await (const { call, result } of pMapIterable(calls, scoreCall, { concurrency: scorer.concurrency }))
      take(call, result);
  } finally {
    await scorer.close();
  }

  const { coverage, judge, notices: scoring } = scorer.finish();
  const { scored = 0, total = 0 } = coverage.answers ?? {};
  const message = `Only ${groupDigits(scored)} of ${plural(total, 'answer')} got a verdict, so failing ones may be missed.`;
  const skippedJudges = (judge?.unavailable ?? []).map(
    (one): Notice => ({ level: 'warning', message: describeSkipped(one) }),
  );
  notices.push(...scoring, ...skippedJudges, ...(scored < total ? [{ level: 'warning', message } as const] : []));
  if (outcome.scored + outcome.failing === 0) {
    const remedy = 'Record "quality", or a response with its contexts, or give the policy evaluators under "scoring".';
    throw new GateError(`no call${route ? ` on ${route}` : ''} has a score, so none can be called failing. ${remedy}`);
  }
  if (added.length > 0 && !options.dryRun) await dataset.append(added);
  return { ...outcome, judge };
}
