import { parsePolicy } from '@llm-gate/core/policy';
import { renderJson } from '@llm-gate/core/render';
import { parseReport } from '@llm-gate/core/report';
import { mergeReports } from '@llm-gate/node/commands/merge-reports';
import { runSuite } from '@llm-gate/node/commands/run-suite';
import { times } from '../support/workspace.ts';
import { asks, mock, priced, suiteFile, withStatus } from './suites.ts';

const SUITE = {
  models: [
    mock('a', { ...priced(3), mock_responses: { c3: 'no, SECRET' } }),
    mock('b', { ...priced(7), mock_errors: { c5: 'SECRET' } }),
  ],
  cases: times(7, (n) => asks(`c${n}`, { route: n === 6 ? '/rare' : '/chat', repeat: 1 + (n % 3) })),
  gates: { min_sample_size: 2, min_pass_rate: 0.9 },
  policy: 'gate.yaml',
};
const FILES = { 'gate.yaml': 'routes:\n  /rare: { max_error_rate: 0 }' };
const config = suiteFile(SUITE, FILES);

const shardsOf = (count, options = {}) =>
  Promise.all(
    times(count, async (n) =>
      parseReport(renderJson(await runSuite({ config, shard: `${n + 1}/${count}`, ...options }))),
    ),
  );

test.each([1, 3, 9])('%d shards merge, in any order, to the very report of one run', async (count) => {
  const baseline = {
    name: 'main',
    data: await runSuite({ config: suiteFile({ ...SUITE, models: [mock('a'), mock('b')] }, FILES) }),
  };
  const whole = await runSuite({ config, baseline, settle: 1 });
  const merged = await mergeReports({ reports: (await shardsOf(count)).reverse(), baseline });
  expect(JSON.parse(renderJson(merged))).toEqual(JSON.parse(renderJson(whole)));
  expect([merged.decision, merged.case_changes.map(({ id }) => id)]).toEqual(['no-go', ['c3', 'c5']]);
});

test('a shard is not held to a policy that only the whole can meet, and says so', async () => {
  for (const shard of await shardsOf(3)) {
    expect([shard.decision, withStatus(shard, 'inconclusive')]).toEqual(['go', ['shard']]);
  }
});

test('merge may be given another policy', async () => {
  const policy = parsePolicy({ global: { min_pass_rate: 0.5 } });
  expect((await mergeReports({ reports: await shardsOf(2), policy })).decision).toBe('go');
});

test('anything but each shard of one run, once, is an error', async () => {
  const [one, two, three] = await shardsOf(3);
  const [, filtered] = await shardsOf(3, { models: ['a'] });
  const [, otherCommit] = await shardsOf(3, { commit: 'abc' });
  const edited = await runSuite({ config: suiteFile({ ...SUITE, threshold: 0.1 }, FILES), shard: '2/3' });
  for (const [reports, message] of [
    [[one, three], 'shard 2 of 3 is missing'],
    [[two], 'shards 1 and 3 of 3 are missing'],
    [[], 'no reports'],
    [[one, two, two, three], 'shard 2 of 3 is in report 2 too'],
    [[one, filtered, three], 'not from the same run'],
    [[one, otherCommit, three], 'not from the same run'],
    [[one, edited, three], 'not from the same run'],
    [[await runSuite({ config })], 'not a shard'],
  ]) {
    await expect(mergeReports({ reports })).rejects.toThrow(message);
  }
});

test('jobs may check out to different folders', async () => {
  const elsewhere = await runSuite({ config: suiteFile(SUITE, FILES), shard: '2/2' });
  expect((await mergeReports({ reports: [(await shardsOf(2))[0], elsewhere] })).cases).toHaveLength(14);
});

test('the strictest content mode wins', async () => {
  const [full, [, bare]] = [await shardsOf(2), await shardsOf(2, { contentMode: 'metadata-only' })];
  expect(renderJson(await mergeReports({ reports: full }))).toContain('SECRET');
  for (const options of [{ reports: full, contentMode: 'metadata-only' }, { reports: [full[0], bare] }]) {
    expect(renderJson(await mergeReports(options))).not.toMatch(/SECRET|Is c\d so/);
  }
});

test.each(['0/2', '3/2', '2', '1/0', 'a/b', '1.5/2'])('refuses the shard %j', async (shard) => {
  await expect(runSuite({ config, shard })).rejects.toThrow('such as 2/4');
});
