import type { Report } from '@llm-gate/core/report';
import type { GateOptions } from '@llm-gate/node/commands/gate-options';
import type { SubjectKind } from '../inputs/settings.ts';
import { countOf, type Inputs, linesOf } from '../inputs/values.ts';

type UseCase = (subject: string, inputs: Inputs, options: GateOptions) => Promise<Report>;

/** Each is loaded on demand, so that none pays for another. */
export const USE_CASES: Record<Exclude<SubjectKind, 'report'>, UseCase> = {
  async telemetry(paths, inputs, options) {
    const { route, since, until, 'telemetry-format': telemetryFormat, 'baseline-window': baselineWindow } = inputs;
    const [where, baselineWhere] = [linesOf(inputs.where ?? ''), linesOf(inputs['baseline-where'] ?? '')];
    const { evaluateTelemetry } = await import('@llm-gate/node/commands/evaluate-telemetry');
    return evaluateTelemetry({
      ...options,
      telemetry: linesOf(paths),
      route,
      where,
      baselineWhere,
      baselineWindow,
      since,
      until,
      telemetryFormat,
      shard: inputs.shard,
    });
  },
  async config(config, inputs, options) {
    const { shard, cache, traffic } = inputs;
    const { runSuite } = await import('@llm-gate/node/commands/run-suite');
    return runSuite({
      ...options,
      config,
      shard,
      cache,
      settle: countOf(inputs, 'settle'),
      traffic: traffic && linesOf(traffic),
    });
  },
  async dataset(dataset, { responses }, options) {
    const { scoreDataset } = await import('@llm-gate/node/commands/score-dataset');
    return scoreDataset({ ...options, dataset, responses });
  },
  async traces(paths, _inputs, options) {
    const { evaluateTraces } = await import('@llm-gate/node/commands/evaluate-traces');
    return evaluateTraces({ ...options, traces: linesOf(paths) });
  },
};
