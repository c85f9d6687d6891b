// One call as promptfoo makes it: the prompt, the provider, and the transforms of its output.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Fields, Source } from '@llm-gate/core/base';
import {
  decoded,
  fieldsOf,
  GateError,
  getOrCreate,
  isGateError,
  itemsOf,
  messageOf,
  oneLine,
  truncate,
} from '@llm-gate/core/base';
import type { Target } from '@llm-gate/core/evals';
import type { ProviderReply, ProviderRequest } from '@llm-gate/core/models';
import { resultKey } from '@llm-gate/core/report';
import type { Connection } from '../../targets/connect.ts';
import type { ConnectOptions } from '../../targets/options.ts';
import type { CallContext } from './assertions/assertion.ts';
import { transformed } from './assertions/checks.ts';
import type { Job } from './cases.ts';
import type { Hooks } from './hooks.ts';
import type { Caller } from './providers/caller.ts';
import { openCaller } from './providers/caller.ts';
import { messagesOfPrompt } from './providers/chat.ts';
import type { ProviderEntry, ProviderResponse } from './providers/provider.ts';
import { MODEL_SETTINGS } from './providers/vendor-settings.ts';
import { fillTestPrompt, resolveVars, writePrompt } from './questions.ts';
import type { Reader } from './reading/reader.ts';
import type { Test } from './reading/tests.ts';
import { nameOfScript } from './script.ts';
import { asText } from './templates.ts';

