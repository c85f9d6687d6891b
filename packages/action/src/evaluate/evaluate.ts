import { GateError } from '@llm-gate/core/base';
import type { Notice, Report } from '@llm-gate/core/report';
import type { GateOptions } from '@llm-gate/node/commands/gate-options';
import { policyFrom } from '@llm-gate/node/system';
import { findBaseline } from '../baseline/find.ts';
import { isFromFork } from '../github/pull-request.ts';
import type { Settings } from '../inputs/settings.ts';
import { linesOf } from '../inputs/values.ts';
import type { Job } from '../job.ts';
import { refuseForkCode } from './fork-guard.ts';
import { logProgress } from './progress.ts';
import { readSavedReports, reportToPost } from './saved-reports.ts';
import { USE_CASES } from './use-cases.ts';

const FROM_A_FORK: Notice = {
  level: 'info',
  message: "This report comes from a fork's run, whose code could have written any verdict into it.",
};

/** Hands the inputs to the use case that they call for. */
export async function evaluate(job: Job, settings: Settings): Promise<Report> {
  const { kind, value } = settings.subject;
  if (kind !== 'report') return gateWith(job, settings, (options) => USE_CASES[kind](value, settings.inputs, options));

  const { traffic } = settings.inputs;
  const reports = await readSavedReports(job, value);
  const { mergeReports } = await import('@llm-gate/node/commands/merge-reports');
  // Shards that bring their baseline, as those of a canary do, need none looked up.
  const isSupplied = settings.baseline === 'auto' && reports.some(({ shard }) => shard?.has_baseline);
  const report = reports.some(({ shard }) => shard)
    ? await gateWith(job, isSupplied ? { ...settings, baseline: 'none' } : settings, (options) =>
        mergeReports({ ...options, reports, traffic: traffic && linesOf(traffic) }),
      )
    : reportToPost(job.run, reports, settings);
  return job.run.isFork && job.run.trigger ? { ...report, notices: [FROM_A_FORK, ...report.notices] } : report;
}

async function gateWith(
  job: Job,
  settings: Settings,
  useCase: (options: GateOptions) => Promise<Report>,
): Promise<Report> {
  const { subject, inputs, contentMode, budgetUsd } = settings;
  const policy = await policyFrom(inputs.policy);
  refuseForkCode({ ...job.run, isFork: await isFromFork(job) }, subject.kind, policy);

  const { baseline, notices = [] } = await baselineOf(job, settings);
  const report = await useCase({
    policy,
    baseline,
    contentMode,
    budgetUsd,
    commit: job.run.commit,
    withoutSecrets: job.run.isFork || job.run.isDependabot,
    onProgress: logProgress(job.log),
  });
  return { ...report, notices: [...report.notices, ...notices] };
}

async function baselineOf(
  job: Job,
  { subject, baseline, inputs }: Settings,
): Promise<Pick<GateOptions, 'baseline'> & Partial<Pick<Report, 'notices'>>> {
  if (baseline === 'none') return {};
  if (baseline !== 'auto') return { baseline };
  // These two take the baseline from the telemetry itself.
  if (inputs['baseline-where'] || inputs['baseline-window']) return {};
  const search = await findBaseline(job);
  // Cases are always compared with the baseline's, so there can be no verdict, and no call should be paid for.
  const hasCases = subject.kind === 'config' || subject.kind === 'dataset';
  if (hasCases && 'missing' in search.baseline && search.baseline.cause === 'search-failed')
    throw new GateError(search.baseline.missing);
  return search;
}
