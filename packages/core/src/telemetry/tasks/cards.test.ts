import { AGENT, CHAT, chat, request, START_MS, span, TRACE, tool } from '../otel/testing/spans.ts';
import { TaskIntake } from './intake.ts';
import { call, readTasks, TROUBLED, task, use } from './testing/tasks.ts';

describe('event lists', () => {
  test('a card sums, counts and finds the waste', () => {
    expect(readTasks([TROUBLED]).cards).toMatchObject([
      {
        success: false,
        total_cost_usd: 0.035,
        total_latency_ms: 1275,
        input_tokens: 300,
        output_tokens: 40,
        retry_count: 2,
        failure_count: 1,
        failed_tool_call_count: 1,
        cache_hit_count: 1,
        repeated_step_count: 1,
        wasted_cost_usd: 0.013,
        cost_per_successful_task_usd: null,
        loop_risk: true,
      },
    ]);
  });

  test('tasks become the metrics that a policy names', () => {
    const { metrics } = readTasks([
      TROUBLED,
      task('fine', [call('plan')]),
      task('given up', [call('plan')], 'gave_up'),
    ]);
    expect(metrics).toMatchObject({
      requests: 3,
      errors: 2,
      total_cost_usd: 0.055,
      total_wasted_cost_usd: 0.013,
      avg_cost_per_success_usd: 0.01,
      failed_tool_calls: 1,
      max_retries: 2,
      loop_risk_rate: expect.closeTo(1 / 3),
    });
  });

  test('what no event has is null, not 0', () => {
    const { cards, metrics } = readTasks([task('t', [use('search')])]);
    expect(cards[0]).toMatchObject({ total_cost_usd: null, wasted_cost_usd: null, total_latency_ms: null });
    expect(metrics.avg_cost_usd).toBeNull();
  });

  test('a task with an unpriced call cannot pass a cost limit on the rest', () => {
    const { metrics, notices } = readTasks([
      task('t', [call('a'), call('b', { model_id: 'x', estimated_cost_usd: null })]),
    ]);
    expect(metrics.avg_cost_usd).toBeNull();
    expect(notices[0].message).toMatch(/Calls to x have no cost/);
  });

  test('letter case and values in quotes change nothing', () => {
    const typed = {
      'Task ID': 't',
      Outcome: 'SUCCESS',
      Events: [{ eventType: 'Tool_Call', Name: 's', Success: 'FALSE', latency_ms: '40' }],
    };
    const clean = task('t', [use('s', { success: false, latency_ms: 40 })]);
    expect(readTasks([typed]).cards).toEqual(readTasks([clean]).cards);
  });

  test('a status stands in for success', () => {
    expect(readTasks([task('t', [use('s', { status: 'error' })])]).cards[0].failed_tool_call_count).toBe(1);
  });

  test('a misspelt key is named', () => {
    const { notices } = readTasks([task('t', [use('s', { latncy_ms: 5, metadata: {} })])]);
    expect(notices).toMatchObject([
      { message: expect.stringContaining('Did you mean "latency_ms"?'), source: { line: 1 } },
    ]);
  });

  test.each([
    [{ outcome: 'success', events: [] }, 'traces.json:1: a task has no task_id'],
    [task('t', [use('a', { sucess: false })]), 'has "sucess", where "success" is meant'],
    [{ task_id: 't', events: [] }, 'task "t" has no outcome'],
    [task('t', 'none'), 'has no list of events'],
    [task('t', [use('a'), { name: 'b' }]), 'event 2 of task "t" has no event_type'],
    [task('t', [use('a', { latency_ms: -1 })]), 'latency_ms in event 1 of task "t" is -1'],
    [task('t', [use('a', { success: 'maybe' })]), 'must be true or false'],
    [{ route: '/chat', latency_ms: 5 }, 'not an agent trace: this record has route and latency_ms'],
  ])('%j is refused', (record, message) => {
    expect(() => readTasks([record])).toThrow(message);
  });

  test("an error's message appears only in the full content mode", () => {
    const tasks = [task('t', [use('s', { success: false, error: 'no order for Zoë' })])];
    expect(JSON.stringify(readTasks(tasks))).not.toContain('Zoë');
    expect(readTasks(tasks, { contentMode: 'full' }).cards[0].events[0].error).toBe('no order for Zoë');
  });

  test('past the cap every task is checked, and the worst keep their cards', () => {
    const tasks = [1, 2, 9, 3, 4, 5].map((cost) => task(`$${cost}`, [call('a', { estimated_cost_usd: cost })]));
    const { cards, metrics, notices } = readTasks([TROUBLED, ...tasks], { maxCards: 2 });
    expect(cards.map(({ task_id }) => task_id)).toEqual(['troubled', '$9']);
    expect(metrics.requests).toBe(7);
    expect(notices[0].message).toMatch(/All 7 tasks were checked/);
  });
});

