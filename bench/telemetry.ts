// Gates generated telemetry, beside a plain loop and DuckDB on the same file.
// Usage: npm run bench bench/telemetry.ts [records = 1000000]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeLlmscope } from './llmscope-file.ts';
import { describe, gate, megabytes, memoryOf, node, type Run, reportOf, run } from './runs.ts';

const records = Number(process.argv[2] ?? 1_000_000);
const ROUNDS = 3;

const PLAIN_LOOP = `
  const input = require('node:fs').createReadStream(process.argv[1]);
  const latencies = {};
  (async () => {
    for await (const line of require('node:readline').createInterface({ input })) {
      const record = JSON.parse(line);
      (latencies[record.route] ??= []).push(record.latency_ms);
    }
  })();`;

const dir = mkdtempSync(join(tmpdir(), 'llm-gate-bench-'));
try {
  console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
  compareOnJsonLines();
} finally {
  rmSync(dir, { recursive: true });
}

function compareOnJsonLines(): void {
  const [large, small] = [join(dir, 'large.jsonl'), join(dir, 'small.jsonl')];
  writeLlmscope(large, records);
  writeLlmscope(small, Math.round(records / 10));
  const query = `select route, count(*), avg((status <> 'success')::int), sum(estimated_cost_usd), sum(tokens_in),
    sum(tokens_out), quantile_cont(latency_ms, 0.95) as p95 from read_json('${large}') group by rollup(route)
    order by route nulls first`;
  const hasDuckDb = spawnSync('duckdb', ['-version']).status === 0;

  // Taking turns spreads a busy spell over all of them.
  const rounds = Array.from({ length: ROUNDS }, () => ({
    loop: node(['-e', PLAIN_LOOP, large]),
    gate: gate(large, records),
    tenth: gate(small, Math.round(records / 10)),
    duck: hasDuckDb ? run('duckdb', ['-json', '-c', query]) : undefined,
  }));
  const fastest = (name: keyof (typeof rounds)[number]): Run =>
    rounds.flatMap((round) => round[name] ?? []).reduce((a, b) => (b.seconds < a.seconds ? b : a));
  const [loop, ours] = [fastest('loop'), fastest('gate')];
  const ratio = (a: Run, b: Run): string => (a.seconds / b.seconds).toFixed(2);

  console.log(`\n${records} llmscope records, ${megabytes(statSync(large).size)}, the fastest of ${ROUNDS} runs`);
  console.log(`plain loop  ${describe(loop)}`);
  console.log(`llm-gate    ${describe(ours)}; ${ratio(ours, loop)} of the loop (target 0.7)`);
  if (hasDuckDb) {
    const duck = fastest('duck');
    const [theirs, mine] = [JSON.parse(duck.stdout)[0].p95, reportOf(ours).scopes[0]?.metrics.p95_latency_ms ?? 0];
    if (Math.abs(theirs - mine) > 1e-6) throw new Error(`The p95 is ${mine}, but DuckDB finds ${theirs}.`);
    console.log(
      `DuckDB      ${describe(duck)}; ${ratio(duck, loop)} of the loop; llm-gate takes ${ratio(ours, duck)}×`,
    );
  } else console.log('DuckDB      not installed');
  console.log(`most memory ${megabytes(Math.max(...rounds.map((round) => memoryOf(round.gate))))} (target 300 MB)`);
  console.log(`10× records ${ratio(ours, fastest('tenth'))}× the time (target 11)`);
  console.log(`report      ${(ours.stdout.length / 1e6).toFixed(2)} MB (target 5 MB)`);
  rmSync(large);
}
