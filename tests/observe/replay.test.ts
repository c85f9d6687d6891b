import { existsSync, rmSync } from 'node:fs';
import { AGENTS, application, applicationAt, noticesOf, orders, project, withVendor } from './suites.ts';
import { KEY } from './vendor.ts';

const RECORD = ['--record', '--out', 'main'];
const AGAINST = ['--baseline', 'main/report.json'];
const REPLAY = [...AGAINST, '--replay'];
const NO_KEYS = { OPENAI_API_KEY: '', ANTHROPIC_API_KEY: '' };
const direct = (vendor, more) => ({
  id: 'gpt-4.1',
  provider: 'openai',
  api: 'chat',
  base_url: vendor.env.OPENAI_BASE_URL,
  ...more,
});

/** Records a run on main, and forgets its calls. */
async function recorded(vendor, script, options, env) {
  const space = project(vendor, script, options);
  const base = await space.gate(RECORD, env);
  vendor.reset();
  return { ...space, base };
}

describe('an unchanged case is free', () => {
  withVendor(
    "a suite's own model and its judge are replayed, with no key",
    async (vendor) => {
      const suite = {
        models: [direct(vendor, { stream: true })],
        judge: direct(vendor),
        evaluators: [{ type: 'rubric', value: 'Is polite.' }],
      };
      const { gate, run, base } = await recorded(vendor, '', { suite });
      const report = await gate(REPLAY, NO_KEYS);
      expect([report.decision, vendor.requests, report.judge]).toEqual(['go', [], undefined]);
      expect(report.cases.map(({ response, cost_usd }) => [response, cost_usd])).toEqual(
        base.cases.map(({ response, cost_usd }) => [response, cost_usd]),
      );
      const saved = report.cases.reduce((sum, { replay }) => sum + replay.saved_usd, 0);
      expect(saved).toBeCloseTo(base.scopes[0].metrics.total_cost_usd + base.judge.cost_usd, 9);
      expect((await run([...REPLAY, '--format', 'markdown'])).stdout).toMatch(
        /4 of 4 cases replayed, \$0\.01\d* saved/,
      );
    },
    ({ raw }) => (raw.includes('Is polite') ? { answer: '{"reason":"It is.","score":1}' } : undefined),
  );

  for (const [module, MODEL] of [
    ['agents.mjs:withAnthropic', 'claude-haiku-4-5'],
    ['with_openai.py:answer', 'gpt-4.1'],
    ['with_gemini.py:answer', 'gemini-2.5-pro'],
    ['with_boto3.py:answer', 'amazon.nova-pro-v1:0'],
    ['with_requests.py:answer', 'gpt-4.1'],
  ]) {
    const skips = module.includes('.py') && !process.env.TEST_PYTHON;
    withVendor(
      `${module} gets its whole replies and its streams again, with no key`,
      async (vendor) => {
        const env = { MODEL, PROMPT: 'Look the order up.' };
        const suite = { models: [applicationAt(`${AGENTS}/${module}`)], concurrency: 1, cases: orders(2) };
        const { gate, base } = await recorded(vendor, '', { suite }, env);
        const report = await gate(REPLAY, { ...env, ...NO_KEYS });
        const gist = ({ response, cost_usd, steps }) => [
          response,
          cost_usd,
          steps.map(({ kind, result }) => [kind, result]),
        ];
        expect([report.decision, vendor.requests]).toEqual(['go', []]);
        expect(report.cases.map(gist)).toEqual(base.cases.map(gist));
      },
      undefined,
      skips,
    );
  }

  let served = 0;
  withVendor(
    'repeats and parallel calls each get their own reply, whatever the order of keys',
    async (vendor) => {
      const script = `return (await Promise.all([ask(prompt, { seed: 1, top_p: 1 }), ask(prompt + '!')])).join() + await ask(prompt + '!');`;
      const { gate, write, base } = await recorded(vendor, script, {
        suite: { repeat: 2, cases: orders(2), evaluators: [{ type: 'regex', value: '[0-4]$' }] },
      });
      write('app.mjs', application(script.replace('seed: 1, top_p: 1', 'top_p: 1, seed: 1')));
      const report = await gate(REPLAY);
      const gist = ({ response, observations }) => [response, observations.map(({ quality }) => quality)];
      expect([report.cases.map(gist), vendor.requests]).toEqual([base.cases.map(gist), []]);
    },
    () => ({ answer: `Order ${served++}` }),
  );
});

