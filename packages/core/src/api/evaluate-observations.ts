import { GateError } from '../base/errors.ts';
import { fieldsOf, isRecord } from '../base/fields.ts';
import { checkOptions, OBJECT, OBJECT_OR_TEXT, TEXT } from '../base/options.ts';
import { decide } from '../decision/decide.ts';
import type { TelemetryRecord } from '../measure/fields/native-fields.ts';
import { asPolicy } from '../policy/parse.ts';
import type { Policy } from '../policy/policy.ts';
import type { PolicyFile } from '../policy/policy-file.ts';
import { asBaseline } from '../report/baseline.ts';
import type { Evidence } from '../report/evidence.ts';
import { ORIGINS } from '../report/origins.ts';
import type { Report } from '../report/report.ts';
import { evidenceOfFindings } from '../telemetry/findings.ts';
import { startReading } from '../telemetry/reading.ts';
import { scoresText } from '../telemetry/settings.ts';

export interface ObservationOptions {
  /** The content of a policy file as an object, or what `parsePolicy` returned. */
  policy?: PolicyFile | Policy;
  /** An earlier report, or earlier records. */
  baseline?: Report | Iterable<TelemetryRecord>;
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
