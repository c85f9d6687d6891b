import { GateError } from '@llm-gate/core/base';
import type { Notice, Report } from '@llm-gate/core/report';
import type { GateOptions } from '@llm-gate/node/commands/gate-options';
import { policyFrom, progressLines } from '@llm-gate/node/system';
import { findBaseline } from '../baseline/find.ts';
import { isFromFork } from '../github/pull-request.ts';
import { proposesChange, type Run } from '../github/run.ts';
import type { Settings, Subject } from '../inputs/settings.ts';
import type { Job } from '../job.ts';
import { refuseForkCode } from './fork-guard.ts';
import { readSavedReports, reportToPost } from './saved-reports.ts';

/** An occasional line, so that a long run does not look hung. */
const PROGRESS_INTERVAL_MS = 15_000;

const FROM_A_FORK: Notice = {
  level: 'info',
  message: "This report comes from a fork's run, whose code could have written any verdict into it.",
};

/** Hands the inputs to the use case that they call for. */
export async function evaluate(job: Job, settings: Settings): Promise<Report> {
  const { subject } = settings;
  if (subject.kind !== 'report') return gateWith(job, settings, (options) => gateSubject(subject, options, job.run));

  const reports = await readSavedReports(job, subject.options.reports);
  const { mergeReports } = await import('@llm-gate/node/commands/merge-reports');
  // Shards that bring their baseline, as those of a canary do, need none looked up.
  const isSupplied = settings.baseline === 'auto' && reports.some(({ shard }) => shard?.has_baseline);
  const report = reports.some(({ shard }) => shard)
    ? await gateWith(job, isSupplied ? { ...settings, baseline: 'none' } : settings, (options) =>
        mergeReports({ ...subject.options, ...options, reports }),
      )
    : reportToPost(job.run, reports, settings);
  return job.run.isFork && job.run.trigger ? { ...report, notices: [FROM_A_FORK, ...report.notices] } : report;
}

/** Each command is loaded on demand, so that none pays for another. */
async function gateSubject(
  { kind, options }: Exclude<Subject, { kind: 'report' }>,
  gate: GateOptions,
  run: Run,
): Promise<Report> {
  switch (kind) {
    case 'telemetry':
      return (await import('@llm-gate/node/commands/evaluate-telemetry')).evaluateTelemetry({ ...options, ...gate });
    case 'config': {
      // The base branch calls every model, so that each of its runs is a new draw.
      const recording = options.replay && !proposesChange(run) && { replay: false, record: true, cache: undefined };
      return (await import('@llm-gate/node/commands/run-suite')).runSuite({ ...options, ...recording, ...gate });
    }
    case 'dataset':
      return (await import('@llm-gate/node/commands/score-dataset')).scoreDataset({ ...options, ...gate });
    case 'traces':
      return (await import('@llm-gate/node/commands/evaluate-traces')).evaluateTraces({ ...options, ...gate });
  }
}

/** Gives `useCase` what the Action works out itself, which replaces the inputs `policy` and `baseline`. */
async function gateWith(
  job: Job,
  settings: Settings,
  useCase: (options: GateOptions) => Promise<Report>,
): Promise<Report> {
  const { subject } = settings;
  const policy = await policyFrom(subject.options.policy);
  refuseForkCode({ ...job.run, isFork: await isFromFork(job) }, subject.kind, policy);

  const { baseline, notices = [] } = await baselineOf(job, settings);
  const report = await useCase({
    policy,
    baseline,
    commit: job.run.commit,
    withoutSecrets: job.run.isFork || job.run.isDependabot,
    onProgress: progressLines(PROGRESS_INTERVAL_MS, (line) => job.log.info(line)),
  });
  return { ...report, notices: [...report.notices, ...notices] };
}

async function baselineOf(
  job: Job,
  { subject, baseline }: Settings,
): Promise<Pick<GateOptions, 'baseline'> & Partial<Pick<Report, 'notices'>>> {
  if (baseline === 'none') return {};
  if (baseline !== 'auto') return { baseline };
  // These two take the baseline from the telemetry itself.
  if ('baselineWhere' in subject.options || 'baselineWindow' in subject.options) return {};
  const search = await findBaseline(job);
  // Cases are always compared with the baseline's, so there can be no verdict, and no call should be paid for.
  const hasCases = subject.kind === 'config' || subject.kind === 'dataset';
  if (hasCases && 'missing' in search.baseline && search.baseline.cause === 'search-failed')
    throw new GateError(search.baseline.missing);
  const { baseline: found } = search;
  if (subject.kind !== 'config' || !('missing' in found) || !proposesChange(job.run)) return search;
  const offer = `Or set "baseline: git:${job.run.pullRequest?.base.branch ?? job.run.defaultBranch ?? 'main'}", which runs both sides and needs no earlier run.`;
  return { ...search, baseline: { ...found, missing: `${found.missing} ${offer}` } };
}
