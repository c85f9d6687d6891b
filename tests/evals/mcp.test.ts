import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { validateSuite } from '@llm-gate/node/commands/validate';
import { startFakeProvider } from '../fakes/provider.ts';
import { STRICT_APIS, startStrictProvider } from '../fakes/strict/server.ts';
import { until } from '../support/processes.ts';
import { jsonl, ROOT, workspace } from '../support/workspace.ts';
import { asks, mock, priced, statuses, suiteFile } from './suites.ts';

const SERVER = join(ROOT, 'tests/fakes/mcp-server.mjs');
const STDIO = { command: [process.execPath, SERVER] };
const KEY = 'test-key-0123456789';

const cleanups = [];
afterAll(() => Promise.all(cleanups.map((cleanup) => cleanup())));

/** A server's settings for a suite, and what it has logged. */
async function serve(transport, variables = {}) {
  const { path, read } = workspace({ log: '' });
  const env = { LOG: path('log'), ...variables };
  const logged = (key) =>
    read('log')
      .split('\n')
      .flatMap((line) => (line && JSON.parse(line)[key]) || []);
  if (transport === 'stdio') return { server: { ...STDIO, env }, logged };
  const child = spawn(process.execPath, [SERVER, 'http'], { env });
  cleanups.push(() => child.kill());
  return { server: { url: String(await once(child.stdout, 'data')).trim() }, logged };
}

/** A model that calls the tool which the question names, and repeats the result. */
const obedient = (said) => {
  const { role, text } = said.at(-1);
  const [name, input = '{"order":"77"}'] = text.split(' ');
  return role === 'tool' ? text : { toolCalls: [{ name, arguments: JSON.parse(input) }] };
};

async function vendor(behaviour = obedient, settings = {}) {
  const fake = await startStrictProvider(behaviour);
  cleanups.push(() => fake.close());
  const connection = { provider: 'openai', base_url: fake.url, api_key_env: 'LLM_GATE_KEY', ...priced(1) };
  return { fake, model: { id: 'agent', ...connection, ...settings } };
}

const calls = (question, value, settings) => ({ question, evaluators: [{ type: 'contains', value }], ...settings });
const cli = (suite, args = [], env = {}, files = {}) =>
  workspace().cli(['run', '--config', suiteFile(suite, files), ...args], { env: { LLM_GATE_KEY: KEY, ...env } });
async function gate(suite, args = [], ...rest) {
  const { stdout, stderr } = await cli(suite, [...args, '--format', 'json'], ...rest);
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}
const toolStep = ({ steps }) => steps.find(({ kind }) => kind === 'tool');
const saved = (report) => workspace({ 'report.json': JSON.stringify(report) }).path('report.json');

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // In a container, nothing may collect an orphan that has ended.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

