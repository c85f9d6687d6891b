import { parsePolicy } from '../policy/parse.ts';
import { evaluateObservations } from './evaluate-observations.ts';

const times = (count, record) => Array.from({ length: count }, () => record);
const gate = async (records, policy = 'global: { max_error_rate: 0.05 }', options = {}) =>
  evaluateObservations(records, { policy: parsePolicy(policy, 'gate.yaml'), ...options });
const messages = (report) => report.notices.map(({ message }) => message).join('\n');
const OK = { route: '/chat', status: 'success', latency_ms: 100 };

test('gates records in memory, against earlier records or an earlier report', async () => {
  const policy = 'global: { regression: { error_rate: 0.01 } }';
  const before = times(100, OK);
  const after = [...times(70, OK), ...times(30, { ...OK, status: 500 })];
  for (const baseline of [before, await gate(before)]) {
    expect((await gate(after, policy, { baseline })).decision).toBe('no-go');
    expect((await gate(before, policy, { baseline })).decision).toBe('go');
  }
});

test('no records is no verdict', async () => {
  await expect(gate([])).rejects.toThrow('there are none');
});

test('records with no model call are a no-go, even where the policy asks nothing of them', async () => {
  const { decision, checks } = await gate([{ kind: 'tool', latency_ms: 1 }], 'confidence: 0.9');
  expect([decision, checks[0].message]).toEqual(['no-go', 'No traffic: the records hold no finished model call.']);
});

test('spans of tasks and tools are said to be left out', async () => {
  expect(messages(await gate([OK, { kind: 'task', status: 'error' }]))).toMatch(
    /1 span of tasks and tools.*llm-gate trace/,
  );
});

test('takes a policy as an object, scores text, and refuses a misspelt option', async () => {
  const policy = { global: { min_groundedness: 0.7 } };
  const decide = async (response) =>
    (await evaluateObservations([{ contexts: ['Refunds take five days.'], response }], { policy })).decision;
  expect([await decide('Refunds take five days.'), await decide('Penguins enjoy jazz.')]).toEqual(['go', 'no-go']);
  await expect(evaluateObservations([OK], { polcy: policy })).rejects.toThrow('Did you mean "policy"?');
});

test('a cohort named like a member of every object is absent like any other', async () => {
  const { decision, checks } = await gate([OK], 'cohorts: [constructor]');
  expect([decision, checks[0].message]).toEqual(['no-go', expect.stringContaining('No record has the cohort field')]);
});

