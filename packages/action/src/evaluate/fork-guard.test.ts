import { parsePolicy } from '@llm-gate/core/policy';
import { refuseForkCode } from './fork-guard.ts';

const scoring = parsePolicy('scoring: { evaluators: [{ type: javascript, value: check.js }] }');
const judged = parsePolicy(
  'scoring: { judge: { provider: command, command: ./judge }, evaluators: [{ type: faithfulness }] }',
);
const plain = parsePolicy('scoring: { evaluators: [{ type: groundedness }] }');

describe.each([
  ['config', undefined],
  ['dataset', undefined],
  ['telemetry', scoring],
  ['telemetry', judged],
])('%s that can run code', (kind, policy) => {
  test.each(['pull_request_target', 'workflow_run'])('is refused for a fork under %s, and for nobody else', (event) => {
    expect(() => refuseForkCode({ event, isFork: true }, kind, policy)).toThrow(`can run code, and under ${event}`);
    expect(() => refuseForkCode({ event, isFork: false }, kind, policy)).not.toThrow();
    expect(() => refuseForkCode({ event: 'pull_request', isFork: true }, kind, policy)).not.toThrow();
  });
});

test.each(['telemetry', 'traces', 'report'])("a fork's %s is only data", (kind) => {
  expect(() => refuseForkCode({ event: 'pull_request_target', isFork: true }, kind, plain)).not.toThrow();
});
