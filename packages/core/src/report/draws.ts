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

export function packDraws(draws: Draw[]): CaseHistory | undefined {
  const [first] = draws;
  if (!first) return undefined;
  const usual = first.total === 1 ? undefined : first.total;
  const shares = draws.map(({ passed, total }) => Math.round((passed / total) * THOUSAND));
  const qualities = draws.map(({ quality, passed, total }) => Math.round((quality ?? passed / total) * THOUSAND));
  return {
    passed: draws.map(({ passed }) => passed),
    total: draws.some(({ total }) => total !== first.total) ? draws.map(({ total }) => total) : usual,
    quality: qualities.some((quality, run) => quality !== shares[run]) ? qualities : undefined,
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
