// `bedrock:` and `vertex:`, which sign in and have a region where other vendors take a key and an address.
import { type Fields, fieldsOf, isRecord, itemsOf, textOf } from '@llm-gate/core/base';
import type { Environment, ModelConfig } from '@llm-gate/core/models';
import type { VendorRoute } from './provider.ts';

const AWS_CREDENTIALS = {
  accessKeyId: 'AWS_ACCESS_KEY_ID',
  secretAccessKey: 'AWS_SECRET_ACCESS_KEY',
  sessionToken: 'AWS_SESSION_TOKEN',
};
/** Each family of models has its own place for its sampling. */
const NESTED = ['interfaceConfig', 'inferenceConfig', 'textGenerationConfig'];
const LIMITS = ['max_tokens', 'maxTokens', 'max_new_tokens', 'max_gen_len', 'maxTokenCount', 'max_completion_tokens'];
/** Converse hands these to the model as they are. */
const MODELS_OWN = ['top_k', 'thinking', 'reasoningConfig', 'reasoning_effort'];

export const BEDROCK_SETTINGS = [
  ...Object.keys(AWS_CREDENTIALS),
  ...NESTED,
  ...LIMITS,
  ...MODELS_OWN,
  'region',
  'endpoint',
  'topP',
  'stopSequences',
  'stop_sequences',
  'tools',
  'tool_choice',
  'toolChoice',
  'toolConfig',
  'guardrailIdentifier',
  'guardrailVersion',
  'additionalModelRequestFields',
  // Converse needs neither to know a model's format.
  'anthropic_version',
  'inferenceModelType',
];

export const VERTEX_SETTINGS = ['projectId', 'region', 'keyFilename', 'anthropicVersion', 'anthropic_version'];

/** Where a cloud's model is, and the variables with which it signs in. */
export function placeOf(
  { vendor }: VendorRoute,
  config: Fields,
  env: Environment,
): { location: Pick<ModelConfig, 'region' | 'project'>; signIn?: Environment } {
  const first = (key: string, ...variables: string[]): string | undefined =>
    [textOf(config[key]), ...variables.map((name) => env[name])].find(
      (value) => value?.trim() && !value.includes('{{'),
    );
  if (vendor === 'vertex') {
    const region = first('region', 'VERTEX_REGION', 'GOOGLE_CLOUD_LOCATION');
    const GOOGLE_APPLICATION_CREDENTIALS = first('keyFilename', 'GOOGLE_APPLICATION_CREDENTIALS');
    const project = first('projectId', 'VERTEX_PROJECT_ID', 'GOOGLE_PROJECT_ID');
    return { location: { region, project }, signIn: { GOOGLE_APPLICATION_CREDENTIALS } };
  }
  if (vendor !== 'bedrock') return { location: {} };
  const location = { region: first('region', 'AWS_BEDROCK_REGION') ?? 'us-east-1' };
  if (!first('accessKeyId')) return { location };
  // The config's own credentials must not be mixed with those of the run.
  const own = Object.entries(AWS_CREDENTIALS).map(([key, name]) => [name, first(key)]);
  return { location, signIn: { AWS_BEARER_TOKEN_BEDROCK: undefined, ...Object.fromEntries(own) } };
}

/** The settings of any family of models on Bedrock, under the common names and in the form of Converse. */
export function forConverse(written: Fields): Fields {
  const all: Fields = Object.assign({}, written, ...NESTED.map((key) => fieldsOf(written[key])));
  const { guardrailIdentifier: guardrail, guardrailVersion = 'DRAFT' } = all;
  const { tools = all.tools, toolChoice = all.toolChoice ?? all.tool_choice } = fieldsOf(all.toolConfig);
  const own = {
    ...Object.fromEntries(MODELS_OWN.filter((key) => all[key] !== undefined).map((key) => [key, all[key]])),
    ...fieldsOf(all.additionalModelRequestFields),
  };
  const offersTools = itemsOf(tools).length > 0 && (fieldsOf(toolChoice).type ?? toolChoice) !== 'none';
  return {
    ...all,
    max_tokens: LIMITS.map((key) => all[key]).find((limit) => limit !== undefined),
    extra_body: {
      ...(Object.keys(own).length > 0 && { additionalModelRequestFields: own }),
      ...(offersTools && { toolConfig: { tools: itemsOf(tools).map(toolSpecOf), toolChoice: choiceOf(toolChoice) } }),
      ...(guardrail !== undefined && {
        guardrailConfig: { guardrailIdentifier: String(guardrail), guardrailVersion: String(guardrailVersion) },
      }),
    },
  };
}

/** A tool may be in the form of Converse, OpenAI or Anthropic. */
function toolSpecOf(tool: Fields): Fields {
  if (tool.toolSpec) return tool;
  const {
    name,
    description,
    parameters = { type: 'object' },
    input_schema = parameters,
  } = fieldsOf(tool.function ?? tool);
  return { toolSpec: { name, description, inputSchema: { json: input_schema } } };
}

function choiceOf(choice: unknown): unknown {
  const { type = choice, name = fieldsOf(fieldsOf(choice).function).name } = fieldsOf(choice);
  if (name !== undefined) return { tool: { name } };
  if (type === undefined || isRecord(type)) return choice;
  return type === 'auto' ? { auto: {} } : { any: {} };
}
