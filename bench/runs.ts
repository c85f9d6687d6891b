// Times whole processes, for the benchmarks of telemetry.
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import type { Report } from '@llm-gate/core/report';

const PRINT_USAGE = `
  import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(2, JSON.stringify(process.resourceUsage())));`;

export interface Run {
  seconds: number;
  stdout: string;
  /** Of a Node process, over all its threads. */
  usage?: NodeJS.ResourceUsage;
}

/** The size of the input, and whether `--quick` asks for only the ratios that have a target. */
export function benchArguments(usualSize: number): { size: number; isQuick: boolean } {
  const { values, positionals } = parseArgs({ options: { quick: { type: 'boolean' } }, allowPositionals: true });
  return { size: Number(positionals[0] ?? usualSize), isQuick: values.quick === true };
}

export function fastestOf<Name extends string>(rounds: Partial<Record<Name, Run>>[], name: Name): Run {
  return rounds.flatMap((round) => round[name] ?? []).reduce((a, b) => (b.seconds < a.seconds ? b : a));
}

export function ratio(a: Run, b: Run): string {
  return (a.seconds / b.seconds).toFixed(2);
}

export function refuseOtherFigures(ours: Run, twin: Run, name: string): void {
  const figuresOf = (result: Run): string => JSON.stringify(reportOf(result).scopes);
  if (figuresOf(ours) !== figuresOf(twin)) throw new Error(`${name} gave other figures.`);
}

export function gate(file: string, calls: number, ...flags: string[]): Run {
  const result = node(['dist/cli.js', 'evaluate', '--telemetry', file, '--format', 'json', ...flags]);
  const counted = reportOf(result).scopes[0]?.metrics.requests;
  if (counted !== calls) throw new Error(`Counted ${counted} calls, not ${calls}.`);
  return result;
}

export function node(args: string[]): Run {
  return run(process.execPath, ['--import', `data:text/javascript,${encodeURIComponent(PRINT_USAGE)}`, ...args]);
}

export function run(command: string, args: string[]): Run {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(command, args, { encoding: 'utf8', maxBuffer: 1 << 28 });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${command} exited with ${status}: ${stderr}`);
  const usage = /\{"userCPUTime.*\}$/.exec(stderr)?.[0];
  return { seconds, stdout, usage: usage && JSON.parse(usage) };
}

export function reportOf({ stdout }: Run): Report {
  return JSON.parse(stdout);
}

export function memoryOf({ usage }: Run): number {
  return (usage?.maxRSS ?? 0) * 1024;
}

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6)} MB`;
}

export function describe(result: Run): string {
  const { seconds, usage } = result;
  if (!usage) return `${seconds.toFixed(2)} s`;
  const cpu = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  return `${seconds.toFixed(2)} s, ${cpu.toFixed(2)} s of CPU, ${megabytes(memoryOf(result))}`;
}
