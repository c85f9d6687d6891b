import { gzipSync } from 'node:zlib';
import { jsonl, times, workspace } from './support/workspace.ts';

const call = (index) => ({
  timestamp: Date.UTC(2026, 2, 25, index % 24),
  route: `/route-${index % 5}`,
  tenant: `tenant-${index % 3}`,
  model: 'gpt-4o-mini',
  status: index % 997 === 0 ? 500 + (index % 4) : 'success',
  latency_ms: ((index * 7919) % 1000) / 0.7,
  input_tokens: index % 900,
  output_tokens: index % 70,
  cost_usd: index % 11 === 10 ? undefined : (index % 13) / 7000,
});

test('reads gzip from standard input, for one route and a time window', async () => {
  const { report } = workspace();
  const flags = [
    '--route',
    '/route-1',
    '--since',
    '2026-03-25',
    '--until',
    '2026-03-25 12:00',
    '--telemetry-format',
    'native',
  ];
  const { scopes, provenance } = await report(['evaluate', '--telemetry', '-', ...flags], {
    input: gzipSync(jsonl(times(120, call))),
  });
  expect(scopes[0].metrics.requests).toBe(12);
  expect(provenance.inputs).toMatchObject([{ path: 'standard input', format: 'native', records: 120 }]);
});

test('an unrecognised file is exit 2, with a mapping to start from and no stack trace', async () => {
  const { cli } = workspace({ 'calls.csv': 'When,Duration (ms)\n2026-03-25,900\n' });
  const { code, stdout, stderr } = await cli(['evaluate', '--telemetry', '*.csv']);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^error: calls\.csv: .*\n {2}fields:\n.*latency_ms: "Duration \(ms\)"\n$/s);
});

describe('threads', () => {
  const padding = 'x'.repeat(700);
  const lines = times(24_000, (index) => JSON.stringify({ ...call(index), padding }));
  const run = { run_type: 'llm', id: 'a', start_time: '2026-03-25T00:00:00Z' };
  const COUNT_THREADS = "process.on('worker', () => console.error('started a thread'));";

  function gate(edits, count = lines.length) {
    const content = Object.assign([...lines], edits)
      .slice(0, count)
      .join('\n');
    const { cli } = workspace({ 'calls.jsonl': content, 'gate.yaml': 'cohorts: [tenant]', 'count.cjs': COUNT_THREADS });
    return async (threads) => {
      const args = ['evaluate', '--telemetry', 'calls.jsonl', '--policy', 'gate.yaml', '--format', 'json'];
      const { stderr, ...result } = await cli([...args, '--threads', threads], {
        env: { NODE_OPTIONS: '-r ./count.cjs' },
      });
      const parts = stderr.split('started a thread\n');
      return { ...result, stderr: parts.join(''), started: parts.length - 1 };
    };
  }

  test('give exactly the result of one, line numbers included', async () => {
    const on = gate({
      2000: 'broken',
      2001: '',
      // The two lines of one run go to different threads.
      2500: JSON.stringify(run),
      9000: JSON.stringify({ operation: 'patch', id: 'a', end_time: '2026-03-25T00:01:00Z' }),
      9001: '{"latency_ms":"slow"}',
      23999: '{"route":',
    });
    const [one, three] = await Promise.all([on('1'), on('3')]);
    expect(three).toEqual({ ...one, started: 2 });
    expect(one.started).toBe(0);
    expect(one.stderr).toMatch(/calls\.jsonl:2001 .*calls\.jsonl:9002 .*calls\.jsonl:24000/s);
    expect(JSON.parse(one.stdout).scopes[0].metrics).toMatchObject({ requests: 23_995, max_latency_ms: 60_000 });
  });

  test('share the rows of a CSV file too', async () => {
    const rows = times(24_000, (index) => `/route-${index % 7},${index},${padding}`);
    Object.assign(rows, { 5000: '/short', 9000: `"/two\nlines",1,`, 15000: '/a,slow,', 23999: 'Total,,' });
    const on = gate(['route,latency_ms,padding', ...rows], 24_001);
    const [one, three] = await Promise.all([on('1'), on('3')]);
    expect(three).toEqual({ ...one, started: 2 });
    expect(one.stderr).toMatch(
      /calls\.jsonl:5002 .*calls\.jsonl:15003 .*calls\.jsonl:24002: the last row holds totals/s,
    );
    expect(JSON.parse(one.stdout).scopes[0].metrics).toMatchObject({ requests: 23_997, max_latency_ms: 23_998 });
  });

  test('stop at the first question in the file, whichever meets one sooner', async () => {
    const question = '{"latency":1}';
    const { code, stderr } = await gate({ 2000: question, 8000: question, 13000: question })('3');
    expect([code, stderr]).toEqual([2, expect.stringMatching(/^error: calls\.jsonl:2001: "latency" has no unit/)]);
  });

  test('are not started for a small file', async () => {
    expect(await gate({}, 4000)('3')).toMatchObject({ code: 0, started: 0 });
  });
});

test('a report stays under 5 MB with the most cases that it pairs', async () => {
  const records = times(25_000, (index) => ({
    ...call(index),
    quality: 1 / (index + 3),
    case_id: `${index}`.padEnd(36, '-'),
  }));
  const { cli } = workspace({ 'calls.jsonl': jsonl(records) });
  const { stdout } = await cli(['evaluate', '--telemetry', 'calls.jsonl', '--format', 'json']);
  expect(JSON.parse(stdout).case_values).toHaveLength(5);
  expect(stdout.length).toBeLessThan(5e6);
});
