// Gates generated telemetry, beside a plain loop and DuckDB on the same file, and then its CSV twin.
// Usage: npm run bench bench/telemetry.ts -- [records = 1000000] [--quick]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeLlmscope } from './llmscope-file.ts';
import {
  benchArguments,
  describe,
  fastestOf,
  gate,
  megabytes,
  memoryOf,
  node,
  ratio,
  refuseOtherFigures,
  reportOf,
  run,
} from './runs.ts';

const { size: records, isQuick } = benchArguments(1_000_000);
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
  compareOnFlatRecords();
  if (!isQuick) measureManyScopes();
} finally {
  rmSync(dir, { recursive: true });
}

function compareOnFlatRecords(): void {
  const [large, csv, small] = [join(dir, 'large.jsonl'), join(dir, 'large.csv'), join(dir, 'small.jsonl')];
  writeLlmscope(large, records);
  writeLlmscope(csv, records);
  if (!isQuick) writeLlmscope(small, Math.round(records / 10));
  const query = `select route, count(*), avg((status <> 'success')::int), sum(estimated_cost_usd), sum(tokens_in),
    sum(tokens_out), quantile_cont(latency_ms, 0.95) as p95 from read_json('${large}') group by rollup(route)
    order by route nulls first`;
  const hasDuckDb = !isQuick && spawnSync('duckdb', ['-version']).status === 0;

  // Taking turns spreads a busy spell over all of them.
  const rounds = Array.from({ length: ROUNDS }, () => ({
    loop: node(['-e', PLAIN_LOOP, large]),
    gate: gate(large, records),
    csv: gate(csv, records),
    tenth: isQuick ? undefined : gate(small, Math.round(records / 10)),
    duck: hasDuckDb ? run('duckdb', ['-json', '-c', query]) : undefined,
  }));
  const [loop, ours, twin] = [fastestOf(rounds, 'loop'), fastestOf(rounds, 'gate'), fastestOf(rounds, 'csv')];
  refuseOtherFigures(twin, ours, 'CSV');

  console.log(`\n${records} llmscope records, ${megabytes(statSync(large).size)}, the fastest of ${ROUNDS} runs`);
  console.log(`plain loop  ${describe(loop)}`);
  console.log(`llm-gate    ${describe(ours)}; ${ratio(ours, loop)} of the loop (target 0.7)`);
  console.log(`as CSV      ${describe(twin)}; ${ratio(twin, ours)} of the JSONL (target 1.5)`);
  if (isQuick) return;
  if (hasDuckDb) {
    const duck = fastestOf(rounds, 'duck');
    const [theirs, mine] = [JSON.parse(duck.stdout)[0].p95, reportOf(ours).scopes[0]?.metrics.p95_latency_ms ?? 0];
    if (Math.abs(theirs - mine) > 1e-6) throw new Error(`The p95 is ${mine}, but DuckDB finds ${theirs}.`);
    console.log(
      `DuckDB      ${describe(duck)}; ${ratio(duck, loop)} of the loop; llm-gate takes ${ratio(ours, duck)}×`,
    );
  } else console.log('DuckDB      not installed');
  console.log(`most memory ${megabytes(Math.max(...rounds.map((round) => memoryOf(round.gate))))} (target 300 MB)`);
  console.log(`10× records ${ratio(ours, fastestOf(rounds, 'tenth'))}× the time (target 11)`);
  console.log(`report      ${(ours.stdout.length / 1e6).toFixed(2)} MB (target 5 MB)`);
}

function measureManyScopes(): void {
  const [file, policy] = [join(dir, 'large.jsonl'), join(dir, 'tenants.yaml')];
  writeLlmscope(file, records, { routes: 9000, tenants: 10_000 });
  writeFileSync(policy, 'cohorts: [tenant]\nglobal: { max_error_rate: 50% }\n');
  console.log(`\n9,000 routes and 10,000 tenants: ${describe(gate(file, records, '--policy', policy))}`);
}
