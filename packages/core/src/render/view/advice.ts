import { oneLine, quoteForShell } from '../../base/text/escape.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import { isAcceptable } from '../../report/proposal.ts';
import type { Report } from '../../report/report.ts';
import type { CheckGroups } from './findings.ts';

const CASE_RULES = ['required_evaluators', 'min_passes', 'failed_cases', 'newly_failing', 'no_case_passed'];
const ERROR_METRICS = ['error_rate', 'success_rate', 'errors', 'errored_cases', 'outage'];

/** The one thing to do about a no-go. */
export function adviceFor({ subject }: Report, findings: CheckGroups): string | undefined {
  const { blocking } = findings;
  if (blocking.length === 0) return undefined;
  if (isBlockedByErrors(findings)) {
    // Recorded traffic gives the same result however often the job is run.
    const ifDown = subject === 'eval' ? 'run the job again' : 'check a later time, or record the traffic again';
    return `Look at the errors first, since failed calls distort every other figure. If the provider was down, ${ifDown}.`;
  }
  if (blocking.every(({ status }) => status === 'inconclusive'))
    return 'Gather more samples, or relax on_inconclusive.';
  if (blocking.some(({ metric }) => CASE_RULES.includes(metric) || (metric === 'pass_rate' && subject === 'eval')))
    return 'Fix the answers. If a case expects the wrong thing, edit it at the line shown; if it is flaky, quarantine it.';

  const measured = blocking.filter(
    ({ kind, actual, metric }) => kind !== 'rule' && actual !== null && metric !== 'requests',
  );
  // Any other message names its own remedy.
  if (measured.length === 0) return undefined;
  const isQuality = subject === 'telemetry' && blocking.some(({ metric }) => metricOf(metric).unit === 'score');
  const lead = isQuality ? 'To read the failing answers, collect them with llm-gate harvest. ' : '';
  const ifIntended = measured.every(isAcceptable)
    ? 'accept it with llm-gate accept'
    : 'edit the limit at the line shown';
  return `${lead}Fix the cause or, if the change is intended, ${ifIntended}.`;
}

/** Every other figure is then in doubt, so none should be accepted yet. */
export function isBlockedByErrors({ blocking }: CheckGroups): boolean {
  return blocking.some(({ metric, status }) => status === 'fail' && ERROR_METRICS.includes(metric));
}

/** The command that runs one case again, where the report says what was run. */
export function rerunCommand({ provenance: { inputs }, policy }: Report, id: string): string | undefined {
  const pathOf = (format: string): string | undefined => inputs.find((input) => input.format === format)?.path;
  const config = pathOf('suite');
  const flags = {
    ...(config ? { config } : { dataset: pathOf('dataset'), responses: pathOf('responses') }),
    policy: policy.file,
    case: id,
  };
  const given = Object.entries(flags).flatMap(([name, value]) => (value === undefined ? [] : { name, value }));
  if (!(config ?? pathOf('dataset')) || given.some(({ value }) => value !== oneLine(value) || value.length > 300))
    return undefined;
  return [
    'llm-gate run',
    ...given.map(({ name, value }) => `--${name}${value.startsWith('-') ? '=' : ' '}${quoteForShell(value)}`),
  ].join(' ');
}