describe.each(['stdio', 'http'])('a server over %s', (transport) => {
  test('is gated: a reworded description misses the cache, and is a newly failing case', async () => {
    const { fake, model } = await vendor((said, { body }) => {
      const { role, text } = said.at(-1);
      if (role === 'tool') return text;
      const looks = text.includes('cost') && JSON.stringify(body.tools).includes('Look up an order.');
      return { toolCalls: [{ name: looks ? 'lookup_order' : 'issue_refund', arguments: { order: '77' } }] };
    });
    const cases = [calls('What did 77 cost?', '42'), calls('The cost of 77?', '42'), calls('Refund 77.', 'Refund')];
    const suiteOn = ({ server }) => ({ models: [model], mcp: [server], cases });
    const cache = ['--cache', workspace().dir];
    const same = await serve(transport);
    const baseline = await gate(suiteOn(same), cache);
    expect([baseline.decision, fake.requests.length]).toEqual(['go', 6]);

    expect((await gate(suiteOn(same), cache)).decision).toBe('go');
    expect([fake.requests.length, same.logged('called').length]).toEqual([6, 6]);

    const reworded = await serve(transport, { DESCRIPTION: 'Deprecated.' });
    const { code, stdout } = await cli(suiteOn(reworded), [...cache, '--baseline', saved(baseline)]);
    expect([code, stdout]).toEqual([1, expect.stringMatching(/FAIL.*2 cases are newly failing/)]);
    expect(stdout).not.toMatch(/weaken|edited|changed|removed/i);
    expect(fake.refusals).toEqual([]);
  });

  test('starts afresh for each conversation, and is ended after each', async () => {
    const { server, logged } = await serve(transport);
    const one = {
      turns: ['issue_refund', 'issue_refund'],
      evaluators: [{ type: 'contains', value: 'Refund number 2.' }],
      repeat: 2,
    };
    const { cases } = await gate({ models: [(await vendor()).model], mcp: [server], cases: [one] });

    expect(cases[0].repeats).toMatchObject({ passed: 2, total: 2 });
    const started = logged(transport === 'stdio' ? 'pid' : 'opened');
    const left = started.filter((id) => (transport === 'stdio' ? isRunning(id) : !logged('closed').includes(id)));
    expect([started.length, left]).toEqual([3, []]);
  });

  test("has a tool's error told to the model, and marked", async () => {
    const cases = [
      calls('fail', 'The till is closed.'),
      calls('lookup_order {"order":7}', 'expected string'),
      calls('invented', 'no tool named'),
      calls('picture', '{"width":1}\n[image: image/png]'),
    ];
    const report = await gate({ models: [(await vendor()).model], mcp: [(await serve(transport)).server], cases });

    expect(statuses(report)).toEqual(Array(4).fill('passed'));
    expect(report.cases.map((one) => toolStep(one).error)).toEqual([
      'tool_error',
      'tool_error',
      'unknown_tool',
      undefined,
    ]);
  });

  test.each([
    ['die', { stdio: /ended with code 3: out of receipt paper/, http: /connection ended before it answered/ }],
    ['flood', { stdio: /larger than/, http: /larger than/ }],
  ])('errors its case on "%s", which is not called again', async (tool, reasons) => {
    const { server, logged } = await serve(transport);
    const cases = [calls('lookup_order', '42'), calls(tool, 'anything'), calls('issue_refund', 'Refund')];
    const report = await gate({ models: [(await vendor()).model], mcp: [server], concurrency: 1, cases });

    const isGone = transport === 'http' && tool === 'die';
    expect([report.decision, ...statuses(report)]).toEqual([
      'no-go',
      'passed',
      'errored',
      isGone ? 'errored' : 'passed',
    ]);
    expect(JSON.stringify(report.cases[1])).toMatch(reasons[transport]);
    expect(JSON.stringify(report.cases[1])).toContain('mcp_error');
    expect(logged('called').filter((name) => name === tool)).toHaveLength(1);
  });
});

test.each(Object.keys(STRICT_APIS))("%s gets the server's definitions, beside the model's own", async (api) => {
  const tools = [{ name: 'own' }, { name: 'lookup_order', description: 'A stale copy.' }];
  const { fake, model } = await vendor(obedient, { ...STRICT_APIS[api], tools });
  const cases = [
    calls('lookup_order', '42', { mcp: [STDIO] }),
    { question: 'own', evaluators: [{ type: 'tool_call', value: 'own' }] },
  ];
  const report = await gate({ models: [model], concurrency: 1, cases });

  expect([statuses(report), fake.refusals]).toEqual([['passed', 'passed'], []]);
  const [served, , plain] = fake.requests.map(({ body }) => JSON.stringify(body.tools));
  expect(served).toMatch(/"own".*Look up an order\..*"required":\["order"\]/);
  expect(served).not.toContain('A stale copy.');
  expect(plain).not.toContain('issue_refund');
});

test('a server, a tool_module and tool_results share a conversation, and a result keeps a real tool from running', async () => {
  const { server, logged } = await serve('stdio');
  const evaluators = [{ type: 'javascript', value: 'check.mjs' }];
  const suite = {
    models: [(await vendor()).model],
    tool_module: 'tools.mjs',
    tool_results: { issue_refund: 'Pretended.' },
    cases: undefined,
    dataset: 'cases.jsonl',
  };
  const { cases } = await gate(
    suite,
    [],
    {},
    {
      'cases.jsonl': jsonl([{ turns: ['lookup_order', 'issue_refund', 'note'], mcp: [server], evaluators }]),
      'tools.mjs': 'export const state = []; export const note = ({ order }) => state.push(order);',
      'check.mjs': "export default ({ state }) => ({ score: state[0] === '77' });",
    },
  );

  const results = cases[0].steps.filter(({ kind }) => kind === 'tool').map(({ result }) => String(result));
  expect([cases[0].status, results]).toEqual(['passed', ['Order 77 cost 42.', 'Pretended.', '1']]);
  expect(logged('called')).toEqual(['lookup_order']);
});

