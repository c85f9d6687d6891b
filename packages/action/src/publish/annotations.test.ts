import { calls, judge } from '../../../core/src/testing/gating.ts';
import { annotationsOf } from './annotations.ts';
import { pathInRepository, urlOfSource } from './places.ts';

const run = { workspace: '/repo', event: 'push', commit: 'abc', url: 'https://github.com/acme/app' };
const go = judge('global: { max_error_rate: 1 }', calls(10));
const change = (kind, line) => ({ id: `case-${line}`, change: kind, source: { file: '/repo/evals/cases.csv', line } });

test('newly failing and fixed cases are annotated at their lines', () => {
  const report = {
    ...go,
    case_changes: [change('newly-fixed', 2), { ...change('newly-failing', 3), reason: 'no refund' }],
  };
  expect(annotationsOf(report, run)).toMatchObject([
    { level: 'warning', message: 'Newly failing: case-3, no refund', file: 'evals/cases.csv', line: 3 },
    { level: 'notice', message: 'Newly fixed: case-2', file: 'evals/cases.csv', line: 2 },
  ]);
  expect(annotationsOf(report, { ...run, trigger: {} }).map(({ file }) => file)).toEqual([undefined, undefined]);
});

test('many warnings do not crowd out a newly failing case', () => {
  const notices = Array.from({ length: 30 }, () => ({ level: 'warning', message: 'odd' }));
  expect(annotationsOf({ ...go, notices, case_changes: [change('newly-failing', 3)] }, run)[1].line).toBe(3);
});

test('a case that failed all along is annotated only under a no-go', () => {
  const report = { ...go, cases: [{ id: 'old', model: 'm', status: 'failed' }] };
  expect(annotationsOf(report, run)).toEqual([]);
  expect(annotationsOf({ ...report, decision: 'no-go' }, run)).toMatchObject([{ message: 'Failed: old' }]);
});

test.each([
  ['./a/../gate.yaml', 'gate.yaml'],
  ['/repo/..hidden/gate.yaml', '..hidden/gate.yaml'],
  ['../gate.yaml', undefined],
  ['/repository/gate.yaml', undefined],
])('%s is %s in the repository', (file, path) => {
  expect(pathInRepository(run, file)).toBe(path);
});

test('a link encodes its path, and none is made to recorded telemetry', () => {
  const report = { ...go, provenance: { inputs: [{ path: 'calls.jsonl' }] } };
  expect(urlOfSource(run, report, { file: 'my (new) #1.yaml', line: 4 })).toBe(
    `${run.url}/blob/abc/my%20%28new%29%20%231.yaml#L4`,
  );
  expect(urlOfSource(run, report, { file: 'calls.jsonl' })).toBeUndefined();
});
