// What tracing adds to a call, with pricing and writing included. Needs dist/. Usage: npm run bench bench/tracer.ts [calls]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Tracing from '@llm-gate/node/tracer';

const TARGET_MICROSECONDS = 50;
const CALLS = Number(process.argv[2] ?? 100_000);
const BUNDLE = pathToFileURL(resolve('dist/tracer.js')).href;

const request = { model: 'gpt-4o-mini', messages: [{ role: 'user', content: 'How do refunds work? '.repeat(10) }] };
const reply = {
  model: 'gpt-4o-mini-2024-07-18',
  choices: [{ message: { content: 'You may return an item within 30 days. '.repeat(15) }, finish_reason: 'stop' }],
  usage: { prompt_tokens: 1200, completion_tokens: 150, prompt_tokens_details: { cached_tokens: 1024 } },
};

/** Yields to the event loop, as a real call does. */
const ask = (_: typeof request): Promise<typeof reply> => new Promise((done) => setImmediate(done, reply));

async function measure(call: typeof ask, finish?: () => Promise<unknown>): Promise<{ wall: number; cpu: number }> {
  const [start, before] = [performance.now(), process.cpuUsage()];
  for (let at = 0; at < CALLS; at += 1) await call(request);
  await finish?.();
  const { user, system } = process.cpuUsage(before);
  return { wall: ((performance.now() - start) * 1000) / CALLS, cpu: (user + system) / CALLS };
}

// Before any tracer exists, so that the cost of tracking context across every await counts against it.
await measure(ask);
const bare = await measure(ask);

const { createTracer }: typeof Tracing = await import(BUNDLE);
const folder = mkdtempSync(join(tmpdir(), 'llm-gate-'));
const rows = [];
for (const contentMode of ['full', 'metadata-only'] as const) {
  const file = join(folder, `${contentMode}.jsonl`);
  const tracer = createTracer({ file, contentMode, labels: { tenant: 'acme' } });
  const { wall, cpu } = await measure(tracer.wrap(ask, { route: '/support' }), tracer.flush);
  const priced = readFileSync(file, 'utf8').match(/"cost_usd"/g)?.length;
  if (priced !== CALLS) throw new Error(`Only ${priced} of ${CALLS} calls were priced and written.`);
  rows.push({ contentMode, wall: wall - bare.wall, cpu: cpu - bare.cpu });
}
rmSync(folder, { recursive: true });

console.table(
  rows.map(({ contentMode, wall, cpu }) => ({
    contentMode,
    'added µs a call': wall.toFixed(1),
    'of CPU': cpu.toFixed(1),
  })),
);
const timeImport = `const start = performance.now(); await import('${BUNDLE}'); console.log((performance.now() - start).toFixed(0))`;
const imported = spawnSync(process.execPath, ['--input-type=module', '-e', timeImport], { encoding: 'utf8' });
console.log(`Importing the tracer takes ${imported.stdout.trim()} ms.`);
process.exitCode = rows.every(({ wall }) => wall < TARGET_MICROSECONDS) ? 0 : 1;
