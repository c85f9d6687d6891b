// The runner's own overhead, measured on the built CLI from start to exit. Run `npm run bundle` first.
//   npm run -s bench bench/evals.ts [CALLS=1000] [MOCK_CASES=10000]
import { fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Report } from '@llm-gate/core/report';
import { stringify } from 'yaml';
import { PEER } from './evals-peer.ts';

const DELAY_MS = 50;
const RUNS = 7;
const REPORT_USAGE = 'process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))';

const PYTHON = `def answer(case): return "Refunds take 30 days."
def evaluate(answer): return "30" in answer["response"]
`;
const [calls = 1000, mockCases = 10_000] = process.argv.slice(2).map(Number);
const folder = mkdtempSync(join(tmpdir(), 'llm-gate-bench-'));

function casesOf(count: number): object[] {
  return Array.from({ length: count }, (_, index) => ({
    id: `case-${index}`,
    vars: { order: index },
    expected_keywords: ['refund', '30 days'],
  }));
}

function run(file: string, suite: object, expected: number, ...flags: string[]) {
  const content = { prompt: 'When is order {{ order }} refunded?', ...suite };
  writeFileSync(join(folder, file), file.endsWith('.json') ? JSON.stringify(content, null, 2) : stringify(content));
  const args = ['--import', `data:text/javascript,${REPORT_USAGE}`, resolve('dist/cli.js'), 'run', '--config', file];
  const started = performance.now();
  const options = { cwd: folder, env: { PATH: process.env.PATH }, encoding: 'utf8', maxBuffer: 2 ** 30 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [...args, '--format', 'json', ...flags], options);
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`exit code ${status}: ${stderr}`);

  const { scopes, cases = [] }: Report = JSON.parse(stdout);
  const passed = cases.filter(({ status }) => status === 'passed').length;
  if (passed !== expected) throw new Error(`${passed} of ${expected} cases passed`);
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.trim().split('\n').at(-1) ?? '');
  const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  return { seconds, cpuSeconds, megabytes: usage.maxRSS / 1024, p95: scopes[0]?.metrics.p95_latency_ms ?? Number.NaN };
}

function median<T>(values: T[], by: (value: T) => number): T {
  return values.toSorted((a, b) => by(a) - by(b))[values.length >> 1] as T;
}

/** The run of median length. */
const typical: typeof run = (...args) =>
  median(
    Array.from({ length: RUNS }, () => run(...args)),
    ({ seconds }) => seconds,
  );

function peerSeconds(url: string, concurrency: number): number {
  const started = performance.now();
  const { status } = spawnSync(process.execPath, ['-e', PEER, url, String(calls), String(concurrency)], { env: {} });
  if (status !== 0) throw new Error(`the bare client ended with exit code ${status}`);
  return (performance.now() - started) / 1000;
}

async function serversP95(): Promise<number> {
  fake.send('p95');
  const [p95] = await once(fake, 'message');
  return p95;
}

const row = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

function header(...titles: string[]): void {
  row(...titles);
  row(...titles.map(() => '---'));
}

const fake = fork(new URL('evals-fake.ts', import.meta.url), [String(DELAY_MS)]);
try {
  const [{ port }] = (await once(fake, 'message')) as [AddressInfo];
  const prices = { input_price_per_1m: 1, output_price_per_1m: 2 };
  const live = { id: 'fake', provider: 'openai_compatible', base_url: `http://127.0.0.1:${port}/v1`, ...prices };
  header(
    `Concurrency (${calls} calls of ${DELAY_MS} ms)`,
    'Seconds',
    'Floor',
    'Times the floor',
    'CPU seconds',
    'p95 ms',
    "The server's p95",
    'A bare client, times the floor',
  );
  for (const concurrency of [16, 64]) {
    const suite = { models: [live], cases: casesOf(calls) };
    const floor = (calls * DELAY_MS) / concurrency / 1000;
    const runs = [];
    const peers = [];
    for (let round = 0; round < RUNS; round += 1) {
      peers.push(peerSeconds(live.base_url, concurrency));
      await serversP95();
      const measured = run('live.json', suite, calls, '--concurrency', String(concurrency));
      runs.push({ ...measured, served: await serversP95() });
    }
    const { seconds, cpuSeconds, p95, served } = median(runs, (one) => one.seconds);
    const figures = [seconds, floor, seconds / floor, cpuSeconds, p95, served, median(peers, Number) / floor];
    row(concurrency, ...figures.map((value) => value.toFixed(2)));
  }

  const agent = { ...live, tools: [{ name: 'look_up', parameters: { type: 'object' } }] };
  const episodes = { models: [agent], tool_results: { look_up: 'Paid.' }, cases: casesOf(calls) };
  const played = run('episodes.json', episodes, calls, '--concurrency', '16');
  const floor = (calls * 4 * DELAY_MS) / 16 / 1000;
  const figures = [played.seconds, floor, played.seconds / floor, played.cpuSeconds];
  row('16, in episodes of four steps', ...figures.map((value) => value.toFixed(2)), played.p95.toFixed(0));

  writeFileSync(join(folder, 'app.py'), PYTHON);
  const python = {
    models: [{ id: 'app', provider: 'python', module: 'app.py' }],
    evaluators: [{ type: 'python', value: 'app.py' }],
    cases: casesOf(calls),
  };
  console.log(
    `\n${calls} cases through a Python application and check: ${typical('python.json', python, calls).seconds.toFixed(2)} s`,
  );

  const cases = casesOf(mockCases);
  const models = [{ id: 'mock', provider: 'mock', mock_response: 'Refunds take 30 days.', ...prices }];
  writeFileSync(join(folder, 'cases.jsonl'), cases.map((one) => JSON.stringify(one)).join('\n'));
  console.log();
  header(`${mockCases} mock cases`, 'Seconds', 'CPU seconds', 'Peak MB');
  for (const [name, file, suite] of [
    ['in a JSONL dataset', 'dataset.yaml', { models, dataset: 'cases.jsonl' }],
    ['in a JSON suite', 'inline.json', { models, cases }],
    ['in a YAML suite', 'inline.yaml', { models, cases }],
  ] as const) {
    const { seconds, cpuSeconds, megabytes } = typical(file, suite, mockCases);
    row(name, seconds.toFixed(2), cpuSeconds.toFixed(2), megabytes.toFixed(0));
  }
} finally {
  fake.kill();
  rmSync(folder, { recursive: true });
}
