// Peak memory while gating a large OTLP file. Usage: npm run bench bench/otlp-memory.ts [megabytes]
import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bareTrace } from './otlp-spans.ts';

const megabytes = Number(process.argv[2] ?? 500);
const TARGET_MB = 500;
const TRACES_PER_BATCH = 100;

const OPEN = '{"resourceSpans":[{"resource":{"attributes":[]},"scopeSpans":[{"spans":[';
const CLOSE = ']}]}]}\n';
const LAYOUTS = [
  { layout: 'a batch a line', between: CLOSE + OPEN },
  { layout: 'one document', between: ',' },
];

/** Returns the number of traces. */
function writeSpans(path: string, between: string): number {
  const file = openSync(path, 'w');
  let traces = 0;
  for (let size = 0; size < megabytes * 1e6; traces += TRACES_PER_BATCH) {
    const spans = Array.from({ length: TRACES_PER_BATCH }, (_, at) => bareTrace(traces + at)).flat();
    size += writeSync(file, (size === 0 ? OPEN : between) + JSON.stringify(spans).slice(1, -1));
  }
  writeSync(file, CLOSE);
  closeSync(file);
  return traces;
}

const folder = mkdtempSync(join(tmpdir(), 'otlp-memory-'));
const [spans, probe] = [join(folder, 'spans.json'), join(folder, 'probe.cjs')];
writeFileSync(probe, "process.on('exit', () => require('fs').writeSync(3, JSON.stringify(process.resourceUsage())));");

function measure(layout: string, traces: number, command: string, flag: string) {
  const args = ['--require', probe, 'dist/cli.js', command, flag, spans, '--format', 'json'];
  const run = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 1e9, stdio: Array(4).fill('pipe') });
  if (run.status !== 0 && run.status !== 1) throw new Error(run.stderr);
  const counted = JSON.parse(run.stdout).scopes[0].metrics.requests;
  if (counted !== traces) throw new Error(`${command} counted ${counted} of ${traces}`);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(run.output[3] ?? '');
  const cpu = Math.round((userCPUTime + systemCPUTime) / 1e5) / 10;
  return { layout, command, spans: 2 * traces, 'peak MB': Math.round((maxRSS * 1024) / 1e6), 'CPU s': cpu };
}

try {
  const rows = LAYOUTS.flatMap(({ layout, between }, index) => {
    const traces = writeSpans(spans, between);
    const calls = measure(layout, traces, 'evaluate', '--telemetry');
    return index === 0 ? [calls, measure(layout, traces, 'trace', '--input')] : [calls];
  });
  console.log(`${megabytes} MB of OTLP/JSON; the target is under ${TARGET_MB} MB of memory`);
  console.table(rows);
  process.exitCode = rows.every((row) => row['peak MB'] < TARGET_MB) ? 0 : 1;
} finally {
  rmSync(folder, { recursive: true });
}