describe('statuses', () => {
  const records = ['success', 'OK', 'cached', 204, 'error', 503, 'partial', -1, true].map((status) => ({ status }));

  test('an unfamiliar one is refused, with its place and the remedy', async () => {
    await expect(gate(records)).rejects.toThrow(
      /^records:7: the status, "partial", is known neither.*fields: \{ status/,
    );
  });

  test('an unfamiliar one on a route that is not checked stops nothing', async () => {
    const calls = [
      { ...OK, route: '/a' },
      { route: '/b', status: 'partial' },
    ];
    expect((await evaluateObservations(calls, { route: '/a' })).scopes[0].metrics.requests).toBe(1);
  });

  test.each([
    ['{ error: ["*"] }', 5],
    ['{ success: [part*], error: ["*"] }', 4],
    ['{ success: [""] }', 5],
  ])('%s settles all the rest', async (lists, errors) => {
    expect((await gate(records, `fields: { status: ${lists} }`)).scopes[0].metrics.errors).toBe(errors);
  });

  test('a policy can map them', async () => {
    const report = await gate(records, 'fields: { status: { success: [partial, true], error: [-1] } }');
    expect(report.scopes[0].metrics.errors).toBe(3);
  });

  test('a record without one is no success', async () => {
    const report = await gate([{ latency_ms: 1 }, { status: 'error' }, { error_type: 'timeout' }]);
    expect(report.scopes[0].metrics.error_rate).toBe(1);
  });
});

describe('malformed records', () => {
  const bad = { ...OK, latency_ms: 'slow' };

  test('at the limit, they are left out and named', async () => {
    const report = await gate([...times(99, OK), bad]);
    expect(report.scopes[0].metrics.requests).toBe(99);
    expect(messages(report)).toContain('1 malformed line: records:100 (latency_ms is "slow"');
  });

  test('over it, they stop the run, unless the policy allows more', async () => {
    const records = [...times(98, OK), bad];
    await expect(gate(records)).rejects.toThrow(/^records:99: latency_ms .*1 of 99 records.*max_malformed_rate/s);
    expect((await gate(records, 'max_malformed_rate: 5%')).scopes[0].metrics.requests).toBe(98);
  });

  test('a line of some other log is not a request', async () => {
    const report = await gate([...times(99, OK), { timestamp: 1, message: 'started' }]);
    expect(report.scopes[0].metrics.requests).toBe(99);
  });
});

describe('a route', () => {
  const records = [...times(10, OK), ...times(10, { route: '/search', status: 'error' })];

  test('is checked alone', async () => {
    const report = await gate(records, undefined, { route: '/chat' });
    expect([report.decision, report.scopes[0].metrics.requests]).toEqual(['go', 10]);
  });

  test('has its cohorts compared with earlier records', async () => {
    const calls = (cost_usd) => times(30, { ...OK, tenant: 'a', cost_usd });
    const policy = '{ global: { regression: { avg_cost_usd: 10% } }, cohorts: [tenant] }';
    const { checks } = await gate(calls(2), policy, { route: '/chat', baseline: calls(1) });
    expect(checks.find(({ labels }) => labels.tenant === 'a')).toMatchObject({ kind: 'regression', status: 'fail' });
  });

  test('with no traffic is a no-go that names the nearest', async () => {
    const report = await gate(records, undefined, { route: '/chta' });
    expect(report.decision).toBe('no-go');
    expect(report.checks[0].message).toContain('Did you mean "/chat"?');
  });
});

describe('prices', () => {
  const call = { model: 'gpt-4o-mini', input_tokens: 1e6, output_tokens: 1e6 };

  test('an absent cost is estimated, marked and traced to its source', async () => {
    const report = await gate([call, { ...call, cost_usd: 0 }]);
    expect(report.scopes[0].metrics.total_cost_usd).toBe(0.75);
    expect(report.estimated_costs).toBe(1);
    expect(report.provenance.prices).toMatchObject([
      { model: 'gpt-4o-mini', source: expect.stringContaining('openai') },
    ]);
  });

  test.each([{ model: 'our-own' }, { provider: 'ollama' }, { output_tokens: null }])('%j has none', async (change) => {
    const report = await gate([{ ...call, ...change }], 'global: { max_avg_cost_usd: 1 }');
    expect([report.scopes[0].metrics.avg_cost_usd, report.decision]).toEqual([null, 'no-go']);
  });
});

describe('records in a format of the user’s own', () => {
  const record = { endpoint: '/a', 'Elapsed time': 2, stats: { prompt_tokens: 5 } };

  test('get their fields listed, and a mapping that works as printed', async () => {
    const { message } = await gate([record]).catch((error) => error);
    expect(message).toContain('"Elapsed time", "endpoint" and "stats.prompt_tokens"');
    const report = await gate(
      [record],
      `${message.slice(message.indexOf('  fields:'))}\n  global: { max_latency_ms: 9 s }`,
    );
    expect(report.scopes[1]).toMatchObject({
      labels: { route: '/a' },
      metrics: { avg_latency_ms: 2000, input_tokens: 5 },
    });
  });

  test('do not pass on the strength of one native name', async () => {
    await expect(evaluateObservations(times(20, { ...record, model: 'm' }))).rejects.toThrow('fields:');
  });

  test('nor on a column that happens to be named like a measure', async () => {
    const records = times(20, { ContextTokens: 374, GeneratedTokens: 44 });
    await expect(evaluateObservations(records)).rejects.toThrow('input_tokens: ContextTokens');
  });

  test('such a column is held to its range only when the policy checks it', async () => {
    const records = [{ ...OK, coverage: 85 }];
    expect((await gate(records)).decision).toBe('go');
    await expect(gate(records, 'global: { min_coverage: 0.5 }')).rejects.toThrow('coverage is 85');
  });

  test('a checked field under another name is pointed out', async () => {
    const records = times(20, { latency_ms: 1, outcome: 500 });
    expect(messages(await gate(records, 'global: { max_error_rate: 5% }'))).toContain('fields: { status: outcome }');
    await expect(evaluateObservations(records)).rejects.toThrow('status: outcome');
    await expect(gate(records, 'global: { max_latency_ms: 9 s }')).rejects.toThrow('status: outcome');
  });

  test('a latency with no unit is a question', async () => {
    await expect(gate([{ status: 'ok', Latency: 1.2 }])).rejects.toThrow(/records:1: "Latency" has no unit.*unit: s/s);
    const report = await gate(
      [{ Latency: 1.2 }],
      'fields: { latency_ms: { from: latency, unit: s } }\nglobal: { max_latency_ms: 9 s }',
    );
    expect(report.scopes[0].metrics.avg_latency_ms).toBe(1200);
  });

  test.each([
    ['{ route: endpoint, latency_ms: Elapsd time }', 'no record has. Did you mean "Elapsed time"?'],
    ['{ latncy_ms: Elapsed time }', 'Did you mean "latency_ms"?'],
    ['{ latency_ms: { from: Elapsed time, unit: hours } }', 'Use one of ns, us'],
  ])('the mapping %s is refused', async (fields, remedy) => {
    await expect(gate([record], `fields: ${fields}`)).rejects.toThrow(remedy);
  });
});
