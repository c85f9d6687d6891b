import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { jsonl, times, workspace } from '../../../../tests/support/workspace.ts';
import { streamObservations } from '../telemetry/stream.ts';
import { evaluateTelemetry } from './evaluate-telemetry.ts';

const RECORDS = times(12, (index) => ({
  timestamp: `2026-03-${13 + index}T14:00:00Z`,
  route: index % 2 ? '/chat' : '/café',
  status: index === 3 ? 'error' : 'success',
  latency_ms: 900.5 + index * 100,
  input_tokens: 900 + index * 100,
  cost_usd: (index + 1) / 800,
}));
const ROWS = [Object.keys(RECORDS[0]), ...RECORDS.map(Object.values)];
const table = (delimiter = ',', cell = String) => ROWS.map((row) => `${row.map(cell).join(delimiter)}\n`).join('');
const CLEAN = { JSONL: jsonl(RECORDS), CSV: table() };

function gate(files, options = {}) {
  const { path } = workspace(typeof files === 'string' ? { calls: files } : files);
  const { telemetry = ['calls'], policy, baseline } = options;
  return evaluateTelemetry({
    ...options,
    telemetry: telemetry.map(path),
    policy: policy && path(policy),
    baseline: baseline && path(baseline),
  });
}
const requestsOf = (report) => report.scopes[0].metrics.requests;
const warningsOf = (report) => report.notices.filter(({ level }) => level === 'warning').map(({ message }) => message);

describe('files as people save them give the result of the clean file', () => {
  const since = '2026-03-15';
  const date = /2026-03-(\d\d)T14:00:00Z/g;
  const WAYS = {
    'a BOM': (text) => `\uFEFF${text}`,
    CRLF: (text) => text.replaceAll('\n', '\r\n'),
    'blank rows': (text) => `\n${text.replaceAll('\n', '\n \n')}`,
    'another letter case': (text) =>
      text.replace(/route|status|latency_ms|success|error/g, (word) => word.toUpperCase()),
    'numbers as strings': (text) => text.replace(/(?<=[:,])[\d.]+(?=[,}\n])/g, '"$&"'),
    'German dates': (text) => text.replace(date, '$1.03.2026 14:00'),
    'American dates': (text) => text.replace(date, '3/$1/2026 2:00 PM'),
  };
  const inLocale = (locale) => (cell) => cell.toLocaleString(locale, { maximumFractionDigits: 9 });

  test.each([
    ...Object.entries(CLEAN).flatMap(([kind, text]) =>
      Object.entries(WAYS).map(([way, save]) => [kind, way, save(text)]),
    ),
    ['CSV', 'semicolons and decimal commas', table(';', inLocale('de'))],
    ['CSV', 'thousands in quotes', table(',', (cell) => `"${inLocale('en')(cell)}"`)],
    ['CSV', 'a title above the header', `Model calls,,,,,\nExported,2026,,,,\n,,,,,\n${table()}`],
    ['CSV', 'a row of totals', `${table()}Total,,,17406,17400,0.0975\n`],
    ['JSONL', 'decimal commas', CLEAN.JSONL.replace(/(\d+)\.(\d+)/g, '"$1,$2"')],
    ['JSON', 'an API’s envelope', JSON.stringify({ status: 'ok', data: RECORDS }, null, 2)],
    ['JSONL', 'an empty last page', jsonl([RECORDS, []].map((data) => ({ status: 'ok', data })))],
    ['JSON', 'a wrapper of the user’s own', JSON.stringify({ tags: [], llm_calls: RECORDS })],
  ])('%s with %s', async (_, __, text) => {
    const [report, clean] = await Promise.all([gate(text, { since }), gate(CLEAN.JSONL, { since })]);
    expect(requestsOf(report)).toBe(10);
    expect(report.scopes).toEqual(clean.scopes);
  });

  test.each([
    ['a title above JSONL', `Model calls\n${CLEAN.JSONL}`, 'calls:1: not valid JSON'],
    ['a separator that nothing explains', 'timestamp;latency_ms\n2026-03-20;1.250\n', 'calls:2: latency_ms is "1.250"'],
    ['a date with two readings', 'timestamp,latency_ms\n03/04/2026,1\n', 'calls:2: the date 03/04/2026 could'],
  ])('%s gets a message that names the cause', async (_, text, message) => {
    await expect(gate(text, { since })).rejects.toThrow(message);
  });
});

