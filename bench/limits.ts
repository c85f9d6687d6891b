// How long the built CLI takes against a provider with a rate limit, with no `concurrency` set. It takes about 3 minutes.
//   npm run -s bench bench/limits.ts [EARLIER_CLI]
// With the `dist/cli.js` of an earlier release, that is timed too on the suite with a judge.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Report } from '@llm-gate/core/report';
import { behind, type Limits, limitedHost } from '../tests/fakes/rate-limits.ts';

const CALLS = 400;
const DELAY_MS = 400;
const BASE_RUNS = 3;
const CLI = resolve('dist/cli.js');

/** Each with its floor: the seconds that a client takes which knows the limit, and never meets it. */
const LIMITS: [string, Limits, number][] = [
  ['32 at once', { atOnce: 32 }, (CALLS * DELAY_MS) / 32 / 1000],
  ['2 at once', { atOnce: 2 }, (CALLS * DELAY_MS) / 2 / 1000],
  [
    '20 requests a second',
    { meter: 'fixed window', unit: 'requests', limit: 20, periodMs: 1000, hint: 'Retry-After' },
    19.4,
  ],
  [
    '30,000 tokens a minute',
    { meter: 'token bucket', unit: 'tokens', limit: 30_000, periodMs: 60_000, hint: "OpenAI's headers" },
    20.4,
  ],
];

const folder = mkdtempSync(join(tmpdir(), 'llm-gate-bench-'));
let reply = behind(limitedHost({}), 0);
let isBroken = false;

const server = createServer(async (request, response) => {
  const body = await text(request);
  const { status = 200, headers } = await reply();
  const isWrong = isBroken && /order [123] /.test(body);
  const verdict = JSON.stringify({ reason: 'It was read.', score: body.includes('Never') ? 0 : 1 });
  const content = body.includes('"model":"judge"') ? verdict : isWrong ? 'Never.' : 'In 30 days.';
  const choices = [{ message: { role: 'assistant', content }, finish_reason: 'stop' }];
  const answer = { choices, usage: { prompt_tokens: 80, completion_tokens: 20 } };
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(JSON.stringify(status === 200 ? answer : { error: { message: 'Rate limit reached.' } }));
});
await once(server.listen(0, '127.0.0.1'), 'listening');

function writeSuite(count: number, evaluator: object): void {
  const base_url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const [model, judge] = ['model', 'judge'].map((id) => ({ id, provider: 'openai_compatible', base_url }));
  const cases = Array.from({ length: count }, (_, n) => ({ id: `c${n}`, question: `When is order ${n} refunded?` }));
  writeFileSync(join(folder, 'suite.json'), JSON.stringify({ models: [model], judge, evaluators: [evaluator], cases }));
}

async function run(cli: string, ...flags: string[]): Promise<{ seconds: number; report: Report }> {
  const args = [cli, 'run', '--config', 'suite.json', '--format', 'json', ...flags];
  const start = performance.now();
  const json = await new Promise<string>((done) =>
    execFile(process.execPath, args, { cwd: folder, env: {}, maxBuffer: 2 ** 28 }, (_, stdout) => done(stdout)),
  );
  return { seconds: (performance.now() - start) / 1000, report: JSON.parse(json) };
}

async function secondsToVerdict(cli: string): Promise<number> {
  const baseline = ['--baseline', 'base.json'];
  isBroken = false;
  for (let runs = 0; runs < BASE_RUNS; runs += 1)
    writeFileSync(join(folder, 'base.json'), JSON.stringify((await run(cli, ...(runs ? baseline : []))).report));
  isBroken = true;
  const { seconds, report } = await run(cli, ...baseline);
  const broken = report.cases?.filter(({ standing }) => standing === 'broken').length;
  if (report.decision !== 'no-go' || broken !== 3) throw new Error(`${broken} of 3 broken cases were found.`);
  return seconds;
}

try {
  writeSuite(100, { type: 'rubric', value: 'It gives a date.' });
  reply = behind(limitedHost({ atOnce: 32 }), 100);
  for (const cli of [CLI, ...process.argv.slice(2, 3).map((path) => resolve(path))])
    console.log(`100 cases with a judge, 3 broken: ${(await secondsToVerdict(cli)).toFixed(2)} s for ${cli}`);

  isBroken = false;
  writeSuite(CALLS, { type: 'contains', value: '30 days' });
  console.log(
    `\n| ${CALLS} calls of ${DELAY_MS} ms | Seconds | Times the floor | Refused | Errored |\n${'| --- '.repeat(5)}|`,
  );
  for (const [name, limits, floor] of LIMITS) {
    const host = limitedHost(limits);
    reply = behind(host, DELAY_MS);
    const { seconds, report } = await run(CLI);
    const errored = CALLS - (report.cases ?? []).filter(({ status }) => status === 'passed').length;
    console.log(`| ${name} | ${seconds.toFixed(1)} | ${(seconds / floor).toFixed(2)} | ${host.refused} | ${errored} |`);
  }
} finally {
  server.close().closeAllConnections();
  rmSync(folder, { recursive: true });
}
