import { OWN } from '../../measure/fields/own-attributes.ts';
import type { Values } from './request.ts';

/** A model as a report names it. */
export interface NamedModel {
  model?: string;
  provider?: string;
  /** The name that the API knows, where `model` is a suite's own id. */
  apiModel?: string;
}

/** The conventions' names for providers that go by others here, or in telemetry. */
const PROVIDER_NAMES = new Map([
  ['gemini', 'gcp.gemini'],
  ['google', 'gcp.gen_ai'],
  ['vertex', 'gcp.vertex_ai'],
  ['vertex_ai', 'gcp.vertex_ai'],
  ['azure', 'azure.ai.openai'],
  ['bedrock', 'aws.bedrock'],
  ['amazon-bedrock', 'aws.bedrock'],
  ['mistral', 'mistral_ai'],
  ['xai', 'x_ai'],
]);

/** The provider is required, so where none was recorded, the maker of a well-known model stands in. */
const MAKERS: [RegExp, string][] = [
  [/^(gpt-(?!oss)|chatgpt-|o\d|text-embedding-(3|ada))/, 'openai'],
  [/^claude-/, 'anthropic'],
  [/^gemini-/, 'gcp.gen_ai'],
];

export function providerNameOf({ provider, model = '', apiModel = model }: NamedModel): string {
  if (provider !== undefined) return PROVIDER_NAMES.get(provider) ?? provider;
  return MAKERS.find(([pattern]) => pattern.test(apiModel))?.[1] ?? 'unknown';
}

/** Where the report's own names differ from the conventions', they are kept too, so that the file reads back the same. */
export function modelAttributes(named: NamedModel): Values {
  const { model, provider, apiModel = model } = named;
  const providerName = providerNameOf(named);
  return {
    'gen_ai.provider.name': providerName,
    'gen_ai.request.model': apiModel,
    [OWN.model]: model === apiModel ? undefined : model,
    [OWN.provider]: provider === providerName ? undefined : provider,
  };
}
