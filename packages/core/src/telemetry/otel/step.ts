import { digestOf } from '../../base/digest.ts';
import { OWN } from '../../measure/fields/own-attributes.ts';
import { type Attributes, numberAt, textAt } from './attributes.ts';
import { KEYS } from './conventions.ts';
import { isModelCall, type OtelSpan, type StepDetail } from './span.ts';
import { firstAttribute, readInput, readResponse } from './text.ts';

const TOOL_OUTPUT = ['gen_ai.tool.call.result', 'ai.toolCall.result', 'output.value', 'traceloop.entity.output'];

/** What a TraceCard needs of a span beyond what a gate on calls does. */
export function readStep(span: OtelSpan, attributes: Attributes, order: number, withContent: boolean): StepDetail {
  const isAction = span.role === 'tool' || span.role === 'retrieval';
  const input = isModelCall(span)
    ? readInput(attributes)
    : isAction
      ? firstAttribute(attributes, KEYS.tool_input)
      : undefined;
  const toolName = (): string => textAt(attributes, KEYS.tool) ?? span.name.replace(/^execute_tool /, '');
  return {
    order,
    input: digestOf(input),
    content: withContent
      ? { input, output: isAction ? firstAttribute(attributes, TOOL_OUTPUT) : readResponse(attributes) }
      : undefined,
    event_type: textAt(attributes, [OWN.event_type]),
    name: textAt(attributes, [OWN.step_name]) ?? (span.role === 'tool' ? toolName() : undefined),
    retry_count: numberAt(attributes, [OWN.retry_count], 'count'),
    cache_hit: textAt(attributes, [OWN.cache_hit, 'cache.hit', 'cache_hit'])?.toLowerCase() === 'true' || undefined,
    repeat_key: textAt(attributes, [OWN.repeat_key]),
    task_id: textAt(attributes, [OWN.task_id]),
    outcome: textAt(attributes, [OWN.outcome]),
  };
}
