import type { Check } from '../../contract/report/check.ts';
import type { ReadLog } from '../../sources/telemetry/read-log.ts';
import { hintFor } from './targets.ts';

/** Records that leave no call to look at are a no-go, whatever the policy asks. */
export function checkTraffic(log: ReadLog, route: string | undefined): Check[] {
  const { calls, otherRoutes, outsideWindow, undated } = log;
  if (calls > otherRoutes.count + outsideWindow + undated) return [];
  const labels: Check['labels'] = route === undefined ? {} : { route };
  const message = `No traffic: ${reasonOf(log, route)}`;
  return [{ labels, metric: 'requests', kind: 'threshold', status: 'fail', actual: 0, samples: 0, message }];
}

function reasonOf({ calls, otherRoutes }: ReadLog, route = ''): string {
  if (calls === 0) return 'the records hold no finished model call.';
  if (otherRoutes.count < calls) return 'no call is inside the time window.';
  return `no record has this route.${hintFor(route, 'route', otherRoutes.names)}`;
}
