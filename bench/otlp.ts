// Gates the same spans as OTLP/JSON and as protobuf, beside a loop that only parses the JSON.
// Usage: npm run bench bench/otlp.ts -- [megabytes of JSON = 500] [--quick]
import { appendFileSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { encodeOtlp, framed, type Span } from '../packages/node/src/records/testing/encode-otlp.ts';
import { bareTrace, requestOf, usualTrace } from './otlp-spans.ts';
import { benchArguments, describe, fastestOf, gate, megabytes, node, ratio, refuseOtherFigures } from './runs.ts';

const { size, isQuick } = benchArguments(500);
const ROUNDS = 3;
const TRACES_PER_BATCH = 100;

const PARSE_LOOP = `
  const input = require('node:fs').createReadStream(process.argv[1]);
  (async () => {
    for await (const line of require('node:readline').createInterface({ input })) JSON.parse(line);
  })();`;

console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
for (const [name, traceOf] of Object.entries(isQuick ? { bare: bareTrace } : { usual: usualTrace, bare: bareTrace })) {
  const dir = mkdtempSync(join(tmpdir(), 'llm-gate-bench-'));
  try {
    compare(name, traceOf, join(dir, 'spans.jsonl'), join(dir, 'spans.pb'));
  } finally {
    rmSync(dir, { recursive: true });
  }
}

function compare(name: string, traceOf: (index: number) => Span[], json: string, protobuf: string): void {
  let traces = 0;
  for (; traces === 0 || statSync(json).size < size * 1e6; traces += TRACES_PER_BATCH) {
    const request = requestOf(Array.from({ length: TRACES_PER_BATCH }, (_, at) => traceOf(traces + at)).flat());
    appendFileSync(json, `${JSON.stringify(request)}\n`);
    if (!isQuick) appendFileSync(protobuf, framed(encodeOtlp(request)));
  }
  // Taking turns spreads a busy spell over all of them.
  const rounds = Array.from({ length: ROUNDS }, () => ({
    loop: node(['-e', PARSE_LOOP, json]),
    json: gate(json, traces),
    protobuf: isQuick ? undefined : gate(protobuf, traces),
  }));
  const [loop, ours] = [fastestOf(rounds, 'loop'), fastestOf(rounds, 'json')];

  console.log(`\n${2 * traces} ${name} spans, ${megabytes(statSync(json).size)}, the fastest of ${ROUNDS} runs`);
  console.log(`loop     ${describe(loop)}`);
  console.log(`JSON     ${describe(ours)}; ${ratio(ours, loop)} of the loop (target 1.5)`);
  if (isQuick) return;
  const twin = fastestOf(rounds, 'protobuf');
  refuseOtherFigures(twin, ours, 'Protobuf');
  console.log(
    `protobuf ${describe(twin)}; ${ratio(twin, loop)} of the loop; ${megabytes(statSync(protobuf).size)} stored`,
  );
}