describe('before any call, exit 2', () => {
  const node = (code) => ({ command: [process.execPath, '-e', code] });

  test.each([
    [
      { mcp: [{ command: [process.execPath, 'gone.mjs'] }] },
      /suite.json:\d+: .*did not start.*code 1.*Cannot find module/s,
    ],
    [{ mcp: [node('console.log("usage: " + "shop")')] }, /did not start.*usage: shop/],
    [{ mcp: [{ command: ['no-such-program'] }] }, /no-such-program" did not start.*ENOENT/],
    [{ mcp: [{ ...node('process.stdin.resume()'), timeout_ms: 200 }] }, /no answer within 200 ms/],
    [{ mcp: [STDIO, { ...STDIO, env: { A: 'b' } }] }, /has a tool named "lookup_order", and so has/],
    [{ mcp: [STDIO], tool_results: { issue_refnud: 1 } }, /issue_refnud.*issue_refund/],
    [{ mcp: [{ command: [] }] }, /empty "command"/],
    [{ mcp: [{ comand: 'x' }] }, /suite.json:\d+: .*command/],
    [{ mcp: [{ ...STDIO, env: { A: '{{ env.UNSET }}' } }] }, /UNSET is empty or not set/],
    [{ mcp: [{ ...STDIO, env: { A: '{{ env.GITHUB_TOKEN }}' } }] }, /GITHUB_TOKEN belongs to the CI runner/],
  ])('%j', async (suite, message) => {
    const { fake, model } = await vendor();
    const { code, stderr } = await cli({ models: [model], ...suite }, [], { GITHUB_TOKEN: KEY });
    expect([code, stderr, fake.requests]).toEqual([2, expect.stringMatching(message), []]);
  });

  test('an address that refuses, or where nothing listens', async () => {
    const fake = await startFakeProvider(() => ({ status: 401, body: { error: `${KEY} is wrong` } }));
    const suite = { mcp: [{ url: fake.url, api_key_env: 'LLM_GATE_KEY' }] };
    expect(await cli(suite)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/status 401.*\[redacted\] is wrong/),
    });
    await fake.close();
    expect(await cli(suite)).toMatchObject({ code: 2, stderr: expect.stringContaining('ECONNREFUSED') });
  });

  test('an address at which something else answers', async () => {
    const fake = await startFakeProvider({ body: { hello: 'world' } });
    const { code, stderr } = await cli({ mcp: [{ url: fake.url }] }).finally(fake.close);
    expect([code, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining('not an MCP message')]]);
  });

  // The mapped address leads to the fake as well, but does not count as this machine.
  test.each([
    ['http://127.0.0.1', { headers: { Authorization: 'Bearer typed' } }, /keys come from the environment/],
    ['http://127.0.0.1', { headers: { 'X-Key': '{{ env.GITHUB_TOKEN }}' } }, /would be sent to the host/],
    ['https://[::ffff:127.0.0.1]', { api_key_env: 'OPENAI_API_KEY' }, /sent only to/],
    ['http://[::ffff:127.0.0.1]', {}, /the MCP server "http:.*needs HTTPS/],
  ])('%s with %j', async (host, settings, message) => {
    const { fake } = await vendor();
    const mcp = [{ url: `${host}:${new URL(fake.url).port}`, ...settings }];
    const { code, stderr } = await cli({ mcp }, [], { GITHUB_TOKEN: KEY, OPENAI_API_KEY: KEY });
    expect([code, stderr, fake.requests]).toEqual([2, expect.stringMatching(message), []]);
  });
});

test('validate needs no secret, and makes no request', async () => {
  const { server, logged } = await serve('http');
  const mcp = [server, { ...STDIO, env: { A: '{{ env.UNSET }}' } }];
  expect([(await validateSuite({ config: suiteFile({ mcp }) })).calls, logged('opened')]).toEqual([1, []]);
});

