// What a promptfoo config costs over a native suite that does the same, on the built CLI. Run `npm run bundle` first.
//   [PROMPTFOO=path/to/its/command] npm run -s bench bench/promptfoo.ts [CALLS=1000] [RUNS=7]
import { fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Report } from '@llm-gate/core/report';
import { stringify } from 'yaml';

const DELAY_MS = 50;
const CONCURRENCY = 16;
const PROMPT = 'When is order {{ order }} refunded?';

const [calls = 1000, runs = 7] = process.argv.slice(2).map(Number);
const folder = mkdtempSync(join(tmpdir(), 'llm-gate-bench-'));
const tests = Array.from({ length: calls }, (_, order) => ({ vars: { order } }));

function secondsOf(config: object): number {
  writeFileSync(join(folder, 'config.yaml'), stringify(config));
  const args = [
    resolve('dist/cli.js'),
    'run',
    '--config',
    'config.yaml',
    '--format',
    'json',
    '--concurrency',
    String(CONCURRENCY),
  ];
  const started = performance.now();
  const options = { cwd: folder, env: { OPENAI_API_KEY: 'unused-key' }, encoding: 'utf8', maxBuffer: 2 ** 30 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`exit code ${status}: ${stderr}`);
  const { cases = [] }: Report = JSON.parse(stdout);
  const passed = cases.filter(({ status }) => status === 'passed').length;
  if (passed !== calls) throw new Error(`${passed} of ${calls} cases passed`);
  return seconds;
}

/** promptfoo itself on the same config, with no cache, no database, and no call to its makers. */
function secondsOfPeer(command: string, config: object): number {
  writeFileSync(join(folder, 'config.yaml'), stringify(config));
  const off = ['TELEMETRY', 'UPDATE', 'SHARING', 'REMOTE_GENERATION'].map((name) => [`PROMPTFOO_DISABLE_${name}`, '1']);
  const env = {
    ...Object.fromEntries(off),
    OPENAI_API_KEY: 'unused-key',
    PROMPTFOO_CONFIG_DIR: folder,
    PATH: process.env.PATH,
  };
  const flags = ['--no-cache', '--no-write', '--no-table', '--no-progress-bar', '-j', String(CONCURRENCY)];
  const started = performance.now();
  const { status, stderr } = spawnSync(command, ['eval', '-c', 'config.yaml', ...flags], { cwd: folder, env });
  if (status !== 0) throw new Error(`promptfoo ended with exit code ${status}: ${stderr}`);
  return (performance.now() - started) / 1000;
}

const fake = fork(new URL('evals-fake.ts', import.meta.url), [String(DELAY_MS)]);
try {
  const [{ port }] = (await once(fake, 'message')) as [AddressInfo];
  const url = `http://127.0.0.1:${port}/v1`;
  const asserting = (type: string, value: string): object => ({
    prompts: [PROMPT],
    providers: [{ id: 'openai:gpt-4o-mini', config: { apiBaseUrl: url } }],
    defaultTest: { assert: [{ type, value }] },
    tests,
  });
  const configs = Object.entries({
    'Native, contains': {
      prompt: PROMPT,
      models: [{ id: 'gpt-4o-mini', provider: 'openai', base_url: url }],
      evaluators: [{ type: 'contains', value: '30 days' }],
      cases: tests,
    },
    'promptfoo, contains': asserting('contains', '30 days'),
    'promptfoo, inline javascript': asserting('javascript', 'output.includes("30 days") && context.vars.order >= 0'),
  });
  const timed = configs.map(([name, config]): [string, () => number] => [name, () => secondsOf(config)]);
  const peer = process.env.PROMPTFOO;
  if (peer) timed.push(['promptfoo itself', () => secondsOfPeer(peer, asserting('contains', '30 days'))]);
  // They take turns, so that a busy minute falls on all of them.
  const rounds = Array.from({ length: runs }, () => timed.map(([, time]) => time()));
  const floor = (calls * DELAY_MS) / CONCURRENCY / 1000;
  console.log(
    `| ${calls} calls of ${DELAY_MS} ms, ${CONCURRENCY} at once | Seconds | Times the floor |\n| --- | --- | --- |`,
  );
  for (const [index, [name]] of timed.entries()) {
    const median = rounds.map((round) => round[index] ?? Number.NaN).sort((a, b) => a - b)[runs >> 1] ?? Number.NaN;
    console.log(`| ${name} | ${median.toFixed(2)} | ${(median / floor).toFixed(2)} |`);
  }
} finally {
  fake.kill();
  rmSync(folder, { recursive: true });
}
