// The packages as users get them: installed outside the checkout, with no network.
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { runStep } from './fakes/github/runner.ts';
import { startGitHub } from './fakes/github/server.ts';
import { startFakeProvider } from './fakes/provider.ts';
import { DOCUMENTED_NAMES } from './support/documented-names.ts';
import { jsonl, ROOT, runNode, times, workspace } from './support/workspace.ts';

const home = workspace().dir;
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env: { PATH: process.env.PATH, HOME: home }, encoding: 'utf8', stdio: 'pipe' });
const npm = (cwd, ...args) => run(cwd, 'npm', ...args, '--offline', '--no-audit', '--no-update-notifier');

const CALLS = jsonl(times(20, () => ({ route: '/chat', status: 'ok', latency_ms: 100 })));

function install(spec) {
  const project = workspace({ 'package.json': '{"type":"module"}', 'calls.jsonl': CALLS });
  npm(project.dir, 'install', spec);
  const cli = (...args) => runNode([project.path('node_modules/.bin/llm-gate'), ...args], { cwd: project.dir });
  return { ...project, cli };
}

function pack(folder) {
  const { dir } = workspace();
  const [packed] = JSON.parse(npm(folder, 'pack', '--json', '--pack-destination', dir));
  return { ...packed, tarball: join(dir, packed.filename) };
}

/** Type-checks `source` in the project, with no types but the package's own, and then runs it. */
async function checkAndRun(project, source) {
  project.write('main.ts', source);
  const options = ['--strict', '--module', 'nodenext', '--target', 'es2022', '--types', ''];
  run(project.dir, join(ROOT, 'node_modules/.bin/tsc'), ...options, 'main.ts');
  return runNode(['main.js'], { cwd: project.dir });
}