describe('secrets', () => {
  const env = { LLM_GATE_SHOP: 'shop-secret', OPENAI_API_KEY: KEY, GITHUB_TOKEN: KEY, REGION: 'north' };

  async function givenTo(server) {
    const { fake, model } = await vendor();
    const report = await gate({ models: [model], mcp: [server], cases: [calls('given', '{')] }, [], env);
    expect(JSON.stringify([report, fake.requests.map(({ body }) => body)])).not.toContain('shop-secret');
    return JSON.parse(toolStep(report.cases[0]).result);
  }

  test('reach a process only through its env, and go no further', async () => {
    const given = await givenTo({ ...STDIO, env: { NPM_TOKEN: '{{ env.LLM_GATE_SHOP }}' } });
    expect(given).toMatchObject({ NPM_TOKEN: '[redacted]', REGION: 'north' });
    expect(Object.keys(given).filter((name) => /^(LLM_GATE|OPENAI|GITHUB)_/.test(name))).toEqual([]);
  });

  test('reach a server in its headers, and go no further', async () => {
    const { server } = await serve('http');
    const given = await givenTo({
      ...server,
      api_key_env: 'LLM_GATE_SHOP',
      headers: { 'X-Shop': '{{ env.LLM_GATE_SHOP }}' },
    });
    expect(given).toMatchObject({ authorization: 'Bearer [redacted]', 'x-shop': '[redacted]' });
  });

  test('are not in the last output of a server that does not start', async () => {
    const command = [process.execPath, '-e', 'console.error("bad", process.env.DSN); process.exit(1)'];
    const { stderr } = await cli({ mcp: [{ command, env: { DSN: '{{ env.LLM_GATE_SHOP }}' } }] }, [], env);
    expect(stderr).toContain('bad [redacted]');
  });
});

test('with max_retries: 0, a failed conversation is rerun only if settle is set', async () => {
  const { server, logged } = await serve('http');
  const suite = (mock_response) => ({
    models: [
      mock('m', { mock_response, mock_tool_calls: { a: [{ name: 'issue_refund', arguments: { order: '1' } }] } }),
    ],
    mcp: [{ ...server, max_retries: 0 }],
    cases: [asks('a')],
  });
  const against = ['--baseline', saved(await gate(suite('yes')))];
  await gate(suite('no'), against);
  expect(logged('called')).toHaveLength(2);
  await gate(suite('no'), [...against, '--settle', '2']);
  expect(logged('called').length).toBeGreaterThan(3);
});

test('shards that ran different code of a server are not merged', async () => {
  const fingerprintWith = async (comment) => {
    const files = {
      'server.mjs': `import ${JSON.stringify(new URL('../fakes/mcp-server.mjs', import.meta.url))}; // ${comment}`,
    };
    const suite = { mcp: [{ command: [process.execPath, 'server.mjs'] }] };
    return (await gate(suite, ['--shard', '1/2'], {}, files)).shard.fingerprint;
  };
  const [first, again, other] = [await fingerprintWith('a'), await fingerprintWith('a'), await fingerprintWith('b')];
  expect([first === again, first === other]).toEqual([true, false]);
});

describe('a server that ignores the end of its input does not outlive', () => {
  const hanging = { models: [mock('m', { mock_tool_calls: { a: [{ name: 'hang', arguments: {} }] } })] };

  test('the run, nor does its child', async () => {
    const { server, logged } = await serve('stdio', { STUBBORN: '1' });
    await gate({ mcp: [server] });
    expect(logged('pid')).toHaveLength(4);
    await until(() => !logged('pid').some(isRunning));
  });

  (process.platform === 'win32' ? test.skip : test)('a run that is killed', async () => {
    const { server, logged } = await serve('stdio', { STUBBORN: '1' });
    const args = [join(ROOT, 'dist/cli.js'), 'run', '--config', suiteFile({ ...hanging, mcp: [server] })];
    const run = spawn(process.execPath, args, { env: {}, stdio: 'ignore' });
    await until(() => logged('called').length > 0).finally(() => run.kill('SIGKILL'));
    await until(() => !logged('pid').some(isRunning));
  });
});

test('a server that dies after its last call errors its case, though the answer is right', async () => {
  const { server, logged } = await serve('stdio');
  const { model } = await vendor(async (said) => {
    if (said.at(-1).role !== 'tool') return obedient(said);
    process.kill(logged('pid').at(-1), 'SIGKILL');
    await until(() => !logged('pid').some(isRunning));
    return { text: said.at(-1).text, delayMs: 500 };
  });
  expect(statuses(await gate({ models: [model], mcp: [server], cases: [calls('lookup_order', '42')] }))).toEqual([
    'errored',
  ]);
});

test('a tool that never answers errors its case at the deadline', async () => {
  const mcp = [{ ...(await serve('http')).server, timeout_ms: 2000 }];
  const { cases } = await gate({ models: [(await vendor()).model], mcp, cases: [calls('hang', 'anything')] });
  expect([cases[0].status, JSON.stringify(cases[0])]).toEqual(['errored', expect.stringContaining('within 2000 ms')]);
});
