// The memory of the built CLI and all its processes, with 32 calls at once to an async Python application. Needs Linux.
//   python3 -m venv VENV && VENV/bin/pip install openai pandas
//   LLM_GATE_PYTHON=VENV/bin/python npm run -s bench bench/workers.ts [CLI=dist/cli.js]
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { Report } from '@llm-gate/core/report';

const CALLS = 320;
const DELAY_MS = 500;
const MOST_MEGABYTES = 500;
const APPLICATION = `import pandas
from openai import AsyncOpenAI

client = AsyncOpenAI()

async def answer(case):
    reply = await client.chat.completions.create(model="m", messages=case["messages"])
    return {"response": reply.choices[0].message.content, "usage": reply.usage}
`;
const REPLY = JSON.stringify({
  choices: [{ message: { role: 'assistant', content: 'Refunds take 30 days.' }, finish_reason: 'stop' }],
  usage: { prompt_tokens: 20, completion_tokens: 6 },
});

const [cli = 'dist/cli.js'] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'llm-gate-bench-'));

/** The resident megabytes of a process and of each of its descendants. Shared pages count for each. */
function megabytesOf(pid: string): number[] {
  try {
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
    );
    const kilobytes = /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0;
    return [Number(kilobytes) / 1024, ...children.flatMap(megabytesOf)];
  } catch {
    // It has just ended.
    return [];
  }
}

let [underWay, mostUnderWay] = [0, 0];
const fake = createServer((request, response) => {
  mostUnderWay = Math.max(mostUnderWay, ++underWay);
  request.resume();
  setTimeout(() => {
    underWay--;
    response.writeHead(200, { 'content-type': 'application/json' }).end(REPLY);
  }, DELAY_MS);
}).listen(0, '127.0.0.1');

async function measure(concurrency: number): Promise<void> {
  const env = {
    PATH: process.env.PATH,
    LLM_GATE_PYTHON: process.env.LLM_GATE_PYTHON && resolve(process.env.LLM_GATE_PYTHON),
    OPENAI_API_KEY: 'unused-key',
    OPENAI_BASE_URL: `http://127.0.0.1:${(fake.address() as AddressInfo).port}/v1`,
  };
  const args = [resolve(cli), 'run', '--config', 'suite.json', '--format', 'json', '--concurrency', `${concurrency}`];
  mostUnderWay = 0;
  const started = performance.now();
  const run = promisify(execFile)(process.execPath, args, { cwd: folder, env, maxBuffer: 2 ** 30 });
  let [megabytes, processes] = [0, 0];
  const sampler = setInterval(() => {
    const tree = megabytesOf(String(run.child.pid));
    const total = tree.reduce((sum, own) => sum + own, 0);
    [megabytes, processes] = [Math.max(megabytes, total), Math.max(processes, tree.length)];
  }, 50);
  const { cases = [] }: Report = JSON.parse((await run.finally(() => clearInterval(sampler))).stdout);
  const seconds = (performance.now() - started) / 1000;
  const passed = cases.filter(({ status }) => status === 'passed').length;
  if (passed !== CALLS) throw new Error(`${passed} of ${CALLS} cases passed`);
  console.log(
    `| ${concurrency} | ${mostUnderWay} | ${processes} | ${megabytes.toFixed(0)} MB | ${seconds.toFixed(1)} s |`,
  );
  if (megabytes === 0 || megabytes >= MOST_MEGABYTES || mostUnderWay < concurrency) process.exitCode = 1;
}

try {
  await once(fake, 'listening');
  const suite = {
    models: [{ id: 'app', provider: 'python', module: 'app.py' }],
    evaluators: [{ type: 'contains', value: '30 days' }],
    cases: Array.from({ length: CALLS }, (_, order) => ({ question: `When is order ${order} refunded?` })),
  };
  writeFileSync(join(folder, 'suite.json'), JSON.stringify(suite));
  writeFileSync(join(folder, 'app.py'), APPLICATION);
  console.log(
    '| Concurrency | Most calls at the fake | Processes | Peak memory | Time |\n| --- | --- | --- | --- | --- |',
  );
  for (const concurrency of [32, 4]) await measure(concurrency);
} finally {
  fake.close();
  rmSync(folder, { recursive: true });
}
