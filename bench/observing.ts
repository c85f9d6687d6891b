// What observing adds to one call of an application: the same calls with and without it, in turns, through the built CLI.
//   LLM_GATE_PYTHON=A-PYTHON-WITH-HTTPX npm run -s bench bench/observing.ts
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { Report } from '@llm-gate/core/report';

const [CASES, CALLS_A_CASE, ROUNDS] = [40, 10, 5];
const MOST_MS = 2;
const REPLY = JSON.stringify({
  model: 'gpt-5.4',
  choices: [{ message: { role: 'assistant', content: 'Refunds take 30 days. '.repeat(40) }, finish_reason: 'stop' }],
  usage: { prompt_tokens: 1000, completion_tokens: 200 },
});
const BODY = JSON.stringify({
  model: 'gpt-5.4',
  messages: [{ role: 'user', content: 'What is the rule? '.repeat(220) }],
});

/** Each times its own calls, since the report's latency leaves out any wait for us. */
const APPLICATIONS = {
  'app.mjs': `export default async function () {
  const start = performance.now();
  for (let call = 0; call < ${CALLS_A_CASE}; call++) await (await fetch(process.env.URL, { method: 'POST', body: JSON.stringify(${BODY}) })).json();
  return { response: String((performance.now() - start) / ${CALLS_A_CASE}), cost_usd: 0 };
}`,
  'app.py': `import httpx, os, time
client = httpx.Client()
def answer(case):
    start = time.perf_counter()
    for _ in range(${CALLS_A_CASE}):
        client.post(os.environ["URL"], json=${BODY}).json()
    return {"response": str((time.perf_counter() - start) * 1000 / ${CALLS_A_CASE}), "cost_usd": 0}`,
};
const WAYS = {
  'not observed': [false],
  observed: [true],
  'observed under a budget': [true, '--budget', '100'],
} as const;

const folder = mkdtempSync(join(tmpdir(), 'llm-gate-bench-'));
// A model is never instant, and the parent does its reading while the next call waits.
const fake = createServer((request, response) => {
  request.resume();
  setTimeout(() => response.writeHead(200, { 'content-type': 'application/json' }).end(REPLY), 5);
}).listen(0, '127.0.0.1');
await once(fake, 'listening');
const URL = `http://127.0.0.1:${(fake.address() as AddressInfo).port}/v1/chat/completions`;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

async function msOfCalls(module: string, [observe, ...flags]: (typeof WAYS)[keyof typeof WAYS]): Promise<number[]> {
  const cases = Array.from({ length: CASES }, (_, index) => ({ id: `${index}`, question: 'q' }));
  const models = [{ id: 'app', provider: module.endsWith('.py') ? 'python' : 'module', module, observe }];
  writeFileSync(
    join(folder, 'suite.json'),
    JSON.stringify({ concurrency: 1, models, cases, evaluators: [{ type: 'regex', value: '\\d' }] }),
  );
  const args = [resolve('dist/cli.js'), 'run', '--config', 'suite.json', '--format', 'json', ...flags];
  const env = { PATH: process.env.PATH, LLM_GATE_PYTHON: process.env.LLM_GATE_PYTHON, URL };
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: folder, env, maxBuffer: 2 ** 30 });
  return ((JSON.parse(stdout) as Report).cases ?? []).map(({ response }) => Number(response));
}

for (const [module, code] of Object.entries(APPLICATIONS)) {
  writeFileSync(join(folder, module), code);
  const times = new Map(Object.keys(WAYS).map((name) => [name, [] as number[]]));
  for (let round = 0; round < ROUNDS; round++)
    for (const [name, way] of Object.entries(WAYS)) times.get(name)?.push(...(await msOfCalls(module, way)));
  const bare = median(times.get('not observed') ?? []);
  for (const [name, values] of times) {
    const ms = median(values);
    const isMissed = ms - bare >= MOST_MS;
    console.log(
      `${module}, ${name}: ${ms.toFixed(2)} ms a call, +${(ms - bare).toFixed(2)} ms, ${(ms / bare).toFixed(2)} times${isMissed ? ' MISSED' : ''}`,
    );
    if (isMissed) process.exitCode = 1;
  }
}
fake.close().closeAllConnections();
rmSync(folder, { recursive: true });
