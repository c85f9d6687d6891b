import { digestOf } from '../../base/digest.ts';
import { OWN } from '../../measure/fields/own-attributes.ts';
import { type Attributes, numberAt, textAt } from './attributes.ts';
import { KEYS } from './conventions.ts';
import { isSummary } from './roles.ts';
import { isModelCall, type OtelSpan, type StepDetail } from './span.ts';
import { firstAttribute, readInput, readResponse } from './text.ts';
import {
  digestOfArguments,
  looksLikeToolCall,
  readAskedCalls,
  readSentResults,
  readToolCall,
  toolNameOf,
} from './tools.ts';

/** What a TraceCard needs of a span beyond what a gate on calls does. */
export function readStep(span: OtelSpan, attributes: Attributes, order: number, withContent: boolean): StepDetail {
  const { name, ...detail } = readByRole(span, attributes, withContent);
  return {
    order,
    ...detail,
    event_type: textAt(attributes, [OWN.event_type]),
    name: textAt(attributes, [OWN.step_name]) ?? name,
    retry_count: numberAt(attributes, [OWN.retry_count], 'count'),
    cache_hit: textAt(attributes, [OWN.cache_hit, 'cache.hit', 'cache_hit'])?.toLowerCase() === 'true' || undefined,
    repeat_key: textAt(attributes, [OWN.repeat_key]),
    task_id: textAt(attributes, [OWN.task_id]),
    outcome: textAt(attributes, [OWN.outcome]),
  };
}

function readByRole(span: OtelSpan, attributes: Attributes, withContent: boolean): Omit<StepDetail, 'order'> {
  if (span.role === 'tool') {
    const { input, arguments: given, result } = readToolCall(attributes);
    const name = toolNameOf(span.name, attributes);
    return {
      name,
      is_unread: name === undefined || undefined,
      call_id: textAt(attributes, KEYS.tool_call_id),
      input: digestOfArguments(given ?? input),
      content: withContent ? { input: given, output: result } : undefined,
    };
  }
  if (span.role === 'retrieval') {
    const [input, output] = [KEYS.tool_input, KEYS.tool_output].map((keys) => firstAttribute(attributes, keys));
    return { input: digestOf(input), content: withContent ? { input, output } : undefined };
  }
  const isCall = isModelCall(span) || span.totals !== undefined;
  const input = isCall ? readInput(attributes) : undefined;
  const asks = span.role === 'model' || span.totals !== undefined;
  return {
    input: digestOf(input),
    content: withContent ? { input, output: readResponse(attributes) } : undefined,
    is_unread: (!isModelCall(span) && !isSummary(span.name, attributes) && looksLikeToolCall(attributes)) || undefined,
    asked: asks ? readAskedCalls(attributes, withContent) : undefined,
    results: asks && withContent ? readSentResults(attributes) : undefined,
  };
}