test('a record that holds a list is not taken for a wrapper', async () => {
  const report = await gate(jsonl([{ route: '/a', input_tokens: 5, results: [{ route: '/b', quality: 1 }] }]));
  expect(report.scopes[1]).toMatchObject({ labels: { route: '/a' }, metrics: { requests: 1, avg_quality: null } });
});

test('the order of records, and how they are split into files, changes no result', async () => {
  const record = fc.record(
    {
      route: fc.constantFrom('/a', '/b'),
      model: fc.constantFrom('gpt-4o', 'gpt-4o-mini', 'own'),
      status: fc.constantFrom('ok', 'error', 'timeout', 'done'),
      latency_ms: fc.double({ min: 0, max: 5000, noNaN: true }),
      cost_usd: fc.double({ min: 0, max: 0.1, noNaN: true }),
      input_tokens: fc.nat(5000),
      output_tokens: fc.nat(500),
    },
    { requiredKeys: ['status'] },
  );
  const placed = fc.array(fc.record({ record, order: fc.nat(), file: fc.nat(3) }), {
    minLength: 1,
    maxLength: 50,
    size: 'max',
  });
  const resultOf = (report) => ({ ...report, provenance: report.provenance.prices });
  await fc.assert(
    fc.asyncProperty(placed, async (items) => {
      const files = {};
      for (const { record, file } of items.toSorted((a, b) => a.order - b.order)) {
        files[`parts/${file}.jsonl`] = (files[`parts/${file}.jsonl`] ?? '') + jsonl([record]);
      }
      const whole = await gate(jsonl(items.map(({ record }) => record)));
      expect(resultOf(await gate(files, { telemetry: ['parts'] }))).toEqual(resultOf(whole));
    }),
    { numRuns: 25 },
  );
});

describe('paths', () => {
  const files = {
    'logs/a.jsonl': CLEAN.JSONL,
    'logs/old/b.csv.gz': gzipSync(CLEAN.CSV),
    'logs/notes.md': '#',
    '[x].log': CLEAN.CSV,
  };

  test.each([
    [['logs'], 24],
    [['logs/*.jsonl'], 12],
    [['logs/**/*.{jsonl,gz}', 'logs/a.jsonl', 'logs/old/../a.jsonl'], 24],
    [['[x].log'], 12],
  ])('%j read each file once', async (telemetry, requests) => {
    expect(requestsOf(await gate(files, { telemetry }))).toBe(requests);
  });

  test('the report names each file with its format, records and hash', async () => {
    const { provenance } = await gate(files, { telemetry: ['logs/old'] });
    const sha256 = createHash('sha256').update(files['logs/old/b.csv.gz']).digest('hex');
    expect(provenance.inputs).toEqual([
      { path: expect.stringMatching(/b\.csv\.gz$/), format: 'native', records: 12, sha256 },
    ]);
  });

  test.each([
    ['absent.jsonl', 'absent.jsonl: no such file'],
    ['*.nothing', '*.nothing: this pattern matches no file'],
    ['docs', 'docs: this folder has no .jsonl'],
    ['empty.jsonl', 'empty.jsonl: the file is empty'],
    ['package.json', 'package.json: this is no telemetry format that llm-gate knows. Its fields are "name".'],
  ])('%s is refused, even beside a good file', async (name, message) => {
    const more = { 'docs/a.md': '', 'empty.jsonl': '\n', 'package.json': '{"name":"app"}' };
    await expect(gate({ ...files, ...more }, { telemetry: ['logs', name] })).rejects.toThrow(message);
  });
});

describe('broken lines', () => {
  test.each([
    ['JSONL', `${CLEAN.JSONL}{"route":"/ch`, 13],
    ['JSONL that ends in a newline', `${CLEAN.JSONL}{"route":"/chat",\n`, 13],
    ['JSONL, inside a character', Buffer.from(`${CLEAN.JSONL}{"route":"/café`).subarray(0, -1), 13],
    ['CSV', `${CLEAN.CSV}2026-03-25,/ch`, 14],
  ])('a cut-off last line of %s is only a warning', async (_, calls, line) => {
    const report = await gate({ calls });
    expect(requestsOf(report)).toBe(12);
    expect(warningsOf(report)).toEqual([expect.stringContaining(`calls:${line}: the last record is cut off`)]);
  });

  test('one elsewhere is malformed, and its text is not quoted', async () => {
    const { message } = await gate(`{"prompt":"my secret\n${CLEAN.JSONL}`).catch((error) => error);
    expect(message).toMatch(/calls:1: not valid JSON.*1 of 13 records/s);
    expect(message).not.toContain('secret');
  });

  test('the first few are named', async () => {
    const report = await gate(
      { calls: `${CLEAN.JSONL}${'oops\n'.repeat(7)}`, p: 'max_malformed_rate: 0.5' },
      { policy: 'p' },
    );
    expect(warningsOf(report)[0]).toMatch(/7 malformed lines: \S+:13 .*:17 \(not valid JSON\) and 2 more/);
  });
});

