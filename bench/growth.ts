// How the CLI grows with its input, and how it compares with earlier releases, which it takes from git.
// Usage: npm run -s bench bench/growth.ts [ROUNDS]
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeAnswers, writeFailingCalls, writeSuite } from './growth-inputs.ts';
import { node, type Run, reportOf } from './runs.ts';

const RELEASES = {
  '1.0': '43a0801c6b9040696244521d61205166c49d1080',
  '1.1': 'a4fb8522c2d3f2f3aaba5932c5cbbb68605fe62b',
};
const ROUNDS = Number(process.argv[2] ?? 3);
const SIZE = 10_000;
const CURRENT = 'dist/cli.js';

const folder = mkdtempSync(join(tmpdir(), 'llm-gate-bench-'));

function checkOut(release: keyof typeof RELEASES): string {
  const into = join(folder, release);
  mkdirSync(into);
  const archive = execFileSync('git', ['archive', RELEASES[release], 'dist', 'package.json'], { maxBuffer: 1 << 28 });
  execFileSync('tar', ['-x', '-C', into], { input: archive });
  return join(into, CURRENT);
}

function harvesting(count: number): () => Run {
  const [calls, dataset] = [writeFailingCalls(folder, count), join(folder, 'harvested.jsonl')];
  return () => {
    rmSync(dataset, { force: true });
    const result = node([CURRENT, 'harvest', '--telemetry', calls, '--dataset', dataset]);
    if (!result.stdout.includes(`${count.toLocaleString('en')} failing`)) throw new Error(result.stdout);
    return result;
  };
}

function running(cli: string, args: string[]): () => Run {
  return () => {
    const result = node([cli, 'run', ...args, '--format', 'json']);
    const scored = reportOf(result).cases?.filter(({ status }) => status === 'passed' || status === 'failed').length;
    if (scored !== SIZE) throw new Error(`${cli} scored ${scored} cases, not ${SIZE}.`);
    return result;
  };
}

/** Each release is compared with a baseline of its own making. */
function withBaseline(cli: string, suite: string, name: string): () => Run {
  const baseline = join(folder, name);
  writeFileSync(baseline, running(cli, ['--config', suite])().stdout);
  return running(cli, ['--config', suite, '--baseline', baseline]);
}

function starting(cli: string): () => Run {
  const example = 'examples/telemetry';
  return () => node([cli, 'evaluate', '--telemetry', `${example}/baseline.jsonl`, '--policy', `${example}/gate.yaml`]);
}

/** The fastest of each, taken in turns, so that a disturbance falls on neither alone. */
function compare(work: string, peer: string, ours: () => Run, theirs: () => Run, rounds = ROUNDS): void {
  const pairs = Array.from({ length: rounds }, () => [ours(), theirs()] as const);
  const cpuOf = ({ usage }: Run): number => ((usage?.userCPUTime ?? 0) + (usage?.systemCPUTime ?? 0)) / 1e6;
  const describe = (timeOf: (run: Run) => number): string => {
    const least = (side: 0 | 1): number => Math.min(...pairs.map((pair) => timeOf(pair[side])));
    return `${least(0).toFixed(2)} s against ${least(1).toFixed(2)} s, ${(least(0) / least(1)).toFixed(2)} times`;
  };
  console.log(`${work}, beside ${peer}\n  time: ${describe(({ seconds }) => seconds)}\n  CPU:  ${describe(cpuOf)}`);
}

try {
  const [first, last] = [checkOut('1.0'), checkOut('1.1')];
  compare('harvest of 10,000 calls', '1,000 calls', harvesting(SIZE), harvesting(SIZE / 10));

  const suite = writeSuite(folder, SIZE);
  const [ours, theirs] = [withBaseline(CURRENT, suite, 'ours.json'), withBaseline(first, suite, 'theirs.json')];
  compare('10,000 cases with a baseline', 'release 1.0', ours, theirs);

  // The answers' own faults are not to end a run with exit 1.
  const policy = join(folder, 'gate.json');
  writeFileSync(policy, JSON.stringify({ global: { min_pass_rate: 0.1 } }));
  for (const isExpected of [false, true]) {
    const args = ['--dataset', writeAnswers(folder, SIZE, isExpected), '--policy', policy];
    const work = `10,000 answers with 2 KB of context${isExpected ? ' and an expected answer' : ''}`;
    compare(work, 'release 1.0', running(CURRENT, args), running(first, args));
  }
  compare('Start-up, on 600 records', 'release 1.1', starting(CURRENT), starting(last), 5 * ROUNDS);
} finally {
  rmSync(folder, { recursive: true });
}