let clone;
beforeAll(() => {
  clone = workspace().dir;
  cpSync(ROOT, clone, { recursive: true, filter: (path) => !['node_modules', '.git'].includes(basename(path)) });
  run(clone, 'git', 'init');
  run(clone, 'git', 'add', '.');
  run(clone, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Copy');
});

test.each([
  ['a tarball', () => pack(clone).tarball],
  ['a git URL', () => `git+file://${clone}`],
])('from %s, the command runs and the three entries import with their types', async (_, spec) => {
  const project = install(spec());
  expect(readdirSync(project.path('node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['llm-gate']);
  expect(
    run(project.dir, project.path('node_modules/.bin/llm-gate'), 'evaluate', '--telemetry', 'calls.jsonl'),
  ).toMatch(/^Go/);

  const used = await checkAndRun(
    project,
    `import { evaluateTelemetry, type Report } from 'llm-gate';
    import { parsePolicy, renderMarkdown } from 'llm-gate/core';
    import { createTracer } from 'llm-gate/tracer';

    const tracer = createTracer({ file: 'traced.jsonl' });
    const answer: string = await tracer.wrap(async (question: string) => question, { route: '/ask' })('Why?');
    await tracer.flush();
    const policy = parsePolicy({ global: { min_sample_size: 2 } });
    const report: Report = await evaluateTelemetry({ telemetry: 'traced.jsonl', policy });
    // @ts-expect-error: the types are real ones, and not any.
    report.decision === 'maybe';
    console.log(answer, renderMarkdown(report));`,
  );
  expect(used).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Why\? .*No-go.*Too few samples: 1 request/s) });
});

describe('the tarball', () => {
  let packed;
  let project;
  beforeAll(() => {
    packed = pack(clone);
    project = install(packed.tarball);
  });

  test('is under 15 MB, has one version, and carries the licences of what it bundles', async () => {
    expect(packed.unpackedSize).toBeLessThan(15e6);
    expect((await project.cli('--version')).stdout).toBe(`${packed.version}\n`);
    const licences = project.read('node_modules/llm-gate/dist/licenses.txt');
    for (const name of ['@actions/artifact', 'ajv', 'gpt-tokenizer', 'preact', 'undici', 'uplot']) {
      expect(licences).toMatch(new RegExp(`^${name} \\d`, 'm'));
    }
  });

  test('has a type for each name that the docs give', async () => {
    const source = Object.entries(DOCUMENTED_NAMES).map(([entry, { values, types }], index) => {
      const names = [...values, ...types.map((name) => `type ${name}`)];
      return `export { ${names.map((name) => `${name} as ${name.replace('type ', '')}${index}`)} } from '${entry}';`;
    });
    expect(await checkAndRun(project, source.join('\n'))).toEqual({ code: 0, stdout: '', stderr: '' });
  });

  test('has every chunk in a state to load', async () => {
    project.write(
      'load.js',
      `import { readdirSync } from 'node:fs';
      const chunks = readdirSync('node_modules/llm-gate/dist/chunks').filter((name) => name.endsWith('.js') && !/^(telemetry|code)-worker/.test(name));
      for (const name of chunks) await import('./node_modules/llm-gate/dist/chunks/' + name);
      console.log(chunks.length);`,
    );
    const { stdout, stderr } = await runNode(['load.js'], { cwd: project.dir });
    expect([stderr, Number(stdout) > 20]).toEqual(['', true]);
  });

  test('counts tokens, prices them, runs its lazy evaluators and writes HTML', async () => {
    const fake = await startFakeProvider({ text: '{"city":"Canberra"}', usage: null });
    const evaluators = [
      { type: 'regex', value: 'Can.erra' },
      { type: 'json_schema', value: { type: 'object', required: ['city'] } },
    ];
    const models = [{ id: 'gpt-4o-mini', provider: 'openai_compatible', base_url: fake.url }];
    project.write('suite.json', JSON.stringify({ models, prompt: '{{ question }}', dataset: 'cases.csv', evaluators }));
    project.write('cases.csv', 'id,question\ncapital,Which city?\n');
    const { stdout, stderr } = await project
      .cli('run', '--config', 'suite.json', '--format', 'json', '--html')
      .finally(fake.close);
    expect(stderr).not.toContain('error');
    const { scopes, estimated_costs } = JSON.parse(stdout);
    expect([scopes[0].metrics.pass_rate, scopes[0].metrics.output_tokens, estimated_costs]).toEqual([1, 6, 1]);
    expect(project.read('.llm-gate/report.html')).toContain('Canberra');
  });

  test.each([
    ['jest', 'assistant.jest.cjs', ['jest/bin/jest.js', '--config={}']],
    ['vitest', 'assistant.vitest.mjs', ['vitest/vitest.mjs', 'run']],
  ])('runs an eval under %s, where a failure says what went wrong', async (name, example, [runner, ...args]) => {
    const source = readFileSync(join(ROOT, 'examples/test-runners', example), 'utf8');
    const own = install(packed.tarball);
    own.write('package.json', '{}');
    symlinkSync(join(ROOT, 'node_modules', name), own.path(`node_modules/${name}`));
    const extension = name === 'jest' ? 'js' : 'mjs';
    own.write(`good.test.${extension}`, source);
    own.write(`bad.test.${extension}`, source.replace("? 'Refunds take 30", "? 'Refunds take 90"));

    const command = [own.path(`node_modules/${runner}`), ...args];
    const { code, stdout, stderr } = await runNode(command, { cwd: own.dir, env: { NO_COLOR: '1', HOME: home } });

    expect(code).toBe(1);
    expect(stdout + stderr).toMatch(/Tests:? +2 failed\W+2 passed/);
    expect(stderr).toMatch(/failed: refunds .*30 days/);
    expect(stderr).toMatch(/The answer failed\.\s+groundedness: /);
  });

  test("under jest, uses the test's own environment and dates", async () => {
    const fake = await startFakeProvider({ text: 'Canberra' });
    const own = install(packed.tarball);
    const models = [{ id: 'm', provider: 'openai_compatible', base_url: fake.url, api_key_env: 'LLM_GATE_TEST_KEY' }];
    own.write('package.json', '{}');
    own.write('suite.json', JSON.stringify({ models, cases: [{ question: 'Capital?', expected: 'Canberra' }] }));
    own.write('dated.jsonl', jsonl(['2026-01-01', '2026-03-01'].map((timestamp) => ({ timestamp, status: 'ok' }))));
    own.write(
      'own.test.js',
      `const { evaluateTelemetry, runSuite } = require('llm-gate');
      test('a key', async () => {
        await expect(runSuite({ config: 'suite.json' })).rejects.toThrow('LLM_GATE_TEST_KEY');
        process.env.LLM_GATE_TEST_KEY = 'not-a-real-key';
        expect((await runSuite({ config: 'suite.json' })).decision).toBe('go');
      });
      test('a date', async () => {
        const { scopes } = await evaluateTelemetry({ telemetry: 'dated.jsonl', since: new Date('2026-02-01') });
        expect(scopes[0].metrics.requests).toBe(1);
      });`,
    );
    const command = [join(ROOT, 'node_modules/jest/bin/jest.js'), '--config={}'];
    const { stderr } = await runNode(command, { cwd: own.dir, env: { NO_COLOR: '1', HOME: home } }).finally(fake.close);
    expect(stderr).toMatch(/Tests: +2 passed, 2 total/);
  });

  test('starts its threads', async () => {
    project.write('large.jsonl', jsonl([{ status: 'ok', latency_ms: 1, note: 'x'.repeat(1000) }]).repeat(20_000));
    project.write('watch.js', "process.on('worker', () => console.error('thread started'));");
    const args = [
      '--import=./watch.js',
      'node_modules/.bin/llm-gate',
      'evaluate',
      '--telemetry',
      'large.jsonl',
      '--threads',
      '2',
    ];
    const { stdout, stderr } = await runNode(args, { cwd: project.dir });
    expect(stderr).toContain('thread started');
    expect(stdout).toContain('20,000 requests');
  });
});

test('the Action runs from a bare clone, and uploads its artifact', async () => {
  const github = await startGitHub();
  const options = { files: { 'calls.jsonl': CALLS }, action: clone };
  const step = await runStep(github, github.push(), { telemetry: 'calls.jsonl' }, options).finally(github.close);
  expect([step.code, step.outputs.decision, github.artifacts.length]).toEqual([0, 'go', 1]);
});

test('core packs as a package of its own, which needs nothing of Node', async () => {
  const project = install(pack(join(ROOT, 'packages/core')).tarball);
  const used = await checkAndRun(
    project,
    `import { evaluateObservations, parsePolicy, renderHtml } from '@llm-gate/core';
    const call = { model: 'gpt-4o-mini', input_tokens: 1000, output_tokens: 1000 };
    const report = await evaluateObservations([call], { policy: parsePolicy('global: { max_avg_cost_usd: 0.0001 }') });
    console.log(report.checks[0].message, renderHtml(report).slice(0, 15));`,
  );
  expect(used.stdout).toBe('Mean cost is $0.00075, over the limit of $0.0001. <!doctype html>\n');
  const folder = project.path('node_modules/@llm-gate/core/dist');
  const scripts = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.js'));
  expect(scripts.filter((name) => /["']node:/.test(readFileSync(join(folder, name), 'utf8')))).toEqual([]);
});
