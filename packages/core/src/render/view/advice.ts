import { oneLine, quoteForShell } from '../../base/text/escape.ts';
import { capitalize } from '../../base/text/words.ts';
import { formatValue } from '../../measure/metrics/format.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import { isProviderFault } from '../../measure/provider-faults.ts';
import { findScope } from '../../measure/summary/scope.ts';
import type { Check } from '../../report/check.ts';
import { acceptanceLine, isAcceptable, proposeAcceptances } from '../../report/proposal.ts';
import type { Report } from '../../report/report.ts';
import type { Block, Offer, Tip } from './blocks.ts';
import { metOutage } from './outage.ts';
import { isOfBrokenCases, isOfErrors, isOfVerdicts } from './subjects.ts';
import type { CheckGroups } from './verdict.ts';

/** The one thing to do about a no-go. */
export function adviceFor(report: Report, { blocking }: CheckGroups): Block[] {
  // Every other figure is then in doubt, so none should be accepted yet.
  const failed = blocking.filter(({ status }) => status === 'fail');
  const { cases = [] } = report;
  const broken = cases.filter(({ standing }) => standing === 'broken');
  if (failed.some(isOfErrors) || (failed.some(isOfBrokenCases) && broken.length > 0 && broken.every(metOutage)))
    return [{ kind: 'advice', text: remedyForErrors(report) }];
  if (failed.some(isOfVerdicts) && cases.some((result) => result.status === 'unscored' && metOutage(result)))
    return [{ kind: 'advice', text: "If the judge's provider was down, run the job again." }];
  const text = blocking.length > 0 && remedyFor(blocking, report);
  return text ? [{ kind: 'advice', text, offer: offerToAccept(report) }] : [];
}

function remedyForErrors(report: Report): string {
  const all = findScope(report, {});
  const errors = [
    ...(all?.error_types ?? []).map(({ type }) => type),
    ...(report.cases ?? []).flatMap(({ error }) => error ?? []),
  ];
  const first = 'Look at the errors first, since failed calls distort every other figure.';
  if (errors.length > 0 && !errors.some(isProviderFault)) return first;
  // Recorded traffic gives the same result however often the job is run.
  const ifDown = report.subject === 'eval' ? 'run the job again' : 'check a later time, or record the traffic again';
  return `${first} If the provider was down, ${ifDown}.`;
}

function remedyFor(blocking: Check[], { subject, causes }: Report): string | undefined {
  if (blocking.every(({ status }) => status === 'inconclusive'))
    return 'Gather more samples, or relax on_inconclusive.';
  if (blocking.some((check) => isOfBrokenCases(check) || (check.metric === 'pass_rate' && subject === 'eval')))
    return causes
      ? 'Fix or undo the edit. If the new answers are right, change what the cases expect, at the lines shown.'
      : 'Fix the answers. If a case expects the wrong thing, edit it at the line shown; if it is flaky, quarantine it.';

  const measured = blocking.filter(
    ({ kind, actual, metric }) => kind !== 'rule' && actual !== null && metric !== 'requests',
  );
  // Any other message names its own remedy.
  if (measured.length === 0)
    return blocking.some(isAcceptable)
      ? 'Read the losses. If the change is intended, accept it with llm-gate accept.'
      : undefined;
  const isQuality = subject === 'telemetry' && blocking.some(({ metric }) => metricOf(metric).unit === 'score');
  const lead = isQuality ? 'To read the failing answers, collect them with llm-gate harvest. ' : '';
  const ifIntended = measured.every(isAcceptable)
    ? 'accept it with llm-gate accept'
    : 'edit the limit at the line shown';
  return `${lead}Fix the cause or, if the change is intended, ${ifIntended}.`;
}

function offerToAccept(report: Report): Offer | undefined {
  const entries = proposeAcceptances(report, '');
  if (entries.length === 0) return undefined;
  return {
    title: 'Accept this change on purpose',
    instruction: `Add these lines to ${report.policy.file ?? 'a new policy, such as gate.yaml'}, and fill in the reason`,
    lines: ['accept:', ...entries.map((entry) => `  - ${acceptanceLine(entry)}`)],
  };
}

/** One on weak evidence is left to the JSON. */
export function tipsOf({ recommendations = [] }: Report): Tip[] {
  const strong = recommendations.filter(({ confidence }) => confidence !== 'low');
  return strong.map(({ title, evidence, expected_savings_usd: usd, risk, confidence }) => {
    const saving = usd === null ? '' : `saves about ${formatValue(usd, 'usd')} on this run, `;
    return { title, evidence, outlook: capitalize(`${saving}${risk} risk, ${confidence} confidence.`) };
  });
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
