// Gates a telemetry file. From the repository's root: node examples/library/from-file.mjs
import { evaluateTelemetry, renderText } from 'llm-gate';

const report = await evaluateTelemetry({
  telemetry: 'examples/telemetry/unchanged.jsonl',
  baseline: 'examples/telemetry/baseline.jsonl',
  policy: 'examples/telemetry/gate.yaml',
});

console.log(renderText(report));
process.exitCode = report.decision === 'go' ? 0 : 1;