export async function connectTarget(
  reader: Reader,
  hooks: Hooks,
  target: ProviderEntry,
  all: Job[],
  access: ConnectOptions,
): Promise<Connection & Pick<Target, 'onAttempt'>> {
  const { runtime } = reader;
  const jobs = new Map(all.filter(({ models }) => models.includes(target.name)).map((job) => [resultKey(job), job]));
  const provider = { id: target.id, label: target.label };
  const callers = new Map<ProviderEntry, Map<string, Promise<Caller>>>();
  const callerOf = ({ provider: own = target, options }: Test, config: Fields): Promise<Caller> => {
    const settings = Object.fromEntries(
      Object.entries({ ...config, ...options }).filter(
        ([key]) => own.route.kind === 'vendor' && MODEL_SETTINGS.includes(key),
      ),
    );
    return getOrCreate(
      getOrCreate(callers, own, () => new Map()),
      JSON.stringify(settings),
      () => openCaller(runtime, own, settings, access),
    );
  };
  const close = async (): Promise<void> => {
    const opened = await Promise.allSettled([...callers.values()].flatMap((some) => [...some.values()]));
    for (const caller of opened) if (caller.status === 'fulfilled') await caller.value.close();
  };

  const turns = new Map<string, Promise<ProviderReply>>();
  /** A turn is played once for each repeat, whether its own case asks for it or a later one, as in another shard. */
  const turnOf = (job: Job, request: ProviderRequest): Promise<ProviderReply> =>
    getOrCreate(turns, resultKey(job) + request.repeat, () => answer(job, request));

  const historyOf = async ({ previous }: Job, request: ProviderRequest): Promise<Fields[]> => {
    const earlier: Job[] = [];
    for (let job = previous; job; job = job.previous) if (job.models.includes(target.name)) earlier.unshift(job);
    const history: Fields[] = [];
    for (const job of earlier) {
      const { data, error } = await turnOf(job, request);
      if (!data) throw new Error(`an earlier turn of its conversation failed: ${error}`);
      const { prompt = '', metadata, originalOutput: output } = data as CallContext;
      const asked = decoded(prompt);
      history.push({
        prompt: asked,
        input: itemsOf(asked).at(-1)?.content ?? asked,
        output,
        metadata,
      });
    }
    return history;
  };

  const questionOf = async (
    job: Job,
    request: ProviderRequest,
  ): Promise<{ text: string; vars: Fields; config: Fields }> => {
    const { test, prompt } = job;
    const { template, config } = prompt;
    const given = job.vars ?? (hooks.has('beforeEach') ? await hooks.beforeEach(viewOf(test, test.vars)) : test.vars);
    const vars = job.vars ?? (await resolveVars(reader, given, { prompt: template ?? '', provider }));
    if (template === undefined) return { vars, ...(await writePrompt(runtime, prompt, vars, provider)) };
    if (job.text !== undefined) return { vars, config, text: job.text };
    const scope = { _conversation: await historyOf(job, request), ...vars };
    return { vars, config, text: (await fillTestPrompt(runtime, template, scope, test.options)).text };
  };

  const answer = async (job: Job, request: ProviderRequest): Promise<ProviderReply> => {
    const { test, prompt } = job;
    let reply: ProviderReply = {
      observation: { labels: {}, status: 'success', cost_usd: 0, latency_ms: 0 },
      data: { output: test.providerOutput },
    };
    try {
      const { text, vars, config } = await questionOf(job, request);
      const view = viewOf(test, vars);
      const written = { raw: prompt.template ?? text, label: prompt.label, config: { ...config, ...test.options } };
      if (test.providerOutput === undefined) {
        if (job.text === undefined && (test.provider ?? target).route.kind === 'vendor')
          checkMessages(text, prompt.source);
        const context = { vars, prompt: written, test: view, repeatIndex: request.repeat };
        reply = await (await callerOf(test, config)).call({ prompt: text, context }, { ...request, caseId: job.id });
        if (target.delay && !reply.replayed) await sleep(target.delay);
      }
      const shown = job.text === undefined ? runtime.redact(text) : undefined;
      if (reply.observation.status === 'error')
        return { ...reply, data: undefined, observation: { ...reply.observation, prompt: shown } };
      const response: ProviderResponse = fieldsOf(reply.data);
      let { output } = response;
      for (const script of [target.transform, test.transform]) {
        if (script)
          output = await transformed(runtime, script, output, { vars, prompt: written, metadata: response.metadata });
      }
      const data: CallContext = {
        prompt: text,
        vars,
        test: view,
        provider: { ...provider, config: target.config },
        providerResponse: { ...response, output },
        originalOutput: response.output,
        metadata: response.metadata,
      };
      return {
        ...reply,
        data,
        observation: { ...reply.observation, prompt: shown, response: runtime.redact(asText(output)) },
      };
    } catch (error) {
      if (isGateError(error) && !error.source) throw error;
      const { latency_ms: _latency, response: _response, ...spent } = reply.observation;
      return {
        observation: { ...spent, status: 'error', error_type: 'application_error' },
        error: truncate(oneLine(runtime.redact(messageOf(error))), 500),
      };
    }
  };

  const jobOf = (id = '', variant?: string): Job => {
    const job = jobs.get(resultKey({ id, variant }));
    if (!job) throw new Error(`${target.name} has no case ${id}`);
    return job;
  };

  try {
    const loaded = new Set<string>();
    let price: Caller['price'];
    for (const { test, prompt } of jobs.values()) {
      const caller = test.providerOutput === undefined ? await callerOf(test, prompt.config) : undefined;
      if (!test.provider) price ??= caller?.price;
      for (const [script, source] of [
        [target.transform, target.source],
        [test.transform, test.source],
        [prompt.script, prompt.source],
      ] as const) {
        if (!script || loaded.has(nameOfScript(script))) continue;
        loaded.add(nameOfScript(script));
        await runtime.load(script, source);
      }
    }
    const followed = new Set([...jobs.values()].flatMap((job) => (job.previous ? [job, job.previous] : [])));
    return {
      price,
      close,
      call(request) {
        const job = jobOf(request.caseId, request.variant);
        return followed.has(job) ? turnOf(job, request) : answer(job, request);
      },
      async onAttempt({ id, variant }, attempt) {
        if (!hooks.has('afterEach') && !hooks.has('afterAll')) return;
        const { test } = jobOf(id, variant);
        const { vars = test.vars, providerResponse: response, prompt: raw } = fieldsOf(attempt.reply.data);
        const { quality: score = 0, latency_ms: latencyMs, cost_usd: cost } = attempt.observation;
        const testCase = viewOf(test, fieldsOf(vars));
        await hooks.afterEach(testCase, {
          success: attempt.status === 'passed',
          score,
          error: attempt.reply.error,
          response,
          vars,
          provider,
          prompt: { raw },
          testCase,
          latencyMs,
          cost,
          namedScores: {},
          metadata: test.metadata,
        });
      },
    };
  } catch (error) {
    await close();
    throw error;
  }
}

/** A prompt that only a call could fill in was not checked with the config. */
function checkMessages(prompt: string, source: Source): void {
  try {
    messagesOfPrompt(prompt);
  } catch (error) {
    throw new GateError(messageOf(error), source);
  }
}

/** The test as the user's code knows it. */
function viewOf({ written, description, assert, threshold, options, metadata }: Test, vars: Fields): Fields {
  return { ...written, description, vars, assert, threshold, options, metadata };
}
