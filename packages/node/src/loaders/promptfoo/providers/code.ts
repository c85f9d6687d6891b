// Providers that are the user's own code, called as promptfoo calls them.

import { resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { amountOf, asText, fieldsOf, messageOf, textOf } from '@llm-gate/core/base';
import { type Completion, failed, failureOfDepth } from '@llm-gate/core/models';
import type { Watcher } from '../../../code/protocol.ts';
import type { Backend, Limits } from '../../../targets/backend.ts';
import { runCommand } from '../../../targets/code/command.ts';
import { failureOf } from '../../../targets/code/module.ts';
import { type Returned, type Runtime, ScriptError } from '../runtime.ts';
import type { Script } from '../script.ts';
import type { ProviderEntry, Question, QuestionRequest } from './provider.ts';

export const echo: Backend<QuestionRequest> = {
  complete: async ({ question: { prompt } }) => ({
    ...completionOf({ output: prompt, cost: 0, metadata: {} }),
    latency_ms: 0,
  }),
};

/** The command gets three more arguments: the prompt, and the options and the context as JSON. */
export function execBackend(
  runtime: Runtime,
  target: ProviderEntry,
  command: string[],
  limits: Limits,
): Backend<QuestionRequest> {
  const options = JSON.stringify(optionsOfTarget(runtime, target));
  return {
    complete: ({ question: { prompt, context }, signal }) =>
      runCommand(
        { command: [...command, prompt, options, JSON.stringify(context)], limits, signal },
        { folder: runtime.folder, env: { ...runtime.env, ...target.env } },
        (printed, said) => {
          const output = stripVTControlCharacters(printed.trim());
          return output === '' && said
            ? failed('application_error', `the command printed only an error${said}`)
            : completionOf({ output });
        },
      ),
  };
}

export async function scriptBackend(
  runtime: Runtime,
  target: ProviderEntry,
  script: Script,
  limits: Limits,
): Promise<Backend<QuestionRequest>> {
  const options = optionsOfTarget(runtime, target);
  const { pythonExecutable, workers, observe } = target.config;
  const python = { python: textOf(pythonExecutable), keepsState: workers === 1, observes: observe !== false };
  const isPython = script.language === 'python';
  if (isPython) await runtime.load(script, target.source, python);
  else {
    await runtime.provide({ script, options }).catch((error) => {
      throw runtime.loadError(script, error, target.source);
    });
  }
  const { timeoutMs } = limits;
  const call = (question: Question, signal?: AbortSignal, watcher?: Watcher): Promise<Returned> =>
    isPython
      ? runtime.run(script, [question.prompt, options, question.context], { ...python, signal, timeoutMs, watcher })
      : runtime.provide({ script, options, call: question }, { signal, timeoutMs, watcher });
  return {
    isObserved: python.observes,
    complete: ({ question, signal }, watcher) =>
      call(question, signal, watcher).then(
        ({ value, ms, retries }) => ({
          ...completionOf(value),
          retries,
          latency_ms: amountOf(fieldsOf(value).latencyMs) ?? ms,
        }),
        (error) => {
          const fault = error instanceof ScriptError ? error.fault : 'threw';
          return failureOf({ fault, error: messageOf(error) }, `${script.file}`, limits);
        },
      ),
  };
}

function optionsOfTarget({ folder }: Runtime, { id, label, config, env }: ProviderEntry): object {
  return { id, label, env, config: { ...config, basePath: resolve(folder) } };
}

/** Only these fields of a response are read, and an assertion is given all that it has. */
export function completionOf(returned: unknown): Completion {
  const response = fieldsOf(returned);
  const { output, error, cost, tokenUsage, model, metadata } = response;
  const { prompt, completion } = fieldsOf(tokenUsage);
  const spend = {
    cost_usd: amountOf(cost),
    usage: { input_tokens: amountOf(prompt), output_tokens: amountOf(completion) },
    model: textOf(model ?? fieldsOf(metadata).model)?.trim() || undefined,
  };
  const tooDeep = failureOfDepth(response);
  if (tooDeep) return { ...spend, ...tooDeep };
  if (error) return { ...spend, ...failed('application_error', messageOf(error)) };
  if (output === undefined || output === null)
    return { ...spend, ...failed('invalid_reply', 'the provider gave no "output". Return { output: … }.') };
  return { ...spend, text: asText(output), raw: { output, context: response }, finish: 'complete' };
}
