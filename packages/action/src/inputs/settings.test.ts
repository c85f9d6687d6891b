import { settingsOf } from './settings.ts';
import { readInputs, refuseMisspeltInputs } from './values.ts';

const read = (values) => settingsOf(readInputs((name) => values[name] ?? ''));

test('an empty input means its default', () => {
  expect(read({ telemetry: 'a' })).toMatchObject({
    baseline: 'auto',
    comment: 'always',
    failOn: 'no-go',
    uploadArtifact: true,
    retentionDays: undefined,
  });
});

test('words are read in any case, and paths as they are', () => {
  expect(read({ telemetry: 'a', baseline: 'None', 'upload-artifact': 'False' })).toMatchObject({
    baseline: 'none',
    uploadArtifact: false,
  });
  expect(read({ telemetry: 'a', baseline: 'Main.json' }).baseline).toBe('Main.json');
});

test("a subject gets its command's options, under the library's names", () => {
  expect(read({ traces: ' my calls, 1.jsonl\r\n\nlogs/{a,b}.csv' }).subject).toStrictEqual({
    kind: 'traces',
    options: { traces: ['my calls, 1.jsonl', 'logs/{a,b}.csv'] },
  });
  const inputs = { config: 's', case: 'a\nb*', model: 'm', concurrency: '8', budget: '$2.50', 'content-mode': 'Full' };
  expect(read(inputs).subject).toStrictEqual({
    kind: 'config',
    options: { config: 's', cases: ['a', 'b*'], models: ['m'], concurrency: 8, budgetUsd: 2.5, contentMode: 'full' },
  });
});

test.each([
  [{}, 'Nothing to gate. Give one of these inputs: telemetry, config'],
  [{ telemetry: 'a', config: 'b' }, 'The inputs telemetry and config exclude each other'],
  [{ config: 'a', route: '/chat' }, 'route goes with telemetry, and would be ignored with config'],
  [{ traces: 'a', shard: '1/2' }, /shard goes with .*config/],
  [
    { telemetry: 'a', 'fail-on': 'nogo' },
    'fail-on is "nogo". Write one of: no-go, warning, never. Did you mean "no-go"?',
  ],
  [{ telemetry: 'a', comment: 'true' }, 'Write one of: always, on-failure, never'],
  [{ telemetry: 'a', 'content-mode': 'metadata' }, 'content-mode is "metadata"'],
  [{ telemetry: 'a', 'upload-artifact': 'no' }, 'Write one of: true, false'],
  [{ telemetry: 'a', 'retention-days': '7 days' }, 'Write a whole number'],
  [{ config: 'a', concurrency: '0' }, 'concurrency is "0". Write a whole number of 1 or more.'],
  [{ config: 'a', budget: '1.2.3' }, 'Write an amount in dollars'],
  [{ dataset: 'a', model: 'm' }, 'model goes with config, and would be ignored with dataset'],
])('refuses %j', (values, message) => {
  expect(() => read(values)).toThrow(message);
});

test("refuses a misspelt input, but not a variable of the user's own", () => {
  expect(() => refuseMisspeltInputs({ INPUT_POLCY: 'a' })).toThrow('There is no input "polcy". Did you mean "policy"?');
  expect(() => refuseMisspeltInputs({ INPUT_FAIL_ON: 'warning' })).toThrow('"fail-on"');
  expect(() => refuseMisspeltInputs({ INPUT_POLICY: 'a', INPUT_FOLDER: 'b', INPUT_NAME: 'c' })).not.toThrow();
  expect(() => refuseMisspeltInputs({ INPUT_CASES: 'a' })).toThrow('"case"');
});
