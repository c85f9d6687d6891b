// The Python package, installed as users install it, on a path with no Node. pip needs its index.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { AGENTS, applicationAt, orders } from './observe/suites.ts';
import { startVendor } from './observe/vendor.ts';
import { ROOT, workspace } from './support/workspace.ts';

const { TEST_PYTHON, LLM_GATE_REQUIRE_ALL } = process.env;
if (!TEST_PYTHON && LLM_GATE_REQUIRE_ALL === '1')
  throw new Error('LLM_GATE_REQUIRE_ALL is set, and TEST_PYTHON is not.');

const home = workspace();
const PATH = home.path('bin');
const EXTRAS = { wheel: ['pytest-xdist'], git: [] };

const run = (file, args, options) =>
  new Promise((resolve) => {
    execFile(file, args, options, (error, stdout, stderr) => resolve({ code: error?.code ?? 0, out: stdout + stderr }));
  });

async function must(file, args, options = { cwd: home.dir, env: { ...process.env, PATH } }) {
  const { code, out } = await run(file, args, options);
  if (code !== 0) throw new Error(out);
  return out;
}

async function install() {
  mkdirSync(PATH);
  for (const name of ['git', 'sh', 'uname']) {
    const places = process.env.PATH.split(delimiter).map((folder) => join(folder, name));
    symlinkSync(realpathSync(places.find(existsSync)), join(PATH, name));
  }
  const listed = await must('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: ROOT });
  for (const file of listed.split('\0').filter((file) => file && existsSync(join(ROOT, file))))
    cpSync(join(ROOT, file), home.path(`source/${file}`));
  const git = [
    '-C',
    'source',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
  ];
  for (const args of [['init'], ['add', '.'], ['commit', '-qm', 'Copy']]) await must('git', [...git, ...args]);

  // Another environment's pip does the work, so that these start with nothing at all.
  const pip = (...args) => must(TEST_PYTHON, ['-m', 'pip', '--disable-pip-version-check', ...args]);
  const into = async (name, what) => {
    await must(TEST_PYTHON, ['-m', 'venv', '--without-pip', name]);
    const packages = [what, 'pytest', 'requests', ...EXTRAS[name]];
    await pip('--python', home.path(`${name}/bin/python`), 'install', '--no-compile', ...packages);
  };
  await Promise.all([
    pip('wheel', '--no-deps', '-w', 'built', './source').then(() =>
      into('wheel', `built/${readdirSync(home.path('built'))[0]}`),
    ),
    into('git', `git+file://${home.path('source')}`),
  ]);
}

(TEST_PYTHON ? describe : describe.skip)('the Python package', () => {
  let vendor;
  beforeAll(async () => {
    vendor = await startVendor(({ raw, order, result }) =>
      raw.includes('Refund order one') && order === 1 && result === undefined ? { tool: 'refund' } : undefined,
    );
    await install();
  }, 600_000);
  afterAll(() => vendor.close());

  const SUITE = {
    models: [applicationAt(join(AGENTS, 'with_requests.py:answer'), { id: 'agent' })],
    evaluators: [{ type: 'tool_call', value: 'lookup_order' }],
    cases: orders(3),
  };
  const BROKEN = { PROMPT: 'Refund order one.' };
  const LENIENT = '--llm-gate-args=--policy lenient.yaml';

  function project(files, from = 'wheel') {
    const place = workspace({
      'suite.yaml': JSON.stringify(SUITE),
      'lenient.yaml': 'global: { min_pass_rate: 50% }',
      ...files,
    });
    const usual = { PATH, ...vendor.env, MODEL: 'gpt-4.1-nano', PROMPT: 'Help.', COLUMNS: '200' };
    const start = async (name, args, env) => {
      vendor.reset();
      const result = await run(home.path(`${from}/bin/${name}`), args, { cwd: place.dir, env: { ...usual, ...env } });
      const tests = [...result.out.matchAll(/^(PASSED|FAILED|XFAIL|ERROR) \S+::(\S+)/gm)].map(([, how, id]) => [
        id,
        how,
      ]);
      return { ...result, tests: Object.fromEntries(tests), orders: vendor.served.map(({ order }) => order).sort() };
    };
    return {
      ...place,
      gate: (args, env) => start('llm-gate', args, env),
      pytest: (args = [], env = {}) => start('pytest', ['--llm-gate', 'suite.yaml', '-rA', ...args], env),
    };
  }
  const outcomes = (second, verdict) => ({
    'case[order-0]': 'PASSED',
    'case[order-1]': second,
    'case[order-2]': 'PASSED',
    verdict,
  });

  test('init names a next command that needs no Node', async () => {
    expect((await project().gate(['init'])).out).toContain('\n  llm-gate run --config suite.yaml');
  });

  describe.each(['wheel', 'git'])('from %s', (from) => {
    test('the command gates an agent that imports from its environment', async () => {
      const { gate } = project({}, from);
      const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
      expect((await gate(['--version'])).out).toBe(`${version}\n`);
      const args = ['run', '--config', 'suite.yaml'];
      expect(await gate(args)).toMatchObject({ code: 0, out: expect.stringMatching(/^Go/) });
      expect(await gate(args, BROKEN)).toMatchObject({ code: 1, out: expect.stringContaining('order-1') });
      expect(await gate(['run', '--config', 'absent.yaml'])).toMatchObject({ code: 2 });
    });

    test('pytest shows each case and the verdict', async () => {
      const { pytest } = project({}, from);
      expect(await pytest()).toMatchObject({ code: 0, tests: outcomes('PASSED', 'PASSED') });
      const broken = await pytest([], BROKEN);
      expect(broken).toMatchObject({ code: 1, tests: outcomes('FAILED', 'FAILED') });
      expect(broken.out).toContain('Answer: Order 1 was refunded.');
    });
  });

  test('a go with a failing case exits 0, also under -x, unless another test failed', async () => {
    const { pytest, write } = project({ 'test_z.py': 'def test_z(): pass' });
    expect(await pytest([LENIENT], BROKEN)).toMatchObject({ code: 0, tests: outcomes('FAILED', 'PASSED') });
    expect(await pytest([LENIENT, '-x'], BROKEN)).toMatchObject({ code: 0, tests: { test_z: 'PASSED' } });
    write('test_z.py', 'def test_z(): assert False');
    expect(await pytest([LENIENT], BROKEN)).toMatchObject({ code: 1, tests: { verdict: 'PASSED' } });
  });

  test('a go does not excuse tests that -x kept from running', async () => {
    const { pytest } = project({
      'test_z.py': 'def test_z(): assert False',
      'conftest.py': 'def pytest_collection_finish(session): session.items.reverse()',
    });
    expect(await pytest([LENIENT, '-x'], BROKEN)).toMatchObject({ code: 1, tests: { verdict: 'PASSED' } });
  });

  test("a no-go exits 1 though every case passed and the verdict's test is deselected", async () => {
    const { pytest } = project({ 'cheap.yaml': 'global: { max_avg_cost_usd: 0.0000001 }' });
    const { code, tests, out } = await pytest(['--llm-gate-args', '--policy cheap.yaml', '-k', 'not verdict']);
    expect([code, tests]).toEqual([1, outcomes('PASSED', undefined)]);
    expect(out).toContain('No-go');
  });

  test.each([
    ['a missing baseline', ['--llm-gate-args=--baseline absent.json'], /absent.json/],
    ['the same with only a case selected', ['--llm-gate-args=--baseline absent.json', '-k', 'order-0'], /absent.json/],
    ['an unknown flag', ['--llm-gate-args=--polcy x'], /unknown option '--polcy'/],
  ])('%s exits 2', async (_, args, message) => {
    const { code, tests, out } = await project().pytest(args);
    expect([code, out]).toEqual([2, expect.stringMatching(message)]);
    expect(Object.values(tests)).not.toContain('PASSED');
  });

  test.each([[['--llm-gate-args=--dry-run']], [['--llm-gate', 'other.yaml']]])('%j is refused', async (args) => {
    expect(await project().pytest(args)).toMatchObject({ code: 4, orders: [] });
  });

  test.each([
    [
      ['-k', 'order-2'],
      [2, 2],
    ],
    [['suite.yaml::case[order-0]'], [0, 0]],
    [
      ['-k', 'verdict'],
      [0, 0, 1, 1, 2, 2],
    ],
    [['empty'], [0, 0, 1, 1, 2, 2]],
    [['--collect-only'], []],
  ])('%j calls the model for the orders %j', async (args, orders) => {
    expect(await project({ 'empty/README': '' }).pytest(args)).toMatchObject({ code: 0, orders });
  });

  test('a known flaky case and a quarantined one are expected to fail', async () => {
    const { gate, pytest } = project({
      'quarantine.yaml': 'quarantine: [{ case: order-1, reason: Moved., until: 2999-01-01 }]',
    });
    const expected = { code: 0, tests: outcomes('XFAIL', 'PASSED') };
    expect(await pytest(['--llm-gate-args=--policy quarantine.yaml'], BROKEN)).toMatchObject(expected);

    // Reruns would show these flips to be a fix and a break.
    const args = ['run', '--config', 'suite.yaml', '--out', 'main', '--settle', '1'];
    await gate(args, BROKEN);
    for (const env of [{}, BROKEN]) await gate([...args, '--baseline', 'main/report.json'], env);
    const flaky = await pytest(['--llm-gate-args=--baseline main/report.json'], BROKEN);
    expect(flaky).toMatchObject({ ...expected, out: expect.stringContaining('known flaky') });
  });

  test('under pytest-xdist the suite runs once, and the verdict is the exit code', async () => {
    const { pytest } = project();
    expect(await pytest(['-n', '2', LENIENT], BROKEN)).toMatchObject({
      code: 0,
      tests: outcomes('FAILED', 'PASSED'),
      orders: [0, 0, 1, 1, 2, 2],
    });
    expect(await pytest(['-n', '2', '--llm-gate-args=--baseline absent.json'])).toMatchObject({ code: 2 });
  });
});
