// How long the CLI takes to gate a small file, against the start-up of bare node. Usage: npm run bench bench/startup.ts
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const RUNS = 40;
const EXAMPLE = 'examples/telemetry';

const folder = mkdtempSync(join(tmpdir(), 'llm-gate-bench-'));
const small = join(folder, 'small.jsonl');
const lines = readFileSync(`${EXAMPLE}/candidate.jsonl`, 'utf8').split('\n');
writeFileSync(small, lines.filter((_, index) => index % 30 === 0).join('\n'));

const gating = (file: string): string[] => [
  'dist/cli.js',
  'evaluate',
  '--telemetry',
  file,
  '--policy',
  `${EXAMPLE}/gate.yaml`,
];
const example = gating(`${EXAMPLE}/candidate.jsonl`);
const commands = [
  { name: 'bare node', args: ['-e', ''] },
  { name: '20 records and a policy', args: gating(small) },
  { name: '600 records and a policy', args: example },
  { name: 'the same, with a baseline of 600', args: [...example, '--baseline', `${EXAMPLE}/baseline.jsonl`] },
].map((command) => ({ ...command, times: [] as number[] }));

// Taking turns spreads any disturbance over all commands.
for (let run = 0; run < RUNS; run += 1) {
  for (const { args, times } of commands) {
    const start = performance.now();
    // With no environment, since a variable such as NODE_EXTRA_CA_CERTS slows bare node and flatters the ratio.
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', env: {} });
    times.push(performance.now() - start);
    if (status !== 0 && status !== 1) throw new Error(stderr);
  }
}
rmSync(folder, { recursive: true });

const medians = commands.map(({ times }) => times.sort((a, b) => a - b)[RUNS / 2] ?? Number.NaN);
const [bare = Number.NaN] = medians;
console.table(
  medians.map((median, at) => ({
    command: commands[at]?.name,
    ms: median.toFixed(0),
    ratio: (median / bare).toFixed(2),
  })),
);