test('an event list and the spans of the same task give the same steps', () => {
  const stepsOf = (record) => {
    const intake = new TaskIntake({ fields: [], withContent: true }, () => undefined);
    intake.add(record, { file: 'traces.json' });
    const [{ steps }] = intake.finish();
    return steps;
  };
  const expected = [
    { kind: 'user', text: 'Refund it' },
    { kind: 'model', text: 'Looking', input_tokens: 10 },
    { kind: 'tool', name: 'pay', arguments: { order: 7 }, error: 'tool_error' },
    { kind: 'model', text: 'Sorry', input_tokens: 20 },
  ];
  const events = [
    call('plan', { input: 'Refund it', output: 'Looking', input_tokens: 10 }),
    use('pay', { arguments: '{"order":7}', success: false }),
    call('answer', { input: 'Refund it', output: 'Sorry', input_tokens: 20 }),
  ];
  const said = (tokens, answer) => chat(tokens, 2, { 'input.value': 'Refund it', 'output.value': answer });
  const spans = [
    span(1, AGENT, { ms: 900 }),
    span(2, said(10, 'Looking'), { parent: 1 }),
    span(3, tool('pay', { 'gen_ai.tool.call.arguments': '{"order":7}' }), { parent: 1, at: 200, failed: true }),
    span(4, said(20, 'Sorry'), { parent: 1, at: 400 }),
  ];
  expect(stepsOf(task('t', events))).toMatchObject(expected);
  expect(stepsOf(request(spans))).toMatchObject(expected);
});

test('a card keeps the type of every event, and none of its text', () => {
  const types = ['llm_call', 'embedding', 'tool_call', 'retrieval', 'retry', 'user'];
  const events = types.map((event_type) => ({ event_type, name: 'step', input: 'Zoë', output: 'Zoë' }));
  const { cards } = readTasks([task('t', events)], { withContent: true, contentMode: 'full' });
  expect(cards[0].events.map(({ event_type }) => event_type)).toEqual(types);
  expect(JSON.stringify(cards)).not.toContain('Zoë');
});

describe('span trees', () => {
  const root = span(1, { ...AGENT, 'gen_ai.agent.name': 'helper' }, { ms: 1000 });
  const under = (steps) =>
    request([...steps.map(([values, more], at) => span(at + 2, values, { parent: 1, ...more })), root]);
  const cardOf = (...steps) => readTasks([under(steps)]).cards[0];
  const search = (query) => tool('search', { 'gen_ai.tool.call.arguments': JSON.stringify({ query }) });

  test('a trace is a task, timed by the clock, with each call priced once', () => {
    const steps = [
      [chat(30), { at: 600 }],
      [chat(10), { ms: 200 }],
      [chat(10), { parent: 3, ms: 190 }],
      [search('a'), { at: 200, ms: 400 }],
      [search('b'), { at: 200, ms: 400 }],
      [{ 'http.method': 'GET' }, { parent: 5, failed: true }],
    ];
    const pricer = () => ({ input: 10_000, output: 0, source: { kind: 'config', name: 'a cent a token' } });
    const { cards, summary } = readTasks([under(steps)], { pricer });
    expect(cards).toMatchObject([
      { task_id: TRACE, route: 'helper', success: true, total_latency_ms: 1000, total_cost_usd: 0.4, loop_risk: false },
    ]);
    expect(cards[0].events.map(({ event_type, offset_ms }) => `${event_type} ${offset_ms}`)).toEqual([
      'llm_call 0',
      'tool_call 200',
      'tool_call 200',
      'llm_call 600',
    ]);
    expect(summary.estimated_costs).toBe(1);
  });

  test('a step with the same input is a repeat', () => {
    expect(cardOf([search('a')], [search('a'), { at: 200 }])).toMatchObject({
      repeated_step_count: 1,
      loop_risk: true,
    });
  });

  test('arguments nested past any stack are only text', () => {
    const deep = tool('t', { 'input.value': '['.repeat(50_000) + ']'.repeat(50_000) });
    expect(cardOf([deep], [deep]).repeated_step_count).toBe(1);
  });

  test('a failed step was retried if another began after it, not beside it', () => {
    const failed = [{ ...CHAT, 'gen_ai.usage.cost': 0.1 }, { failed: true }];
    const answer = chat(10, 2, { 'gen_ai.usage.cost': 0.5 });
    expect(cardOf(failed, [answer, { at: 100 }])).toMatchObject({ retry_count: 1, wasted_cost_usd: 0.1 });
    expect(cardOf(failed, [answer, { at: 10 }])).toMatchObject({ retry_count: 0, failure_count: 1 });
  });

  test('a tool that its client and its server both report is one step', () => {
    const card = cardOf([tool('t'), { failed: true }], [tool('t'), { parent: 2, failed: true }]);
    expect(card.failed_tool_call_count).toBe(1);
  });

  test('an agent that failed before any step is a failed task, and a health check is no task', () => {
    const health = span(1, { 'http.route': '/health' }, { traceId: 'b'.repeat(32) });
    expect(readTasks([request([span(1, AGENT, { failed: true }), health])]).cards).toMatchObject([
      { outcome: 'failed' },
    ]);
  });

  test('a task still running is left out, and said to be', () => {
    const { cards, notices } = readTasks([
      request([{ ...root, endTimeUnixNano: '0' }, span(2, chat(), { parent: 1 })]),
    ]);
    expect(cards).toEqual([]);
    expect(notices[0].message).toMatch(/1 task that had not ended/);
  });

  test('only the same prompt, in full, marks a call as answered before', () => {
    const asked = (text, at) => [chat(10, 2, { 'input.value': text }), { at }];
    const card = cardOf(
      asked('a', 0),
      asked('b', 100),
      asked('a', 200),
      asked('__REDACTED__', 300),
      asked('__REDACTED__', 400),
    );
    expect(card.events.map(({ answered_before }) => answered_before ?? false)).toEqual([
      false,
      false,
      true,
      false,
      false,
    ]);
  });
});

