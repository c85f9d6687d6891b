import type { CaseHistory, CaseResult, Draw } from './case-result.ts';

const THOUSAND = 1000;

/** A provider's error and a missing verdict are not failed answers, so they are left out. */
export function drawOf({
  status,
  repeats,
  observations = [],
  quality,
}: Pick<CaseResult, 'status'> & Partial<CaseResult>): Draw {
  const rounded = quality === undefined ? undefined : Math.round(quality * THOUSAND) / THOUSAND;
  if (!repeats)
    return {
      passed: Number(status === 'passed'),
      total: Number(status === 'passed' || status === 'failed'),
      quality: rounded,
    };
  const total = observations.filter((one) => one.status !== 'error' && one.measures?.scored === 1).length;
  return { passed: repeats.passed, total: Math.max(total, repeats.passed), quality: rounded };
}

export function errorsOf({ status, observations }: Pick<CaseResult, 'status'> & Partial<CaseResult>): number {
  return observations?.filter((one) => one.status === 'error').length ?? Number(status === 'errored');
}

/** A `CaseHistory`, unpacked. */
export interface PastRuns {
  draws: Draw[];
  errors: number[];
  sinceBreak?: number;
}

export function packHistory({ draws, errors, sinceBreak }: PastRuns): CaseHistory | undefined {
  const firstError = errors.findIndex((count) => count > 0);
  if (draws.length === 0 && firstError < 0) return undefined;
  const [first = { total: 1 }] = draws;
  const usual = first.total === 1 ? undefined : first.total;
  const shares = draws.map(({ passed, total }) => Math.round((passed / total) * THOUSAND));
  const qualities = draws.map(({ quality, passed, total }) => Math.round((quality ?? passed / total) * THOUSAND));
  return {
    passed: draws.map(({ passed }) => passed),
    total: draws.some(({ total }) => total !== first.total) ? draws.map(({ total }) => total) : usual,
    quality: qualities.some((quality, run) => quality !== shares[run]) ? qualities : undefined,
    errors: firstError < 0 ? undefined : errors.slice(firstError),
    since_break: sinceBreak,
  };
}

export function unpackDraws(history: CaseHistory | undefined): Draw[] {
  return (history?.passed ?? []).map((passed, run) => {
    const total = (Array.isArray(history?.total) ? history.total[run] : history?.total) ?? 1;
    return { passed, total, quality: (history?.quality?.[run] ?? Math.round((passed / total) * THOUSAND)) / THOUSAND };
  });
}

/** A case that passes this share of its attempts passes reliably. */
export const RELIABLE_SHARE = 0.9;
