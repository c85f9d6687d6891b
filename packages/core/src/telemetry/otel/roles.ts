import { OWN } from '../../measure/fields/own-attributes.ts';
import { type Attributes, textAt } from './attributes.ts';
import { KEYS } from './conventions.ts';
import type { Role } from './span.ts';

const byWord = (words: Partial<Record<Role, string>>): Map<string, Role> =>
  new Map(Object.entries(words).flatMap(([role, list]) => list.split(' ').map((word) => [word, role as Role])));

const OPERATIONS = byWord({
  model: 'chat text_completion generate_content completion call_llm',
  embedding: 'embeddings embedding',
  tool: 'execute_tool',
  retrieval: 'retrieval',
  agent: 'invoke_agent create_agent invoke_workflow agent_step',
});

const KINDS = byWord({
  model: 'llm',
  embedding: 'embedding',
  tool: 'tool',
  retrieval: 'retriever',
  agent: 'agent chain workflow task',
  other: 'reranker guardrail evaluator prompt',
});

const OPERATION = ['gen_ai.operation.name', 'llm.request.type'];
const KIND = ['openinference.span.kind', 'traceloop.span.kind'];
const USAGE = [...KEYS.input_tokens, ...KEYS.output_tokens];

/**
 * What a span says it is comes before what it carries, since wrappers repeat the usage of calls that need not be their
 * descendants.
 */
export function roleOf(name: string, attributes: Attributes, failed: boolean): Role {
  const operation = textAt(attributes, OPERATION)?.toLowerCase();
  const kind = textAt(attributes, KIND)?.toLowerCase();
  const declared =
    vercelRole(textAt(attributes, ['ai.operationId']) ?? name) ??
    OPERATIONS.get(operation ?? '') ??
    KINDS.get(kind ?? '') ??
    wrapperByName(name);
  if (declared) return declared;
  if (attributes.has(OWN.event_type)) return 'other';
  // Older instrumentation names no operation, and a call that failed has no usage.
  if (textAt(attributes, USAGE) !== undefined) return 'model';
  if (textAt(attributes, KEYS.model) === undefined) return 'other';
  return failed || textAt(attributes, KEYS.provider) !== undefined ? 'model' : 'other';
}

function vercelRole(operation: string): Role | undefined {
  if (!operation.startsWith('ai.')) return undefined;
  if (/\.do(Generate|Stream)\b/.test(operation)) return 'model';
  if (/\.doEmbed\b/.test(operation)) return 'embedding';
  if (/^ai\.toolCall\b/.test(operation)) return 'tool';
  return /^ai\.((generate|stream)(Text|Object)|embed(Many)?)\b/.test(operation) ? 'agent' : undefined;
}

/** GenAI spans are named `<operation> <subject>`. */
function wrapperByName(name: string): Role | undefined {
  const space = name.indexOf(' ');
  const role = OPERATIONS.get(space === -1 ? name : name.slice(0, space));
  return role === 'agent' || role === 'tool' ? role : undefined;
}
