// `anthropic:claude-agent-sdk`, which runs the package that the user has installed.

import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { amountOf, type Fields, fieldsOf, GateError, itemsOf, messageOf, textOf } from '@llm-gate/core/base';
import type { Completion, Environment } from '@llm-gate/core/models';
import type { Backend, Limits } from '../../../targets/backend.ts';
import { failureOf } from '../../../targets/code/module.ts';
import { type Runtime, ScriptError } from '../runtime.ts';
import { agentOptions } from './agent-options.ts';
import { completionOf } from './code.ts';
import type { ProviderEntry, QuestionRequest } from './provider.ts';

const SDK = '@anthropic-ai/claude-agent-sdk';
/** Any of these signs the agent in. */
const SIGN_INS = ['ANTHROPIC_API_KEY', 'CLAUDE_CODE_OAUTH_TOKEN', 'CLAUDE_CODE_USE_BEDROCK', 'CLAUDE_CODE_USE_VERTEX'];

export const SDK_IS_ABSENT = `This provider needs the package ${SDK}. Install it in your project.`;

/** The SDK's file, as the config's folder or the working directory would import it. */
export function findSdk({ folder }: Runtime): string | undefined {
  try {
    return createRequire(resolve(folder, 'config.js')).resolve(SDK, { paths: [resolve(folder), resolve()] });
  } catch {
    return undefined;
  }
}

export async function agentBackend(
  runtime: Runtime,
  { config, env: own, source }: ProviderEntry,
  limits: Limits,
): Promise<Backend<QuestionRequest>> {
  const file = findSdk(runtime);
  if (!file) throw new GateError(SDK_IS_ABSENT.replace('This', 'this'), source);
  const written = {
    ...fieldsOf(config.env),
    ...own,
    ...(textOf(config.apiKey) && { ANTHROPIC_API_KEY: config.apiKey }),
  };
  const env: Environment = Object.fromEntries(Object.entries(written).map(([name, value]) => [name, String(value)]));
  if (config.apiKeyRequired !== false && !SIGN_INS.some((name) => env[name] ?? runtime.env[name]))
    throw new GateError(
      'this provider needs a key, but ANTHROPIC_API_KEY is empty or not set. Set it, or set "apiKeyRequired: false".',
      source,
    );
  await runtime.askAgent(file).catch((error) => {
    throw new GateError(`${SDK} did not load: ${runtime.redact(messageOf(error))}`, source);
  });
  return {
    complete({ question: { prompt, context }, signal }) {
      const options = {
        ...agentOptions({ ...config, ...fieldsOf(fieldsOf(context.prompt).config) }, runtime),
        env,
      };
      return runtime.askAgent(file, { prompt, options, timeoutMs: limits.timeoutMs }, signal).then(
        ({ value, ms, retries }) => ({ ...completionOfMessages(itemsOf(value)), latency_ms: ms, retries }),
        (error) =>
          failureOf(
            { fault: error instanceof ScriptError ? error.fault : 'threw', error: messageOf(error) },
            SDK,
            limits,
          ),
      );
    },
  };
}

function completionOfMessages(messages: Fields[]): Completion {
  const results = messages.filter(({ type }) => type === 'result');
  // A task in the background may end after the agent has answered.
  const last = results.findLast(({ origin }) => fieldsOf(origin).kind !== 'task-notification') ?? results.at(-1);
  if (!last) return completionOf({ error: 'the agent ended without a result.' });
  const { subtype, is_error, result, errors, structured_output: structuredOutput, modelUsage } = last;
  const tokens = (...keys: string[]): number =>
    itemsOf(Object.values(fieldsOf(modelUsage)))
      .flatMap((usage) => keys.map((key) => amountOf(usage[key]) ?? 0))
      .reduce((sum, count) => sum + count, 0);
  const prompt = tokens('inputTokens', 'cacheReadInputTokens', 'cacheCreationInputTokens');
  const toolCalls = toolCallsIn(messages);
  const completion = completionOf({
    output: structuredOutput ?? result,
    // A rejected key is a "success" too, whose result is the error's text.
    error: (subtype !== 'success' || is_error) && `the agent failed: ${result ?? [errors ?? subtype].flat().join(' ')}`,
    cost: last.total_cost_usd,
    tokenUsage: { prompt, completion: tokens('outputTokens'), total: prompt + tokens('outputTokens') },
    raw: JSON.stringify(last),
    sessionId: last.session_id,
    metadata: {
      toolCalls,
      skillCalls: toolCalls
        .filter(({ name }) => name === 'Skill')
        .map(({ input, is_error }) => ({ name: fieldsOf(input).skill, input, is_error, source: 'tool' })),
      numTurns: last.num_turns,
      durationMs: last.duration_ms,
      permissionDenials: last.permission_denials,
      modelUsage,
      structuredOutput,
    },
  });
  return { ...completion, toolCalls: toolCalls.map(({ name, input }) => ({ name: String(name), arguments: input })) };
}

/** As promptfoo gives them to an assertion. */
function toolCallsIn(messages: Fields[]): Fields[] {
  const blocks = messages.flatMap(({ message, parent_tool_use_id: parentToolUseId }) =>
    itemsOf(fieldsOf(message).content).map((block): Fields => ({ ...block, parentToolUseId })),
  );
  const results = new Map(blocks.map((block) => [block.tool_use_id, block]));
  return blocks
    .filter(({ type }) => type === 'tool_use')
    .map(({ id, name, input, parentToolUseId }) => {
      const { content: output, is_error = false } = results.get(id) ?? {};
      return { id, name, input, output, is_error, parentToolUseId };
    });
}
