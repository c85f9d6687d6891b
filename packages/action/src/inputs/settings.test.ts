import { settingsOf } from './settings.ts';
import { linesOf, readInputs, refuseMisspeltInputs } from './values.ts';

const read = (values) => settingsOf(readInputs((name) => values[name] ?? ''));

test('an empty input means its default', () => {
  expect(read({ telemetry: 'a' })).toMatchObject({
    baseline: 'auto',
    comment: 'always',
    failOn: 'no-go',
    uploadArtifact: true,
    contentMode: undefined,
    retentionDays: undefined,
  });
});

test('words are read in any case, and paths as they are', () => {
  expect(read({ telemetry: 'a', baseline: 'None', 'upload-artifact': 'False' })).toMatchObject({
    baseline: 'none',
    uploadArtifact: false,
  });
  expect(read({ telemetry: 'a', baseline: 'Main.json' }).baseline).toBe('Main.json');
  expect(linesOf(' my calls, 1.jsonl\r\n\nlogs/{a,b}.csv')).toEqual(['my calls, 1.jsonl', 'logs/{a,b}.csv']);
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
])('refuses %j', (values, message) => {
  expect(() => read(values)).toThrow(message);
});

test("refuses a misspelt input, but not a variable of the user's own", () => {
  expect(() => refuseMisspeltInputs({ INPUT_POLCY: 'a' })).toThrow('There is no input "polcy". Did you mean "policy"?');
  expect(() => refuseMisspeltInputs({ INPUT_FAIL_ON: 'warning' })).toThrow('"fail-on"');
  expect(() => refuseMisspeltInputs({ INPUT_POLICY: 'a', INPUT_FOLDER: 'b' })).not.toThrow();
});
