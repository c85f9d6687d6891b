// How long the CLI takes to gate a small file, against the start-up of bare node. Usage: npm run bench bench/startup.ts
import { spawnSync } from 'node:child_process';

const RUNS = 30;
const TARGET = 5;
const EXAMPLE = 'examples/telemetry';

const gate = ['dist/cli.js', 'evaluate', '--telemetry', `${EXAMPLE}/candidate.jsonl`, '--policy', `${EXAMPLE}/gate.yaml`];
const commands = [
  { name: 'bare node', args: ['-e', ''] },
  { name: '600 records and a policy', args: gate },
  { name: 'the same, with a baseline', args: [...gate, '--baseline', `${EXAMPLE}/baseline.jsonl`] },
].map((command) => ({ ...command, times: [] as number[] }));

// Taking turns spreads any disturbance over all commands.
for (let run = 0; run < RUNS; run += 1) {
  for (const { args, times } of commands) {
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    times.push(performance.now() - start);
    if (status !== 0 && status !== 1) throw new Error(stderr);
  }
}

const medians = commands.map(({ times }) => times.sort((a, b) => a - b)[RUNS / 2] ?? Number.NaN);
const ratios = medians.map((median) => median / (medians[0] ?? Number.NaN));
console.table(
  commands.map(({ name }, at) => ({ command: name, 'median ms': medians[at]?.toFixed(0), ratio: ratios[at]?.toFixed(2) })),
);
process.exitCode = ratios.every((ratio) => ratio <= TARGET) ? 0 : 1;
