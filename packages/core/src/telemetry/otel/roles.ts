import { OWN } from '../../measure/fields/own-attributes.ts';
import { type Attributes, textAt } from './attributes.ts';
import { KEYS } from './conventions.ts';
import type { Role } from './span.ts';
import { TOOL_IN_NAME } from './tools.ts';

const byWord = (words: Partial<Record<Role, string>>): Map<string, Role> =>
  new Map(Object.entries(words).flatMap(([role, list]) => list.split(' ').map((word) => [word, role as Role])));

const OPERATIONS = byWord({
  model: 'chat text_completion generate_content completion call_llm tool_selection',
  embedding: 'embeddings embedding',
  tool: 'execute_tool tool.execute tools/call',
  retrieval: 'retrieval',
  agent: 'invoke_agent create_agent invoke_workflow agent_step agent.run workflow.run',
});

const KINDS = byWord({
  model: 'llm generation model_generation llm_generation',
  embedding: 'embedding',
  tool: 'tool tool_call mcp_tool_call',
  retrieval: 'retriever',
  agent: 'agent chain workflow task agent_run workflow_run',
  other: 'reranker guardrail evaluator prompt',
});

const TOOL_NAME = KEYS.tool.filter((key) => !key.startsWith('traceloop.'));
const SUMMARY_NAME = /^(execute_tool \(merged\)$|tool_response( \[|$))/;
const USAGE = [...KEYS.input_tokens, ...KEYS.output_tokens];

/**
 * What a span says it is comes before what it carries, since wrappers repeat the usage of calls that need not be their
 * descendants.
 */
export function roleOf(name: string, attributes: Attributes, failed: boolean): Role {
  if (isSummary(name, attributes)) return 'other';
  // Mastra calls a round of its loop an agent's step, though it lies inside the span that has the usage of all rounds.
  if (attributes.get('mastra.span.type') === 'model_step') return 'other';
  const operation = textAt(attributes, KEYS.operation)?.toLowerCase();
  const kind = textAt(attributes, KEYS.kind)?.toLowerCase();
  const declared =
    vercelRole(textAt(attributes, ['ai.operationId']) ?? name) ??
    OPERATIONS.get(operation ?? '') ??
    KINDS.get(kind ?? '') ??
    wrapperByName(name);
  if (declared) return declared;
  if (attributes.has(OWN.event_type)) return 'other';
  // Older instrumentation names no operation, and a call that failed has no usage.
  const hasModel = textAt(attributes, KEYS.model) !== undefined;
  if (!hasModel && attributes.has('agent_name') && attributes.has('model_name')) return 'agent';
  if (textAt(attributes, USAGE) !== undefined) return 'model';
  if (textAt(attributes, TOOL_NAME) !== undefined || TOOL_IN_NAME.test(name)) return 'tool';
  if (!hasModel) return 'other';
  return failed || textAt(attributes, KEYS.provider) !== undefined ? 'model' : 'other';
}

/** Google's ADK adds a span for the results of calls that have spans of their own. */
export function isSummary(name: string, attributes: Attributes): boolean {
  return attributes.get('gen_ai.tool.name') === '(merged tools)' || SUMMARY_NAME.test(name);
}

function vercelRole(operation: string): Role | undefined {
  if (!operation.startsWith('ai.')) return undefined;
  if (/\.do(Generate|Stream)\b/.test(operation)) return 'model';
  if (/\.doEmbed\b/.test(operation)) return 'embedding';
  if (/^ai\.toolCall\b/.test(operation)) return 'tool';
  return /^ai\.((generate|stream)(Text|Object)|embed(Many)?)\b/.test(operation) ? 'agent' : undefined;
}

/** GenAI spans are named `<operation> <subject>`. */
export function wrapperByName(name: string): Role | undefined {
  const space = name.indexOf(' ');
  const role = OPERATIONS.get(space === -1 ? name : name.slice(0, space));
  return role === 'agent' || role === 'tool' ? role : undefined;
}
