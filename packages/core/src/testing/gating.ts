import { decide } from '../decision/decide.ts';
import { summarizeObservations } from '../measure/summary/summarize.ts';
import { DEFAULT_TELEMETRY_POLICY } from '../policy/defaults.ts';
import { parsePolicy } from '../policy/parse.ts';
import { cohortFields } from '../policy/resolve.ts';

/** `count` successful calls. `shape` gives labels and values, and may be a function of the index. */
export function calls(count, shape = {}) {
  return Array.from({ length: count }, (_, index) => {
    const { route, model, tenant, ...values } = typeof shape === 'function' ? shape(index) : shape;
    const labels = Object.fromEntries(Object.entries({ route, model, tenant }).filter(([, value]) => value));
    return { labels, status: 'success', ...values };
  });
}

/** Evenly spread from half to one and a half times `middle`, for every 100 indexes. */
export const around = (middle, index) => middle * (0.5 + ((index * 37) % 100) / 100);

export const failingFirst = (errors, index) => (index < errors ? 'error' : 'success');

/** Gates observations. `baseline` is observations too, or an earlier report, or says that it is `missing`. */
export function judge(policyFile, observations, baseline, evidence = {}) {
  const policy = policyFile ? parsePolicy(policyFile, 'gate.yaml') : DEFAULT_TELEMETRY_POLICY;
  const summaryOf = (some) => summarizeObservations(some, cohortFields(policy));
  const data = Array.isArray(baseline) ? summaryOf(baseline) : baseline;
  return decide(
    { origin: 'telemetry', contentMode: 'metadata-only', measured: summaryOf(observations), ...evidence },
    { policy },
    { baseline: data?.scopes ? { name: 'main', data } : data },
  );
}

export function checkOf(report, metric, labels = {}) {
  return report.checks.find(
    (check) => check.metric === metric && JSON.stringify(check.labels) === JSON.stringify(labels),
  );
}

export const messagesOf = (report) => report.notices.map(({ message }) => message).join('\n');
