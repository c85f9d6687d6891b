// A provider as a target. A call is made as promptfoo makes it: the prompt, the provider, and the transforms of its output.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Fields, Source } from '@llm-gate/core/base';
import { asText, GateError, getOrCreate, isGateError, messageOf, oneLine, truncate } from '@llm-gate/core/base';
import { checkModel, type ProviderReply, type ProviderRequest } from '@llm-gate/core/models';
import type { ComposedTarget, Connector, OpenTarget } from '../../targets/spec.ts';
import { transformed } from './assertions/subject.ts';
import type { Job } from './cases.ts';
import { Conversations } from './conversations.ts';
import type { Extensions } from './hooks.ts';
import { messagesOfPrompt } from './providers/chat.ts';
import { modelOf, type OpenProvider, openProvider } from './providers/open.ts';
import type { ProviderEntry } from './providers/provider.ts';
import { MODEL_SETTINGS } from './providers/vendor-settings.ts';
import { fillTestPrompt, resolveVars, writePrompt } from './questions.ts';
import type { Reader } from './reading/reader.ts';
import { type Test, viewOf } from './reading/tests.ts';
import { nameOfScript } from './script.ts';

export function targetOf(reader: Reader, hooks: Extensions, entry: ProviderEntry, all: Job[]): ComposedTarget {
  const { runtime } = reader;
  const { name: id, route, unset } = entry;
  const { config, env } = modelOf(runtime, entry);
  // An address that the environment has yet to give is checked when the run connects.
  if (route.kind === 'vendor' && unset.length === 0 && (config.provider !== 'azure' || config.base_url))
    checkModel(config);
  const jobs = all.filter(({ models }) => models.includes(id));
  const called = new Set([entry, ...jobs.flatMap(({ test }) => test.provider ?? [])]);
  return {
    kind: 'composed',
    id,
    labels: { model: id, provider: route.kind === 'echo' ? 'echo' : config.provider },
    config,
    env,
    identity: runtime.redact(JSON.stringify([...called].map((one) => [one.id, one.config, one.env]))),
    open: (connector) => open(reader, hooks, entry, jobs, connector),
  };
}

async function open(
  reader: Reader,
  hooks: Extensions,
  target: ProviderEntry,
  jobs: Job[],
  connector: Connector,
): Promise<OpenTarget> {
  const { runtime } = reader;
  const provider = { id: target.id, label: target.label };
  const opened = new Map<ProviderEntry, Map<string, Promise<OpenProvider>>>();
  const providerOf = ({ provider: own = target, options }: Test, config: Fields): Promise<OpenProvider> => {
    const settings = Object.fromEntries(
      Object.entries({ ...config, ...options }).filter(
        ([key]) => own.route.kind === 'vendor' && MODEL_SETTINGS.includes(key),
      ),
    );
    return getOrCreate(
      getOrCreate(opened, own, () => new Map()),
      JSON.stringify(settings),
      () => openProvider(runtime, own, settings, connector),
    );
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
    const scope = { _conversation: await conversations.historyOf(job, request), ...vars };
    return { vars, config, text: (await fillTestPrompt(runtime, template, scope, test.options)).text };
  };

  const answer = async (job: Job, request: ProviderRequest): Promise<ProviderReply> => {
    const { test, prompt } = job;
    let reply: ProviderReply = {
      observation: { labels: {}, status: 'success', cost_usd: 0, latency_ms: 0 },
      raw: { output: test.providerOutput, context: { output: test.providerOutput } },
    };
    try {
      const { text, vars, config } = await questionOf(job, request);
      const view = viewOf(test, vars);
      const written = { raw: prompt.template ?? text, label: prompt.label, config: { ...config, ...test.options } };
      if (test.providerOutput === undefined) {
        if (job.text === undefined && (test.provider ?? target).route.kind === 'vendor')
          checkMessages(text, prompt.source);
        const context = { vars, prompt: written, test: view, repeatIndex: request.repeat };
        reply = await (await providerOf(test, config)).ask({ prompt: text, context }, { ...request, caseId: job.id });
        if (target.delay && !reply.replayed) await sleep(target.delay);
      }
      const shown = job.text === undefined ? runtime.redact(text) : undefined;
      if (reply.observation.status === 'error')
        return { ...reply, raw: undefined, observation: { ...reply.observation, prompt: shown } };
      const response = reply.raw?.context ?? {};
      let { output } = response;
      for (const script of [target.transform, test.transform]) {
        if (script)
          output = await transformed(runtime, script, output, { vars, prompt: written, metadata: response.metadata });
      }
      const context = {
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
        raw: { output, context },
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

  const conversations = new Conversations(jobs, answer);

  const loaded = new Set<string>();
  let price: OpenProvider['price'];
  for (const { test, prompt } of jobs) {
    const own = test.providerOutput === undefined ? await providerOf(test, prompt.config) : undefined;
    if (!test.provider) price ??= own?.price;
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
  return { price, call: (request) => conversations.call(request), earlierTurns: () => conversations.unasked() };
}

/** A prompt that only a call could fill in was not checked with the config. */
function checkMessages(prompt: string, source: Source): void {
  try {
    messagesOfPrompt(prompt);
  } catch (error) {
    throw new GateError(messageOf(error), source);
  }
}
