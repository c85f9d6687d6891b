// MLflow's spans are OpenTelemetry's, with every attribute as JSON text and under a name of MLflow's own.

import { type Fields, fieldsOf, isRecord, itemsOf } from '../../base/fields.ts';
import { at } from '../../base/values/values.ts';
import { OWN } from '../../measure/fields/own-attributes.ts';
import { readUsage, usageOfReply } from '../../measure/usage/usage.ts';
import { type Attributes, readAttributes } from './attributes.ts';
import { addMissing } from './frameworks.ts';

const TYPE = 'mlflow.spanType';
const MARKS = [TYPE, 'mlflow.traceRequestId'];

/** In OpenInference's words. Any other type, and a span with none, is a step of the application. */
const KINDS: Record<string, string> = {
  CHAT_MODEL: 'llm',
  LLM: 'llm',
  EMBEDDING: 'embedding',
  TOOL: 'tool',
  RETRIEVER: 'retriever',
};

const OF_THE_TRACE = { 'mlflow.trace.session': 'session.id', 'mlflow.trace.user': 'user.id' };

/** Gives an MLflow span's attributes the names that the conventions have for them. */
export function translateMlflow(attributes: Attributes, name: string, isRoot: boolean): void {
  if (!attributes.hasAny(MARKS)) return;
  for (const [place, value] of attributes.values.entries()) attributes.values[place] = parsed(value);
  const kind = at(KINDS, String(attributes.get(TYPE))) ?? 'chain';
  const [inputs, outputs] = [attributes.get('mlflow.spanInputs'), attributes.get('mlflow.spanOutputs')];
  const usage = attributes.get('mlflow.chat.tokenUsage');
  const isCall = kind === 'llm' || kind === 'embedding';
  const counts = isCall ? (usageOfReply(outputs) ?? countsIn(usage)) : undefined;
  const translated = {
    'openinference.span.kind': kind,
    [OWN.route]: isRoot ? name : undefined,
    'llm.model_name': isCall
      ? (attributes.get('mlflow.llm.model') ?? at(outputs, 'model') ?? at(inputs, 'model'))
      : undefined,
    'llm.provider': attributes.get('mlflow.llm.provider'),
    'llm.token_count.prompt': counts?.input_tokens,
    'llm.token_count.completion': counts?.output_tokens,
    'llm.token_count.prompt_details.cache_read': counts?.cached_tokens,
    'llm.token_count.prompt_details.cache_write': counts?.cache_write_tokens,
    'llm.cost.total': at(attributes.get('mlflow.llm.cost'), 'total_cost'),
    'input.value': inputs,
    'output.value': isRecord(outputs) ? JSON.stringify(outputs) : outputs,
    'gen_ai.retrieval.documents':
      kind === 'retriever' ? itemsOf(outputs).map((one) => one.page_content ?? one) : undefined,
  };
  addMissing(attributes, translated);
}

/** A trace's tags and metadata, which stand where other formats have a resource. */
export function mlflowResource(info: Fields): Attributes | undefined {
  const metadata = info.trace_metadata ?? info.request_metadata;
  if (!isRecord(metadata)) return undefined;
  const resource = readAttributes({ ...metadata, ...fieldsOf(info.tags) });
  for (const [key, usual] of Object.entries(OF_THE_TRACE)) resource.set(usual, metadata[key]);
  return resource;
}

function parsed(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** MLflow counts the cache within the input, under Anthropic's names. */
function countsIn(usage: unknown): ReturnType<typeof usageOfReply> {
  const { input_tokens, output_tokens, ...cache } = fieldsOf(usage);
  return readUsage({ ...cache, prompt_tokens: input_tokens, completion_tokens: output_tokens });
}
