import { GateError } from '../base/errors.ts';
import { fieldsOf, isRecord } from '../base/fields.ts';
import { checkOptions, OBJECT, OBJECT_OR_TEXT, TEXT } from '../base/options.ts';
import type { Evidence } from '../contract/evidence.ts';
import { ORIGINS } from '../contract/origins.ts';
import { asPolicy } from '../contract/policy/parse.ts';
import type { Policy } from '../contract/policy/policy.ts';
import type { PolicyFile } from '../contract/policy/policy-file.ts';
import { asBaseline, type Baseline, type MissingBaseline } from '../contract/report/baseline.ts';
import type { Report } from '../contract/report/report.ts';
import type { TelemetryRecord } from '../contract/telemetry/native-fields.ts';
import { decide } from '../decision/decide.ts';
import { evidenceOfFindings } from '../sources/telemetry/findings.ts';
import { startReading } from '../sources/telemetry/reading.ts';
import { scoresText } from '../sources/telemetry/settings.ts';

export interface ObservationOptions {
  /** The content of a policy file as an object, or what `parsePolicy` returned. */
  policy?: PolicyFile | Policy;
  /** An earlier report, or earlier records. */
  baseline?: Report | Iterable<TelemetryRecord> | Baseline | MissingBaseline;
  /** Checks this route alone. */
  route?: string;
}

/** Gates records that are already in memory. Text is scored by the evaluators that need no key. */
export async function evaluateObservations(
  records: Iterable<TelemetryRecord>,
  given: ObservationOptions = {},
): Promise<Report> {
  const { baseline, route, ...options } = checkOptions(given, {
    policy: OBJECT_OR_TEXT,
    baseline: OBJECT,
    route: TEXT,
  });
  const policy = options.policy === undefined ? ORIGINS.telemetry.policy : asPolicy(options.policy);
  const evidence = await read(records, 'records', policy, route);
  const earlier =
    baseline && Symbol.iterator in baseline
      ? { name: 'baseline', evidence: await read(baseline, 'baseline', policy, route) }
      : baseline && asBaseline(baseline);
  return decide(evidence, { policy }, { baseline: earlier });
}

async function read(
  records: Iterable<TelemetryRecord>,
  file: string,
  policy: Policy,
  route?: string,
): Promise<Evidence> {
  if (!(Symbol.iterator in fieldsOf(records))) throw new GateError('they must be a list of objects.', { file });
  const scoring = scoresText(policy) ? await import('../scoring/evaluators/calls.ts') : undefined;
  const { intake, finish } = startReading(policy, { route }, await scoring?.createCallScorer(policy));
  let line = 0;
  for (const record of records) {
    line += 1;
    if (isRecord(record)) intake.add(record, { file, line });
    else intake.reject('not an object', { file, line });
  }
  if (line === 0) throw new GateError('there are none. Pass at least one record.', { file });
  return evidenceOfFindings(await finish(), policy);
}
