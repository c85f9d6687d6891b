import { EMPTY_POLICY } from '../policy/defaults.ts';
import { summarizeCaseResults } from './case-summary.ts';

const cases = ['a', 'b'].map((id) => ({ id, observations: [{ labels: {}, case_id: id, status: 'success' }] }));

test('the same calls are summarised once, whatever reruns add to their cases', () => {
  const rerun = cases.map((result) => ({ ...result, reruns: { alone: ['passed'] } }));
  expect(summarizeCaseResults(rerun, EMPTY_POLICY)).toBe(summarizeCaseResults(cases, EMPTY_POLICY));
});

test('other calls get a summary of their own', () => {
  const failed = { id: 'b', observations: [{ labels: {}, case_id: 'b', status: 'error' }] };
  const metrics = [cases, [cases[0], failed], [cases[0]]].map(
    (some) => summarizeCaseResults(some, EMPTY_POLICY).scopes[0].metrics,
  );
  expect(metrics).toMatchObject([{ requests: 2, errors: 0 }, { requests: 2, errors: 1 }, { requests: 1 }]);
});
