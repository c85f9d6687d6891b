import type { Notice, Report } from '@llm-gate/core/report/report';
import { policyFrom } from '@llm-gate/node/files/policy';
import type { GateOptions } from '@llm-gate/node/gate-options';
import { findBaseline } from '../baseline/find.ts';
import type { Env } from '../github/run.ts';
import type { Settings } from '../inputs/settings.ts';
import { linesOf } from '../inputs/values.ts';
import type { Job } from '../job.ts';

export async function evaluate(job: Job, settings: Settings, env: Env): Promise<Report> {
  const { subject, inputs, contentMode } = settings;
  const policy = await policyFrom(inputs.policy);
  const { baseline, notices } = await baselineOf(job, settings);
  const { evaluateTelemetry } = await import('@llm-gate/node/telemetry/evaluate');
  const report = await evaluateTelemetry({
    policy,
    baseline,
    contentMode,
    env,
    commit: job.run.commit,
    telemetry: linesOf(subject.value),
    route: inputs.route,
  });
  return { ...report, notices: [...report.notices, ...notices] };
}

async function baselineOf(
  job: Job,
  { baseline }: Settings,
): Promise<Pick<GateOptions, 'baseline'> & { notices: Notice[] }> {
  if (baseline === 'auto') return findBaseline(job);
  return { baseline: baseline === 'none' ? undefined : baseline, notices: [] };
}