describe('what changed is live', () => {
  withVendor('a case goes live from its first difference', async (vendor) => {
    const script = (second) => `await ask(prompt); await ask(prompt + ${second}); return ask(prompt + ' last');`;
    const { gate, write } = await recorded(vendor, script(`' a'`));
    write('app.mjs', application(script(`(prompt.includes('2') ? ' b' : ' a')`)));
    const report = await gate(REPLAY);
    expect(vendor.requests.map(({ raw }) => /order \d\? \w+/.exec(raw)[0])).toEqual(['order 2? b', 'order 2? last']);
    expect(report.cases.map(({ replay }) => replay.answers)).toEqual(['all', 'all', 'some', 'all']);
  });

  withVendor("a request is not answered from another case's recording, or another address's", async (vendor) => {
    const { gate, write, read } = await recorded(vendor, 'return ask(prompt);');
    write('suite.json', read('suite.json').replace('"order-0"', '"new"'));
    await gate(REPLAY);
    expect(vendor.reset()).toHaveLength(1);
    await gate(REPLAY, { VENDOR: `${vendor.origin}/eu` });
    expect(vendor.reset()).toHaveLength(4);
  });

  withVendor('two requests that differ only in a secret are not the same', async (vendor) => {
    const [old, changed] = ['first', 'other'].map((word) => ({ LLM_GATE_STYLE: `Use the ${word} style guide` }));
    const { gate } = await recorded(vendor, 'return ask(prompt + process.env.LLM_GATE_STYLE);', {}, old);
    await gate(REPLAY, old);
    expect(vendor.reset()).toHaveLength(0);
    await gate(REPLAY, changed);
    expect(vendor.reset()).toHaveLength(4);
  });

  withVendor('a budget on the pull request alone changes no request', async (vendor) => {
    const { gate } = await recorded(vendor, '', { suite: { models: [direct(vendor)] } });
    expect([(await gate([...REPLAY, '--budget', '1'])).decision, vendor.requests]).toEqual(['go', []]);
  });

  withVendor("a turn that a promptfoo config's tests share is replayed, whichever asks first", async (vendor) => {
    const test = (q, more) => ({ vars: { q }, assert: [{ type: 'contains', value: 'Order' }], ...more });
    const config = {
      prompts: ['{{q}} {{first}}'],
      providers: ['openai:chat:gpt-4.1'],
      tests: [
        test('Where is order 1?', { options: { storeOutputAs: 'first' } }),
        test('And order 2?'),
        test('Order 3?'),
      ],
    };
    const { gate, run } = await recorded(vendor, '', { files: { 'suite.json': JSON.stringify(config) } });
    for (const part of [1, 2, 3]) await run([...REPLAY, '--shard', `${part}/3`]);
    expect([(await gate([...REPLAY, '--concurrency', '1'])).decision, vendor.requests]).toEqual(['go', []]);
  });

  withVendor('a command, whose requests are not seen, gets no stand-in for a key', async (vendor) => {
    const command = [process.execPath, '-p', '"Order " + process.env.OPENAI_API_KEY.length'];
    const { gate } = await recorded(vendor, '', { suite: { models: [{ id: 'c', provider: 'command', command }] } });
    expect((await gate(REPLAY, NO_KEYS)).cases[0].response).toBe('Order 0');
  });

  withVendor('a break in the code after the call blocks, also with no key and so no rerun', async (vendor) => {
    const { gate, write, run } = await recorded(vendor, 'return ask(prompt);', { suite: { cases: orders(12) } });
    write('app.mjs', application(`return (await ask(prompt)).replace('Order 3', 'Oops');`));
    const report = await gate(REPLAY, NO_KEYS);
    expect([report.decision, vendor.requests]).toEqual(['no-go', []]);
    expect(report.unexplained).toEqual([{ cases: ['order-3'], reason: 'same-requests' }]);
    const { code, stdout } = await run(REPLAY);
    expect([code, stdout.replace(/\s+/g, ' ')]).toEqual([1, expect.stringContaining('look for the cause in the code')]);
  });

  withVendor('with no key, a changed request is not sent, and the run says why', async (vendor) => {
    for (const models of [[applicationAt('app.mjs')], [direct(vendor)]]) {
      const { run, write, read } = await recorded(vendor, 'return ask(prompt);', { suite: { models } });
      write('suite.json', read('suite.json').replace('order 1?', 'order 1 now?'));
      const { code, stderr } = await run(REPLAY, NO_KEYS);
      expect([code, stderr, vendor.requests]).toEqual([
        2,
        expect.stringMatching(/not in the baseline's recording.*OPENAI_API_KEY/),
        [],
      ]);
    }
  });

  withVendor('a date that defeats replay is named', async (vendor) => {
    const { run } = await recorded(
      vendor,
      `return ask('Today is ' + process.env.DAY + '. ' + prompt);`,
      {},
      { DAY: '2030-01-01' },
    );
    const { stdout } = await run(REPLAY, { DAY: '2030-01-02' });
    expect(stdout.replace(/\s+/g, ' ')).toMatch(
      /0 of 4 cases replayed.*kept 4 cases.*"2030-01-02\." where the recording has "2030-01-01\."/,
    );
    expect(
      (await run([...REPLAY, '--content-mode', 'metadata-only', '--format', 'json'], { DAY: '2030-01-02' })).stdout,
    ).not.toContain('2030');
  });

  withVendor('without replay every call is live, and the comment says what it would have saved', async (vendor) => {
    const { run } = await recorded(vendor, `return ask(prompt, { model: 'gpt-4' });`);
    expect((await run(AGAINST)).stdout).toMatch(/Replay would have saved \$0\.1\d/);
    expect(vendor.requests).toHaveLength(4);
  });
});

describe('a replay is no new draw', () => {
  let isUnlucky = false;

  withVendor('it is not timed, and a limit on latency neither passes nor blocks', async (vendor) => {
    const gates = { max_p95_latency_ms: 60_000, regression: { p95_latency_ms: '500%' } };
    const { gate } = await recorded(vendor, 'return ask(prompt);', { suite: { gates } });
    const report = await gate(REPLAY);
    expect([report.decision, report.checks.filter(({ metric }) => metric.includes('latency'))]).toEqual(['go', []]);
    expect(JSON.stringify(report.cases.map(({ baseline, ...own }) => own))).not.toContain('latency_ms');
    expect(noticesOf(report)).toContain('Latency was not checked');
  });

  withVendor('a case that runs live is still timed', async (vendor) => {
    const { gate, write } = await recorded(vendor, 'return ask(prompt);', {
      suite: { gates: { max_p95_latency_ms: 1 } },
    });
    write('app.mjs', application(`return ask(prompt.replace('2?', '2!'));`));
    const [check] = (await gate(REPLAY)).checks.filter(({ metric }) => metric === 'p95_latency_ms');
    expect(check).toMatchObject({
      status: 'warn',
      samples: 1,
      message: expect.stringContaining('Only the cases that ran live'),
    });
  });

  withVendor('a case with a check on its own latency runs live', async (vendor) => {
    const cases = [
      ...orders(1),
      { id: 'timed', question: 'Where is order 7?', evaluators: [{ type: 'latency', max: 60_000 }] },
    ];
    const { gate } = await recorded(vendor, 'return ask(prompt);', { suite: { cases } });
    expect([(await gate(REPLAY)).decision, vendor.served.map(({ order }) => order)]).toEqual(['go', [7]]);
  });

  withVendor(
    'it adds nothing to a history, and a failure that the baseline had is not rerun',
    async (vendor) => {
      const { gate } = await recorded(vendor, 'return ask(prompt);');
      let report;
      for (let run = 0; run < 3; run++) report = await gate([...REPLAY, ...RECORD]);
      expect(report.cases.map(({ history }) => history.passed)).toEqual([[1], [0], [1], [1]]);
      expect([report.decision, vendor.requests]).toEqual(['go', []]);
    },
    ({ order }) => (order === 1 ? { answer: 'No idea.' } : undefined),
  );

  withVendor(
    'with a history, the draw that it repeats is not counted again',
    async (vendor) => {
      const gates = { regression: { pass_rate: 0.02 } };
      const { gate } = await recorded(vendor, 'return ask(prompt);', {
        suite: { cases: orders(30), gates, settle: 1 },
      });
      for (let run = 0; run < 4; run++) await gate([...AGAINST, ...RECORD]);
      isUnlucky = true;
      const unlucky = await gate([...AGAINST, ...RECORD]);
      const [live, replayed] = [unlucky, await gate(REPLAY)].map(({ checks }) =>
        checks.find(({ metric }) => metric === 'pass_rate'),
      );
      expect([live.change, replayed.change, replayed.status]).toEqual([-0.2, 0, 'pass']);
      expect(replayed.method).toBe('exact McNemar test');
    },
    ({ order }) => (isUnlucky && order < 6 ? { answer: 'No idea.' } : undefined),
  );
});

describe('the recording', () => {
  withVendor('goes through shards', async (vendor) => {
    const { run, cli } = project(vendor, 'return ask(prompt);');
    for (const part of [1, 2]) await run(['--record', '--shard', `${part}/2`, '--out', `shards/${part}`]);
    await cli(['merge', 'shards', '--out', 'main']);
    vendor.reset();
    for (const part of [1, 2]) await run([...REPLAY, '--shard', `${part}/2`, '--out', `shards/${part}`]);
    const { code, stdout } = await cli(['merge', 'shards', ...AGAINST]);
    expect([code, stdout, vendor.requests]).toEqual([0, expect.stringContaining('4 of 4 cases replayed'), []]);
  });

  withVendor(
    'holds no secret, even one that a prompt or a reply quotes',
    async (vendor) => {
      const { read } = await recorded(
        vendor,
        `await (await ask(prompt + OPENAI_API_KEY, { stream: true })).text(); return 'Order';`,
      );
      expect(read('main/recording.json')).toContain('[redacted]');
      expect(read('main/recording.json')).not.toContain(KEY.slice(-10));
    },
    () => ({ answer: KEY }),
  );

  withVendor('holds none of the secrets that only the application knows', async (vendor) => {
    const metadata = { authorization_token: 'oauth0123456789', url: 'https://tools.test/?token=query0123456789' };
    const script = `return ask(prompt + ' postgres://u:pass0123456789@db/x', ${JSON.stringify({ metadata })});`;
    const { read, gate } = await recorded(vendor, script);
    expect(read('main/recording.json')).not.toContain('0123456789');
    expect([(await gate(REPLAY)).decision, vendor.requests]).toEqual(['go', []]);
  });

  withVendor('when missing, changed or from another run, means live calls and a warning', async (vendor) => {
    const { gate, read, write, path } = await recorded(vendor, 'return ask(prompt);');
    const sound = read('main/recording.json');
    const damages = [
      () => write('main/recording.json', sound.slice(0, 99)),
      () => write('main/recording.json', sound.replaceAll('noted', 'lost')),
      () => rmSync(path('main/recording.json')),
    ];
    for (const damage of damages) {
      damage();
      const report = await gate(REPLAY);
      expect([report.decision, vendor.reset().length]).toEqual(['go', 4]);
      expect(report.notices).toContainEqual({
        level: 'warning',
        message: expect.stringMatching(/every call was live.*recording\.json/),
      });
    }
  });

  withVendor('does not outlive its report', async (vendor) => {
    const { run, path } = await recorded(vendor, 'return ask(prompt);');
    await run([...AGAINST, '--out', 'main', '--content-mode', 'metadata-only']);
    expect(existsSync(path('main/recording.json'))).toBe(false);
  });

  withVendor('is refused, before any call, where it cannot be used or must not be made', async (vendor) => {
    const { run } = project(vendor, 'return ask(prompt);');
    expect(await run(['--replay'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('replay needs a baseline'),
    });
    expect(await run([...RECORD, '--content-mode', 'metadata-only'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('metadata-only'),
    });
    expect(vendor.requests).toEqual([]);
  });
});

describe('--swap-model', () => {
  const SWAP = ['--swap-model', 'gpt-4.1=gpt-4.1-nano'];
  const weakModel = ({ model, order }) => (model === 'gpt-4.1-nano' && order < 3 ? { answer: 'No idea.' } : undefined);

  withVendor(
    'says which cases a move would break, and what it would cost',
    async (vendor) => {
      for (const models of [
        [applicationAt('app.mjs')],
        [direct(vendor, { id: 'main', api_model: 'gpt-4.1', input_price_per_1m: 50, output_price_per_1m: 50 })],
      ]) {
        const { gate } = await recorded(
          vendor,
          'return ask(prompt);',
          { suite: { models, cases: orders(10) } },
          { MODEL: 'gpt-4.1' },
        );
        const report = await gate([...REPLAY, ...SWAP], { MODEL: 'gpt-4.1' });
        expect([...new Set(vendor.served.map(({ model }) => model))]).toEqual(['gpt-4.1-nano']);
        expect([report.decision, report.cases[0].cost_usd]).toEqual(['no-go', expect.closeTo(108e-6, 10)]);
        expect(report.causes).toEqual([
          { cases: ['order-0', 'order-1', 'order-2'], place: 'model', removed: 'gpt-4.1', added: 'gpt-4.1-nano' },
        ]);
      }
    },
    weakModel,
  );

  for (const [module, from, to] of [
    ['with_openai.py:in_threads', 'gpt-4.1', 'gpt-4.1-nano'],
    ['with_gemini.py:answer', 'gemini-2.5-pro', 'gemini-2.5-flash'],
    ['with_requests.py:answer', 'gpt-4.1', 'gpt-4.1-nano'],
  ]) {
    withVendor(
      `reaches inside ${module}`,
      async (vendor) => {
        const suite = { models: [applicationAt(`${AGENTS}/${module}`)], concurrency: 1, cases: orders(2) };
        const report = await project(vendor, '', { suite }).gate(['--swap-model', `${from}=${to}`], {
          MODEL: from,
          PROMPT: 'Help.',
        });
        expect([report.decision, vendor.refusals, vendor.served.map(({ model }) => model)]).toEqual([
          'go',
          [],
          [to, to, to, to],
        ]);
      },
      undefined,
      !process.env.TEST_PYTHON,
    );
  }

  withVendor(
    'is suggested with the name that was asked for, where a reply names a snapshot',
    async (vendor) => {
      for (const model of [applicationAt('app.mjs'), direct(vendor, { id: 'main', api_model: 'deployed' })]) {
        const { gate } = project(vendor, 'return ask(prompt);', { suite: { models: [model], cases: orders(1) } });
        expect(noticesOf(await gate([], { MODEL: 'deployed' }))).toMatch(
          /down gpt-4o-2024-08-06 .* --swap-model deployed=NEW/,
        );
      }
    },
    () => ({ servedBy: 'gpt-4o-2024-08-06' }),
  );

  withVendor('stops at a call that it cannot reach', async (vendor) => {
    const script = `await ask(prompt);
      const body = new Response(JSON.stringify({ model: MODEL, messages: [] })).body;
      await fetch(VENDOR + '/shop/chat/completions', { method: 'POST', body, duplex: 'half' });
      return 'Order';`;
    expect(
      await project(vendor, script, { suite: { cases: orders(1) } }).run(SWAP, { MODEL: 'gpt-4.1' }),
    ).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('was not swapped'),
    });
  });

  withVendor('must be given to every shard, and match a call in one of them', async (vendor) => {
    const script = `return ask(prompt, { model: prompt.includes('0') ? 'gpt-4.1' : 'gpt-4.1-mini' });`;
    const { run, cli } = project(vendor, script, { suite: { cases: orders(2) } });
    const merged = async (...flags) => {
      for (const [at, args] of flags.entries()) await run(['--shard', `${at + 1}/2`, '--out', `shards/${at}`, ...args]);
      return cli(['merge', 'shards']);
    };
    const idle = ['--swap-model', 'gpt-4=gpt-4.1-nano'];
    expect(await merged(SWAP, SWAP)).toMatchObject({ code: 0 });
    expect(await merged(SWAP, [])).toMatchObject({ code: 2, stderr: expect.stringContaining('not from the same run') });
    expect(await merged(idle, idle)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('gpt-4 is never called'),
    });
  });

  withVendor('refuses what it cannot do, and a swap that matched nothing', async (vendor) => {
    const own = project(vendor, '', { suite: { models: [direct(vendor)] } });
    const problems = {
      'gpt-4.1': 'OLD=NEW',
      'gpt-4.1=claude-haiku-4-5': 'means nothing',
      'gpt-4=gpt-4.1-nano': 'never called',
    };
    for (const [swap, problem] of Object.entries(problems))
      expect(await own.run(['--swap-model', swap])).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(problem),
      });
    expect(vendor.requests).toEqual([]);
    expect(await project(vendor, 'return ask(prompt);').run(SWAP)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/never called.*gpt-4\.1-nano/),
    });
    const idle = project(vendor, 'return ask(prompt);', { suite: { judge: direct(vendor) } });
    expect(await idle.run(['--swap-model', 'gpt-4.1=gpt-5.4'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('never called'),
    });
  });
});