describe('a time window', () => {
  test('holds its start and not its end, and leaves the baseline whole', async () => {
    const window = { since: '2026-03-14T14:00:00Z', until: '2026-03-17T15:00:00+01:00' };
    const report = await gate(CLEAN.JSONL, { ...window, baseline: 'calls' });
    expect([requestsOf(report), requestsOf(report.baseline)]).toEqual([3, 12]);
  });

  test('may be an age, and says what it could not place', async () => {
    const hoursAgo = (hours) => ({ timestamp: hours && Date.now() - hours * 36e5, latency_ms: 1 });
    const report = await gate(jsonl([1, 23, 25, undefined].map(hoursAgo)), { since: '24h' });
    expect(requestsOf(report)).toBe(2);
    expect(warningsOf(report)).toEqual([expect.stringContaining('1 call with no timestamp')]);
  });

  test('with no traffic in it is a no-go', async () => {
    expect((await gate(CLEAN.JSONL, { until: '2020-01-01' })).decision).toBe('no-go');
  });

  test.each([
    [{ since: 'yesterday' }, '"since" is "yesterday"'],
    [{ since: '2026-03-02', until: '2026-03-01' }, 'must be earlier'],
    [{ since: '1h' }, 'no record has a timestamp'],
  ])('%j is refused', async (window, message) => {
    await expect(gate('{"latency_ms":1}', window)).rejects.toThrow(message);
  });
});

test('a format can be forced', async () => {
  const calls = jsonl([{ call_type: 'chat', spend: 3, latency_ms: 7 }]);
  expect((await gate(calls)).provenance.inputs[0].format).toBe('litellm');
  expect((await gate(calls, { telemetryFormat: 'native' })).scopes[0].metrics.avg_latency_ms).toBe(7);
});

test('answers are scored when the policy checks a score', async () => {
  const answer = (response) => ({ prompt: 'Refund time?', contexts: ['Refunds take five days.'], response });
  const p = 'global: { min_groundedness: 0.7 }';
  const decide = async (response) => (await gate({ calls: jsonl([answer(response)]), p }, { policy: 'p' })).decision;
  expect([await decide('Refunds take five days.'), await decide('Penguins enjoy jazz.')]).toEqual(['go', 'no-go']);
});

test('observations stream with their text and their line', async () => {
  const { path } = workspace({ calls: 'prompt,response,contexts\n\nHi,,"[""a"",""b""]"\n' });
  const seen = [];
  for await (const observation of streamObservations([path('calls')])) seen.push(observation);
  expect(seen).toEqual([
    { labels: {}, prompt: 'Hi', response: '', contexts: ['a', 'b'], source: { file: path('calls'), line: 3 } },
  ]);
});

test('a misspelt option is refused', async () => {
  await expect(gate(CLEAN.JSONL, { sinse: '1h' })).rejects.toThrow('Did you mean "since"?');
});

test('with a route, cohorts are compared with a raw baseline', async () => {
  const calls = (cost_usd) => jsonl(times(30, () => ({ route: '/a', tenant: 'x', cost_usd })));
  const files = {
    calls: calls(2),
    old: calls(1),
    p: '{ global: { regression: { avg_cost_usd: 10% } }, cohorts: [tenant] }',
  };
  const { checks } = await gate(files, { route: '/a', baseline: 'old', policy: 'p' });
  expect(checks.find(({ labels }) => labels.tenant === 'x')).toMatchObject({ kind: 'regression', status: 'fail' });
});

test.each([0, 1_000_000])('every list of a wrapper is read once, with records padded by %d bytes', async (size) => {
  const data = times(6, () => ({ status: 'ok', latency_ms: 1, padding: 'x'.repeat(size) }));
  const report = await gate(JSON.stringify({ failures: [{ status: 'error' }], data, more: data.slice(5) }, null, 1));
  expect(report.scopes[0].metrics).toMatchObject({ requests: 8, errors: 1 });
});
