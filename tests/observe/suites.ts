import { join } from 'node:path';
import { ROOT, times } from '../support/workspace.ts';

export const AGENTS = join(ROOT, 'tests/observe/agents');

/** Keeps every framework's traces, price lists and look-ups on this machine. */
export const OFFLINE = {
  LLM_GATE_PYTHON: process.env.TEST_PYTHON,
  OPENAI_AGENTS_DISABLE_TRACING: '1',
  LITELLM_LOCAL_MODEL_COST_MAP: 'True',
  LANGSMITH_TRACING: 'false',
  // boto3 writes a set into its user agent.
  PYTHONHASHSEED: '0',
  AWS_EC2_METADATA_DISABLED: 'true',
};

export const applicationAt = (module, more = {}) => ({
  id: 'agent',
  provider: module.includes('.py') ? 'python' : 'module',
  module,
  ...more,
});

export const orders = (count, more = {}) =>
  times(count, (order) => ({ id: `order-${order}`, question: `Where is order ${order}?`, ...more }));

export const stepsOfKind = (result, kind) => result.steps.filter((step) => step.kind === kind);
