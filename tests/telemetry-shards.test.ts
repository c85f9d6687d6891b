import { gunzipSync } from 'node:zlib';
import { encodeOtlp, framed } from '../packages/node/src/records/testing/encode-otlp.ts';
import { aSpan, exportRequest } from '../packages/server/src/testing/spans.ts';
import { jsonl, times, workspace } from './support/workspace.ts';

const START = Date.UTC(2026, 2, 20);
const POLICY = `
global: { max_error_rate: 10%, regression: { p95_latency_ms: 5%, avg_cost_usd: 5% } }
cohorts: [tenant]
`;

/** A week of sessions, with one outage. Version 2 is slower. */
const call = (index, count) => ({
  timestamp: START + (index * 7 * 86_400_000) / count,
  route: `/route-${index % 3}`,
  tenant: `tenant-${index % 4}`,
  version: index % 5 < 2 ? 'v2' : 'v1',
  session_id: `private-${index >> 3}`,
  model: 'gpt-4o-mini',
  ...(Math.abs(index - count / 2) < count / 100 ? { status: 'error', error_type: 'timeout' } : { status: 'ok' }),
  latency_ms: (((index >> 3) * 7919) % 1000) / 0.7 + (index % 5 < 2 ? 400 : 0),
  input_tokens: 1 + (index % 900),
  output_tokens: index % 70,
});
const calls = (count, more = {}) => times(count, (index) => ({ ...call(index, count), ...more }));

/** Each call is reported twice, and its route is on a line far from both. */
function traces(count, padding = '') {
  const spanOf = (index, id, parent, attributes) => ({
    ...aSpan({ id, parent, padding, 'gen_ai.usage.input_tokens': index + 1, ...attributes }),
    traceId: (index + 1).toString(16).padStart(32, '0'),
    startTimeUnixNano: `${START + index}000000`,
    endTimeUnixNano: `${START + 2 * index}000000`,
  });
  const layers = [
    (index) => spanOf(index, '3', '2'),
    (index) => spanOf(index, '2', '1'),
    (index) =>
      spanOf(index, '1', '', { 'gen_ai.operation.name': 'invoke_agent', 'llm_gate.route': `/agent-${index % 2}` }),
  ];
  return layers.flatMap((layer) =>
    times(count / 10, (batch) => exportRequest(...times(10, (at) => layer(batch * 10 + at)))),
  );
}

const runLines = (index) => [
  { id: `r${index}`, run_type: 'llm', name: 'chat', start_time: START },
  { id: `r${index}`, operation: 'patch', end_time: index % 10 ? START + index : undefined, outputs: {} },
];
const chunkLines = (index) =>
  [
    { choices: [{ delta: {}, finish_reason: 'stop' }] },
    { choices: [], usage: { prompt_tokens: index + 1, completion_tokens: 1 } },
  ].map((rest) => ({ id: `c${index}`, object: 'chat.completion.chunk', model: 'gpt-4o', ...rest }));

const evaluate = (flags) => ['evaluate', '--telemetry', 'calls', '--policy', 'gate.yaml', ...flags];

async function runShards(project, count, flags = []) {
  const run = (at) =>
    project.report([...evaluate(flags), '--shard', `${at + 1}/${count}`, '--out', `shards/${at + 1}`]);
  return Promise.all(times(count, run));
}

async function expectExactMerge(files, { flags = [], atMerge = [], count = 3 } = {}) {
  const project = workspace({ 'gate.yaml': POLICY, ...files });
  const [whole, shards] = await Promise.all([
    project.report(evaluate([...flags, ...atMerge, '--threads', '1'])),
    runShards(project, count, [...flags, '--threads', '2']),
  ]);
  expect(await project.report(['merge', 'shards', ...atMerge])).toEqual(whole);
  return { whole, sizes: shards.map(({ scopes }) => scopes[0].metrics.requests) };
}

