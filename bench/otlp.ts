// Gates the same spans as OTLP/JSON and as protobuf, beside a loop that only parses the JSON.
// Usage: npm run bench bench/otlp.ts [megabytes of JSON = 500]
import { appendFileSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { encodeOtlp, framed, type Span } from '../packages/node/src/records/testing/encode-otlp.ts';
import { bareTrace, requestOf, usualTrace } from './otlp-spans.ts';
import { describe, gate, megabytes, node, type Run, reportOf } from './runs.ts';

const bytes = Number(process.argv[2] ?? 500) * 1e6;
const ROUNDS = 3;
const TRACES_PER_BATCH = 100;

const PARSE_LOOP = `
  const input = require('node:fs').createReadStream(process.argv[1]);
  (async () => {
    for await (const line of require('node:readline').createInterface({ input })) JSON.parse(line);
  })();`;

console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
for (const [name, traceOf] of Object.entries({ usual: usualTrace, bare: bareTrace })) {
  const dir = mkdtempSync(join(tmpdir(), 'llm-gate-bench-'));
  try {
    compare(name, traceOf, join(dir, 'spans.jsonl'), join(dir, 'spans.pb'));
  } finally {
    rmSync(dir, { recursive: true });
  }
}

function compare(name: string, traceOf: (index: number) => Span[], json: string, protobuf: string): void {
  let traces = 0;
  for (; traces === 0 || statSync(json).size < bytes; traces += TRACES_PER_BATCH) {
    const request = requestOf(Array.from({ length: TRACES_PER_BATCH }, (_, at) => traceOf(traces + at)).flat());
    appendFileSync(json, `${JSON.stringify(request)}\n`);
    appendFileSync(protobuf, framed(encodeOtlp(request)));
  }
  // Taking turns spreads a busy spell over all of them.
  const rounds = Array.from({ length: ROUNDS }, () => ({
    loop: node(['-e', PARSE_LOOP, json]),
    json: gate(json, traces),
    protobuf: gate(protobuf, traces),
  }));
  const fastest = (reader: keyof (typeof rounds)[number]): Run =>
    rounds.map((round) => round[reader]).reduce((a, b) => (b.seconds < a.seconds ? b : a));
  const figuresOf = (run: Run): string => JSON.stringify(reportOf(run).scopes);
  if (figuresOf(fastest('json')) !== figuresOf(fastest('protobuf'))) throw new Error('Protobuf gave other figures.');

  const sizes = `${megabytes(statSync(json).size)} of JSON and ${megabytes(statSync(protobuf).size)} of protobuf`;
  console.log(`\n${2 * traces} ${name} spans, ${sizes}, the fastest of ${ROUNDS} runs`);
  for (const reader of ['loop', 'json', 'protobuf'] as const) {
    const ratio = fastest(reader).seconds / fastest('loop').seconds;
    console.log(`${reader.padEnd(9)}${describe(fastest(reader))}; ${ratio.toFixed(2)} of the loop`);
  }
}
