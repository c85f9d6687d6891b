import { GateError } from '../base/errors.ts';
import { isRecord } from '../base/fields.ts';
import { checkOptions } from '../base/options.ts';
import { DEFAULT_TELEMETRY_POLICY } from '../contract/policy/defaults.ts';
import { asPolicy } from '../contract/policy/parse.ts';
import type { Policy } from '../contract/policy/policy.ts';
import type { PolicyFile } from '../contract/policy/policy-file.ts';
import type { Baseline, MissingBaseline } from '../contract/report/baseline.ts';
import type { Report } from '../contract/report/report.ts';
import type { TelemetryRecord } from '../contract/telemetry/native-fields.ts';
import { checkTraffic } from '../decision/checks/no-traffic.ts';
import { type GateInput, gate } from '../decision/gate.ts';
import { withRecommendations } from '../decision/recommendations/recommend.ts';
import { summarize } from '../measure/summary/summarize.ts';
import { addObservation, createTally } from '../measure/summary/tally.ts';
import type { LoggedCall } from '../sources/telemetry/format.ts';
import { Intake } from '../sources/telemetry/intake.ts';
import { pricesUsed, reviewReading } from '../sources/telemetry/review.ts';
import { readOptionsOf, scoresText } from '../sources/telemetry/settings.ts';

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
  options: ObservationOptions = {},
): Promise<Report> {
  checkOptions(options, ['policy', 'baseline', 'route']);
  const { baseline, route } = options;
  const policy = options.policy === undefined ? DEFAULT_TELEMETRY_POLICY : asPolicy(options.policy);
  const { summary, checks, notices, provenance } = await read(records, 'records', policy, route);
  const earlier =
    baseline && Symbol.iterator in baseline
      ? { ...(await read(baseline, 'baseline', policy, route)).summary, route }
      : baseline;
  return withRecommendations(
    gate({
      subject: 'telemetry',
      contentMode: 'metadata-only',
      baseline: earlier && 'scopes' in earlier ? { name: 'baseline', data: earlier } : earlier,
      summary,
      policy,
      route,
      checks,
      notices,
      provenance,
    }),
  );
}

async function read(
  records: Iterable<TelemetryRecord>,
  file: string,
  policy: Policy,
  route: string | undefined,
): Promise<Pick<GateInput, 'summary' | 'checks' | 'notices' | 'provenance'>> {
  const options = readOptionsOf(policy);
  const tally = createTally(options.fields);
  const text = scoresText(policy);
  const toScore: LoggedCall[] = [];
  const intake = new Intake({ ...options, route, text }, (call) =>
    text ? toScore.push(call) : addObservation(tally, call),
  );
  let line = 0;
  for (const record of records) {
    line += 1;
    if (isRecord(record)) intake.add(record, { file, line });
    else intake.reject('not an object', { file, line });
  }
  if (line === 0) throw new GateError('there are none. Pass at least one record.', { file });
  const readerNotices = await intake.finish();
  const scored = text ? await (await import('./score-calls.ts')).scoreInto(tally, toScore, policy) : undefined;
  const summary = summarize(tally);
  return {
    summary,
    checks: [...checkTraffic(intake.log, route), ...(scored?.checks ?? [])],
    notices: [...reviewReading(intake.log, policy, summary), ...readerNotices, ...(scored?.notices ?? [])],
    provenance: { prices: pricesUsed(intake.log) },
  };
}