describe('merged shards give the report of one run', () => {
  test('with sessions, an outage, broken lines and a baseline that the shards share', async () => {
    const lines = `${jsonl(calls(3000))}broken\n{"latency_ms":-1}\n{"route":`;
    const { whole, sizes } = await expectExactMerge(
      { calls: lines, before: jsonl(calls(2000)) },
      { flags: ['--baseline', 'before'] },
    );
    expect(whole).toMatchObject({ clustered: 3000, outage: { failed: 59 }, baseline: { name: 'before' } });
    expect(whole.scopes[0].days).toBeDefined();
    expect(sizes).toEqual([1000, 1000, 1000]);
  });

  test('for a canary in one JSON document', async () => {
    const flags = ['--where', 'version=v2', '--baseline-where', 'version=v1', '--since', '2026-03-21'];
    const { whole, sizes } = await expectExactMerge({ calls: JSON.stringify(calls(3000)) }, { flags, count: 2 });
    expect(whole.decision).toBe('no-go');
    expect(Math.min(...sizes)).toBeGreaterThan(400);
  });

  test('with paired cases, scored answers, and a shard that has no call', async () => {
    const scoring = 'scoring: { sample_rate: 0.9, evaluators: [{ type: contains, value: "yes", required: true }] }';
    const answers = ['yes', 'no'].map((response, at) => ({ ...call(at, 9), case_id: at, prompt: 'May I?', response }));
    const files = { calls: jsonl(answers), before: jsonl(answers), 'gate.yaml': POLICY + scoring };
    const { whole, sizes } = await expectExactMerge(files, { flags: ['--baseline', 'before'] });
    expect([whole.case_values.length, sizes]).toEqual([2, [0, 1, 1]]);
  });

  test('with records that depend on each other, and a baseline that only the merge is given', async () => {
    const lines = jsonl([...traces(50), ...times(50, runLines).flat(), ...times(50, chunkLines).flat()]);
    const { whole, sizes } = await expectExactMerge(
      { calls: lines, before: lines },
      { atMerge: ['--baseline', 'before'] },
    );
    expect(whole.scopes[0].metrics.requests).toBe(50 + 45 + 50);
    expect(Math.min(...sizes)).toBeGreaterThan(20);
  });

  test.each([
    ['lines', () => jsonl(calls(9000, { padding: 'x'.repeat(2000) })), 9000],
    ['spans', () => jsonl(traces(600, 'x'.repeat(10_000))), 600],
    ['spans in protobuf', () => Buffer.concat(traces(600, 'x'.repeat(10_000)).map(encodeOtlp).map(framed)), 600],
  ])('for enough %s that threads share them', async (_, content, requests) => {
    const { whole, sizes } = await expectExactMerge({ calls: content() }, { count: 2 });
    expect(whole.scopes[0].metrics.requests).toBe(requests);
    expect(Math.min(...sizes)).toBeGreaterThan(requests / 3);
  });
});

test('spans far down a file that was dealt line by line stop the shard that meets them', async () => {
  const lines = jsonl([...calls(9000, { padding: 'x'.repeat(2000) }), ...traces(10)]);
  const { cli } = workspace({ calls: lines, 'gate.yaml': POLICY });
  const { code, stderr } = await cli(evaluate(['--shard', '1/2']));
  expect([code, stderr]).toEqual([2, expect.stringMatching(/calls:9002: .*otel.*a file of their own/)]);
});

describe('merge', () => {
  const project = workspace({ calls: jsonl(calls(40)), 'gate.yaml': POLICY });
  let shards;
  beforeAll(async () => {
    shards = await runShards(project, 2);
    project.write('other/calls', jsonl(calls(41)));
    project.write('other/gate.yaml', POLICY);
    await project.cli(evaluate(['--shard', '2/2', '--out', '.']), { cwd: project.path('other') });
    const withCounts = (counts) => JSON.stringify({ ...shards[1], shard: { ...shards[1].shard, counts } });
    project.write('cut.json', withCounts(shards[1].shard.counts.slice(0, -20)));
    project.write('copied.json', withCounts(shards[0].shard.counts));
    project.write('again.json', JSON.stringify(shards[0]));
    project.write('regions.yaml', 'cohorts: [region]');
    project.write('strict.yaml', 'global: { max_p95_latency_ms: 1 }\ncohorts: [tenant]');
  });

  test.each([
    [[], 'shard 2 of 2 is missing'],
    [['shards/2', 'again.json'], 'shard 1 of 2 is in'],
    [['other/report.json'], 'not from the same run'],
    [['cut.json'], 'does not hold what it counted'],
    [['copied.json'], 'does not hold what it counted'],
    [['shards/2', '--policy', 'regions.yaml'], 'other cohorts'],
  ])('refuses the first shard with %j', async (rest, message) => {
    expect(await project.cli(['merge', 'shards/1', ...rest])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  });

  test('takes other limits, while a shard has no verdict', async () => {
    expect((await project.cli(['merge', 'shards', '--policy', 'strict.yaml'])).code).toBe(1);
    expect(shards[0].checks).toMatchObject([{ metric: 'shard', status: 'inconclusive' }]);
  });

  test('finds no session id in a shard', async () => {
    const own = workspace({ calls: jsonl(calls(40, { case_id: 'a' })), 'gate.yaml': POLICY });
    const [{ shard }] = await runShards(own, 1);
    const counts = gunzipSync(Buffer.from(shard.counts, 'base64')).toString();
    expect([counts.includes('tenant-1'), counts.includes('private')]).toEqual([true, false]);
  });
});
