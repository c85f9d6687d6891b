import { OWN } from '../../measure/fields/own-attributes.ts';
import type { Observation } from '../../measure/observation.ts';
import type { CaseResult } from '../../report/case-result.ts';
import { errorAttributes, measuredAttributes, prefixed } from './call-attributes.ts';
import { modelAttributes } from './model-attributes.ts';
import type { Draft, DraftTrace, Values } from './request.ts';

/** One trace for each call. The scores and the text are the case's, so only its first call carries them. */
export function tracesOfCase(result: CaseResult, start: number, withText: boolean): DraftTrace[] {
  return result.observations.map((call, repeat) => {
    const span = spanOf(result, call);
    if (repeat === 0) span.events = evaluationsOf(result, withText);
    if (repeat === 0 && withText) Object.assign(span.attributes, messagesOf(result));
    if (withText) span.message = result.error;
    return { start: call.timestamp ?? start, spans: [span] };
  });
}

function spanOf(result: CaseResult, call: Observation): Draft {
  const { route, model = result.model, provider, ...labels } = call.labels;
  const failed = call.status === 'error';
  return {
    name: `chat ${result.api_model ?? model}`,
    client: true,
    offset: 0,
    duration: call.latency_ms ?? 0,
    failed,
    attributes: {
      'gen_ai.operation.name': 'chat',
      ...modelAttributes({ model, provider, apiModel: result.api_model }),
      'gen_ai.response.model': result.served_by,
      // The served model would otherwise take the place of the suite's id when the file is read back.
      ...(result.served_by !== undefined && { [OWN.model]: model }),
      'gen_ai.response.finish_reasons': finishReasonsOf(result, call),
      'gen_ai.usage.cache_read.input_tokens': call.cached_tokens,
      'gen_ai.usage.cache_creation.input_tokens': call.cache_write_tokens,
      'gen_ai.response.time_to_first_chunk': call.ttft_ms === undefined ? undefined : call.ttft_ms / 1000,
      ...measuredAttributes(call),
      ...errorAttributes(failed, call.error_type),
      [OWN.route]: route,
      [OWN.case_id]: call.case_id ?? result.id,
      [OWN.case_status]: result.status,
      [OWN.quality]: call.quality,
      ...prefixed(OWN.label_prefix, labels),
      ...prefixed(OWN.measure_prefix, call.measures),
    },
  };
}

const FINISH_REASONS = { complete: 'stop', truncated: 'length', refused: 'content_filter', 'tool-call': 'tool_call' };

function finishReasonsOf(
  { finish, observations }: CaseResult,
  { status, error_type }: Observation,
): string[] | undefined {
  if (error_type === 'refused' || error_type === 'truncated') return [FINISH_REASONS[error_type]];
  if (status === 'error') return ['error'];
  // A result keeps the ending of only one of its repeats, and a saved answer has none.
  return observations.length === 1 && status === 'success' ? [FINISH_REASONS[finish ?? 'complete']] : undefined;
}

function evaluationsOf({ scores, reasons = {} }: CaseResult, withText: boolean): Draft['events'] {
  const explanations = new Map(withText ? Object.entries(reasons) : []);
  return Object.entries(scores).map(([name, score]) => ({
    name: 'gen_ai.evaluation.result',
    attributes: {
      'gen_ai.evaluation.name': name,
      'gen_ai.evaluation.score.value': score,
      'gen_ai.evaluation.explanation': explanations.get(name),
      ...errorAttributes(score === null, 'unscored'),
    },
  }));
}

function messagesOf({ prompt, response }: CaseResult): Values {
  const messages = (content: string | undefined, fields: object): string | undefined =>
    content === undefined ? undefined : JSON.stringify([{ ...fields, parts: [{ type: 'text', content }] }]);
  return {
    'gen_ai.input.messages': messages(prompt, { role: 'user' }),
    'gen_ai.output.messages': messages(response, { role: 'assistant' }),
  };
}
