import { listSome } from '../../base/text/words.ts';
import type { Where } from '../../contract/report/selection.ts';
import { describeWhere } from '../../contract/report/selection.ts';
// The built-in checks of recorded calls and tasks.

import { groupDigits, plural } from '../../base/text/words.ts';
import type { Coverage, RequiredTally } from '../../contract/evidence.ts';
import { limitsAny } from '../../contract/policy/resolve.ts';
import type { Check } from '../../contract/report/check.ts';
import type { Labels } from '../../measure/observation.ts';
import { findScope } from '../../measure/summary/scope.ts';
import type { Run } from '../run.ts';
import { hintFor } from './targets.ts';

/** Records that leave no call to look at are a no-go, whatever the policy asks. */
export function checkTraffic({ evidence: { route, coverage, selection }, summary }: Run): Check[] {
  if (findScope(summary, {})?.metrics.requests) return [];
  const labels: Labels = route === undefined ? {} : { route };
  const message = `No traffic: ${reasonOf(coverage?.calls, route, selection?.where)}`;
  return [{ labels, metric: 'requests', kind: 'threshold', status: 'fail', actual: 0, samples: 0, message }];
}

function reasonOf(calls: Coverage['calls'], route = '', where: Where = {}): string {
  if (!calls?.read) return 'the records hold no finished model call.';
  if (calls.onOtherRoutes + (calls.unmatched?.calls ?? 0) < calls.read) return 'no call is inside the time window.';
  if (calls.unmatched?.calls) {
    const seen = Object.entries(calls.unmatched.values).map(([field, values]) => `${field} is ${listSome(values, 5)}`);
    return `no call has ${describeWhere(where)}. In the data, ${seen.join('; ')}.`;
  }
  return `no record has this route.${hintFor(route, 'route', calls.otherRoutes)}`;
}

/** Failures are fast and free, so a run of nothing else would pass every limit on latency and cost. */
export function checkOutage({ summary, policy, subject }: Run): Check[] {
  const { count = 0, sum = 0 } = findScope(summary, {})?.measures.error ?? {};
  const isOutage = count > 0 && sum === count && count === findScope(summary, {})?.metrics.requests;
  if (!isOutage || limitsAny(policy, (measure) => measure === 'error' || measure === 'success')) return [];
  const noun = subject === 'tasks' ? 'task' : 'request';
  const fact = count === 1 ? `The only ${noun} failed` : `None of the ${plural(count, noun)} succeeded`;
  const message = `${fact}, so the other figures say nothing. Look at the errors first.`;
  // With no policy, `trace` only shows what the tasks did.
  return [
    { labels: {}, metric: 'outage', kind: 'rule', status: policy.is_default ? 'warn' : 'fail', actual: count, message },
  ];
}

export function checkRequiredInTraffic({ evidence }: Run): Check[] {
  return (evidence.coverage?.required ?? []).map(checkRequired);
}

function checkRequired({ name, source, calls, failed, unscored }: RequiredTally): Check {
  const passed = calls - failed - unscored;
  const lacking = unscored > 0 ? `, and gave no verdict on ${groupDigits(unscored)}` : '';
  const outcome =
    calls === 0
      ? 'never ran: no sampled record has the text that it needs'
      : `failed ${failed > 0 ? groupDigits(failed) : 'none'} of ${plural(calls, 'answer')}${lacking}`;
  return {
    labels: {},
    metric: `required ${name}`,
    kind: 'rule',
    status: calls > 0 && passed === calls ? 'pass' : 'fail',
    actual: calls > 0 ? passed / calls : null,
    samples: calls,
    message: `The required evaluator ${name} ${outcome}.`,
    source,
  };
}