test("the tracer's records make a task", () => {
  const at = (ms) => new Date(START_MS + ms).toISOString();
  const inside = { trace_id: 't1', parent_id: 'a', status: 'success' };
  const { cards, summary } = readTasks(
    [
      {
        ...inside,
        id: 'b',
        name: 'plan',
        timestamp: at(5),
        latency_ms: 300,
        model: 'm',
        input_tokens: 9,
        cost_usd: 0.1,
      },
      { ...inside, id: 'c', name: 'lookup', kind: 'tool', timestamp: at(310), latency_ms: 20, status: 'error' },
      {
        trace_id: 't1',
        id: 'a',
        name: 'refund',
        kind: 'task',
        route: '/refund',
        tenant: 'acme',
        timestamp: at(0),
        latency_ms: 400,
      },
    ],
    { fields: ['tenant'] },
  );
  expect(cards).toMatchObject([
    { task_id: 't1', route: '/refund', total_latency_ms: 400, total_cost_usd: 0.1, failed_tool_call_count: 1 },
  ]);
  expect(summary.scopes.map(({ labels }) => labels)).toContainEqual({ tenant: 'acme' });
});

describe('words for an outcome', () => {
  const step = (rest) => [{ event_type: 'tool_call', name: 'book', ...rest }];

  test.each([
    ['completed', {}, true],
    ['Succeeded', { status: 'done' }, true],
    ['timeout', {}, false],
    ['done', { status: 'RateLimitError' }, false],
    ['done', { error: 'No seats left' }, false],
  ])('%s, with a step that has %j, has the success %s', (outcome, rest, success) => {
    expect(readTasks([task('t', step(rest), outcome)]).cards).toMatchObject([{ success }]);
  });

  test.each([
    [task('t', [], 'escalated')],
    [task('t', step({ status: 'escalated' }))],
    [{ trace_id: 't', kind: 'task', status: 'escalated' }],
  ])('an unfamiliar one is refused until the policy names it (%#)', (record) => {
    expect(() => readTasks([record])).toThrow(/^traces.json:1: .*"escalated".*fields: \{ status/);
    const [good, bad] = ['success', 'error'].map((list) => ({ statuses: { [list]: ['escalated'] } }));
    const tool = { trace_id: 't', parent_id: 'p', kind: 'tool' };
    const records = record.kind ? [{ ...record, id: 'p' }, tool] : [record];
    expect([good, bad].map((options) => readTasks(records, options).cards[0].success)).toEqual([true, false]);
  });
});
