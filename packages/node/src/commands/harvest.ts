import {
  type CaseGap,
  caseMaker,
  type FailureCriteria,
  failureOf,
  type HarvestedCase,
  harvestId,
  isScored,
  NearDuplicates,
} from '@llm-gate/core/api';
import { checkOptions, GateError, groupDigits, plural } from '@llm-gate/core/base';
import type { Observation } from '@llm-gate/core/measure';
import { redactor } from '@llm-gate/core/models';
import { EMPTY_POLICY } from '@llm-gate/core/policy';
import { describeSkipped, type JudgeSpend, type Notice } from '@llm-gate/core/report';
import { type ScoredAnswer, scoringEvidenceOf } from '@llm-gate/core/scoring';
import { pMapIterable } from 'p-map';
import { openPolicyScorer } from '../scoring/policy-scorer.ts';
import { policyFrom } from '../system/files/policy.ts';
import type { TrafficFilter } from '../telemetry/read.ts';
import { streamObservations } from '../telemetry/stream.ts';
import { budgetOf, type GateOptions } from './gate-options.ts';
import { openDataset, unsentContextNotices } from './harvest-file.ts';
import { HARVEST_OPTIONS } from './options.ts';

export interface HarvestOptions
  extends Pick<GateOptions, 'policy' | 'budgetUsd' | 'env' | 'onProgress'>,
    Omit<FailureCriteria, 'policy'>,
    Omit<TrafficFilter, 'route' | 'telemetryFormat'> {
  /** Files, folders or globs, or `-` for standard input. */
  telemetry: string | string[];
  /** A JSONL or JSON file, which is created if need be. */
  dataset: string;
  /** Looks at these routes alone, where `*` matches any text. */
  route?: string;
  /** Masks keys, tokens, IBANs, e-mail addresses, phone numbers and card numbers. Default: true. */
  redact?: boolean;
  /** How many of a group of near-duplicates the dataset may hold. Default 3. */
  similar?: number;
  /** The most cases to add. */
  limit?: number;
  /** Leaves the dataset as it is, and calls no judge or other model. */
  dryRun?: boolean;
}

export interface Harvest {
  added: HarvestedCase[];
  /** Calls that have a score, recorded or worked out. */
  scored: number;
  failing: number;
  /** In a dry run, the calls that are not known to fail, and that a judge would have scored. */
  unjudged: number;
  /** Failing calls that were left out, by cause. */
  skipped: { duplicate: number; similar: number; noPrompt: number; overLimit: number };
  notices: Notice[];
  judge?: JudgeSpend;
}

/** Appends the failing calls in telemetry to a dataset as new cases, one for each question. */
export async function harvest(given: HarvestOptions): Promise<Harvest> {
  const options = checkOptions(given, HARVEST_OPTIONS);
  const { route, since, until, onProgress, env = process.env, similar = 3, limit = Number.POSITIVE_INFINITY } = options;
  const { dryRun } = options;
  const policy = (await policyFrom(options.policy)) ?? EMPTY_POLICY;
  const dataset = await openDataset(options.dataset);
  const scorer = await openPolicyScorer(policy, { env, dryRun, budget: budgetOf(options.budgetUsd) });
  const withoutSecrets = redactor(env);
  const mask = options.redact === false ? String : (await import('@llm-gate/core/mask')).maskSensitiveData;
  const redact = (text: string): string => mask(withoutSecrets(text));
  const caseOf = caseMaker({ evaluators: scorer.evaluators, threshold: policy.scoring?.threshold }, redact);
  const gaps: (CaseGap | undefined)[] = [];
  const groups = new NearDuplicates();
  for (const question of dataset.questions) groups.add(question);
  const outcome: Harvest = {
    added: [],
    scored: 0,
    failing: 0,
    unjudged: 0,
    skipped: { duplicate: 0, similar: 0, noPrompt: 0, overLimit: 0 },
    notices: [],
  };
  const { added, skipped, notices } = outcome;

  const take = async (call: Observation, result: ScoredAnswer | undefined): Promise<void> => {
    if (isScored(call, result)) outcome.scored++;
    const failure = failureOf(call, result, { ...options, policy });
    if (!failure) {
      if (dryRun && scorer.evaluators.some(({ judged, name }) => judged && result?.scores[name] === null))
        outcome.unjudged++;
      return;
    }
    outcome.failing++;
    const { prompt = '' } = call;
    const question = redact(prompt);
    if (prompt.trim() === '') skipped.noPrompt++;
    // The dataset may have the question as it was asked.
    else if ([...new Set([question, prompt])].some((asked) => dataset.ids.has(harvestId(asked)))) skipped.duplicate++;
    else if (groups.add(question) > similar) skipped.similar++;
    else if (added.length >= limit) skipped.overLimit++;
    else {
      const { row, gap } = await caseOf({ ...call, prompt }, failure);
      gaps.push(gap);
      added.push(row);
      dataset.ids.add(row.id);
    }
  };

  const onNotice = (notice: Notice): unknown => notices.push(notice);
  const where = [options.where ?? [], route === undefined ? [] : `route=${route}`].flat();
  const calls = streamObservations([options.telemetry].flat(), { policy, where, since, until, onProgress, onNotice });
  try {
    // In the records' order, so that the same telemetry always gives the same dataset.
    const scoreCall = async (call: Observation) => ({ call, result: await scorer.score(call) });
    for await (const { call, result } of pMapIterable(calls, scoreCall, { concurrency: scorer.concurrency }))
      await take(call, result);
  } finally {
    await scorer.close();
  }

  const { coverage, judge, notices: scoring } = scoringEvidenceOf(scorer.finish());
  const { scored = 0, total = 0 } = coverage.answers ?? {};
  const message = `Only ${groupDigits(scored)} of ${plural(total, 'answer')} got a verdict, so failing ones may be missed.`;
  const skippedJudges = (judge?.unavailable ?? []).map(
    (one): Notice => ({ level: 'warning', message: describeSkipped(one) }),
  );
  notices.push(...scoring, ...skippedJudges, ...gapNotices(gaps));
  if (outcome.unjudged > 0) {
    const unknown = `A dry run calls no judge, so it is not known whether ${plural(outcome.unjudged, 'more call')} would fail. A real run pays the judge to find out.`;
    notices.push({ level: 'warning', message: unknown });
  } else if (scored < total && !dryRun) notices.push({ level: 'warning', message });
  if (outcome.scored + outcome.failing + outcome.unjudged === 0) {
    const remedy = 'Record "quality", or a response with its contexts, or give the policy evaluators under "scoring".';
    const selected = route ? ` on ${route}` : where.length > 0 || (since ?? until) ? ' that was selected' : '';
    throw new GateError(`no call${selected} has a score, so none can be called failing. ${remedy}`);
  }
  if (added.some(({ contexts }) => contexts)) notices.push(...(await unsentContextNotices(options.dataset)));
  if (added.length > 0 && !dryRun) await dataset.append(added);
  return { ...outcome, judge: dryRun ? undefined : judge };
}

const GAPS = {
  verbatim:
    'only a judge, your code or a recorded score found the fault, so any other wording of it would pass. Add an "expected" answer or an evaluator.',
  masked: 'the fault lies in text that is now masked. Put made-up values in the place of the masks.',
};

function gapNotices(gaps: (CaseGap | undefined)[]): Notice[] {
  return Object.entries(GAPS).flatMap(([kind, why]): Notice[] => {
    const count = gaps.filter((gap) => gap === kind).length;
    const message = `In ${plural(count, 'new case')}, ${why}`;
    return count > 0 ? [{ level: 'warning', message }] : [];
  });
}
