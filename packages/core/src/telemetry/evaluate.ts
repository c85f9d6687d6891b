import type { Baseline, MissingBaseline } from '../baseline/baseline.ts';
import { GateError } from '../errors.ts';
import { type GateInput, gate } from '../gate.ts';
import { DEFAULT_TELEMETRY_POLICY } from '../policy/defaults.ts';
import type { Policy } from '../policy/policy.ts';
import { withRecommendations } from '../recommendations/recommend.ts';
import type { Report } from '../report/report.ts';
import { summarize } from '../summary/summarize.ts';
import { addObservation, createTally } from '../summary/tally.ts';
import { Intake } from './intake.ts';
import type { TelemetryRecord } from './native-fields.ts';
import { checkTraffic } from './no-traffic.ts';
import { pricesUsed, reviewReading } from './review.ts';
import { readOptionsOf } from './settings.ts';
import { isFields } from './values.ts';

export interface ObservationOptions {
  /** What `parsePolicy` returned. */
  policy?: Policy;
  /** An earlier report, or earlier records. */
  baseline?: Report | Iterable<TelemetryRecord> | Baseline | MissingBaseline;
  /** Checks this route alone. */
  route?: string;
}

/** Gates records that are already in memory. It waits for nothing but the price list, and only if a cost is absent. */
export async function evaluateObservations(
  records: Iterable<TelemetryRecord>,
  { policy = DEFAULT_TELEMETRY_POLICY, baseline, route }: ObservationOptions = {},
): Promise<Report> {
  const { summary, checks, notices, provenance } = await read(records, 'records', policy, route);
  const earlier =
    baseline && Symbol.iterator in baseline ? (await read(baseline, 'baseline', policy, route)).summary : baseline;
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
  const intake = new Intake({ ...options, route }, (call) => addObservation(tally, call));
  let line = 0;
  for (const record of records) {
    line += 1;
    if (isFields(record)) intake.add(record, { file, line });
    else intake.reject('not an object', { file, line });
  }
  if (line === 0) throw new GateError('there are none. Pass at least one record.', { file });
  const readerNotices = await intake.finish();
  const summary = summarize(tally);
  const notices = [...reviewReading(intake.log, policy, summary), ...readerNotices];
  return { summary, checks: checkTraffic(intake.log, route), notices, provenance: { prices: pricesUsed(intake.log) } };
}
