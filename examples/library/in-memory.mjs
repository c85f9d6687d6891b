// Gates records that are already in memory, with the pure core. Run: node examples/library/in-memory.mjs
import { evaluateObservations, parsePolicy } from 'llm-gate/core';

const calls = [812, 640, 955, 701, 1480].map((latency_ms) => ({ route: '/chat', status: 'ok', latency_ms }));
const policy = parsePolicy({ global: { max_p95_latency_ms: '2 s', max_error_rate: '5%' } });

const report = await evaluateObservations(calls, { policy });

for (const { status, message } of report.checks) console.log(status, message);
process.exitCode = report.decision === 'go' ? 0 : 1;
