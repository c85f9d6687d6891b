// A run that has nothing to judge. No policy allows it, and it is the run's one finding.

import { listSome, plural } from '../../base/text/words.ts';
import { findScope, requestsOf } from '../../measure/summary/scope.ts';
import type { Coverage } from '../../report/evidence.ts';
import { STOPPED } from '../../report/health.ts';
import { describeWhere, type Where } from '../../report/selection.ts';
import { broken, type CheckResult, unmeasured } from '../obligations/outcomes.ts';
import { topLabelsOf } from '../obligations/scopes.ts';
import type { Run } from '../run.ts';
import { checkOffenders } from './offenders.ts';
import { hintFor } from './presence.ts';
import { checkMissingAnswers } from './saved-answers.ts';

export function checkAnythingRan(run: Run): CheckResult | undefined {
  return checkStopped(run) ?? checkAnyCounted(run) ?? checkTraffic(run) ?? checkOutage(run);
}

/** The cases that did not run may be the ones that fail. */
export function checkStopped({ evidence: { stopped, contentMode }, summary }: Run): CheckResult | undefined {
  if (!stopped) return undefined;
  const actual = findScope(summary, {})?.metrics.requests ?? 0;
  // The fault may quote a server or the user's code.
  const cause = contentMode === 'full' ? `: ${stopped.message}` : '. Its log gives the cause.';
  const message = `The run was stopped after ${plural(actual, 'answer')}, so there is no verdict${cause}`;
  return { labels: {}, metric: STOPPED, kind: 'rule', actual, message, ...unmeasured() };
}

function checkAnyCounted({ cases, shown }: Run): CheckResult | undefined {
  if (cases?.length !== 0 || !shown?.length) return undefined;
  const message = 'Every case is quarantined, so nothing was checked. Take some out of the quarantine.';
  return { labels: {}, metric: 'quarantine', kind: 'rule', actual: shown.length, message, ...unmeasured() };
}

function checkTraffic({ evidence: { route, coverage, selection }, summary }: Run): CheckResult | undefined {
  if (findScope(summary, {})?.metrics.requests) return undefined;
  const message = `No traffic: ${reasonOf(coverage?.calls, route, selection?.where)}`;
  const labels = topLabelsOf(route);
  return { labels, metric: 'requests', kind: 'threshold', actual: 0, samples: 0, message, ...unmeasured() };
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
function checkOutage(run: Run): CheckResult | undefined {
  const { summary, subject, cases, evidence } = run;
  const all = findScope(summary, {});
  const count = all ? requestsOf(all) : 0;
  if (all?.measures.error?.sum !== count) return undefined;
  if (evidence.origin === 'saved') return checkMissingAnswers(run)[0];
  const types = all.error_types?.map(({ type }) => type) ?? [];
  const remedy = `so the other figures say nothing.${types.length > 0 ? ` The errors are ${listSome(types)}.` : ''}`;
  if (cases)
    return checkOffenders('errored_cases', cases, {
      bad: 'got no usable answer',
      remedy: `That is all of them, ${remedy}`,
    })[0];
  const noun = subject === 'tasks' ? 'task' : 'request';
  const fact = count === 1 ? `The only ${noun} failed` : `None of the ${plural(count, noun)} succeeded`;
  return { labels: {}, metric: 'outage', kind: 'rule', actual: count, message: `${fact}, ${remedy}`, ...broken() };
}
