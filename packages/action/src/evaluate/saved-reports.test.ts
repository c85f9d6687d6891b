import { calls, judge } from '../../../core/src/testing/gating.ts';
import { settingsOf } from '../inputs/settings.ts';
import { reportToPost } from './saved-reports.ts';

const run = { url: 'https://github.com/acme/app' };
const report = judge('global: { max_error_rate: 1 }', calls(10), calls(10));
const post = (reports, inputs = {}) => reportToPost(run, reports, settingsOf({ report: 'auto', ...inputs }));

test.each([
  [[report, report], {}, 'several reports that are not shards'],
  [[report], { policy: 'gate.yaml' }, 'not judged again'],
  [[report], { baseline: 'main.json' }, 'not judged again'],
  [[{ ...report, content_mode: 'full' }], { 'content-mode': 'metadata-only' }, 'may contain prompts'],
])('refuses what it would otherwise ignore (%#)', (reports, inputs, message) => {
  expect(() => post(reports, inputs)).toThrow(message);
});

test.each([
  [`${run.url}/actions/runs/12`, true],
  [`${run.url}/actions/runs/12/../../../../../other/repo`, false],
  [`${run.url}-other/actions/runs/12`, false],
  ['12', false],
])('keeps the link %s: %s', (url, isKept) => {
  expect(post([{ ...report, baseline: { ...report.baseline, url } }]).baseline.url).toBe(isKept ? url : undefined);
});
