// A provider as a target. A call is made as promptfoo makes it: the prompt, the provider, and the transforms of its output.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Fields, Source } from '@llm-gate/core/base';
import { asText, GateError, getOrCreate, isGateError, messageOf, oneLine, truncate } from '@llm-gate/core/base';
import type { ProviderReply, ProviderRequest } from '@llm-gate/core/models';
import type { ComposedTarget, Connector, OpenTarget } from '../../targets/spec.ts';
import type { Assertion } from './assertions/assertion.ts';
import { assertionType } from './assertions/table.ts';
import { transformed } from './assertions/transform.ts';
import type { Calls, Play } from './calls.ts';
import type { Job, Turn } from './cases.ts';
import type { Extensions } from './hooks.ts';
import { messagesOfPrompt } from './providers/chat.ts';
import { callsServer, checkProvider, modelOf, type OpenProvider, openProvider } from './providers/open.ts';
import type { ProviderEntry } from './providers/provider.ts';
import { MODEL_SETTINGS } from './providers/vendor-settings.ts';
import { fillTestPrompt, resolveVars, writePrompt } from './questions.ts';
import type { Reader } from './reading/reader.ts';
import { type Test, viewOf } from './reading/tests.ts';
import type { Script } from './script.ts';

/** What the targets of one config share. */
interface Config {
  reader: Reader;
  hooks: Extensions;
  targets: ProviderEntry[];
  jobs: Job[];
  calls: Calls;
}

export function targetOf(shared: Config, entry: ProviderEntry): ComposedTarget {
  const { runtime } = shared.reader;
  const { name: id, route } = entry;
  const { config, env } = modelOf(runtime, entry);
  const jobs = shared.jobs.filter(({ models }) => models.includes(id));
  const called = new Set([entry, ...jobs.flatMap(({ test }) => test.provider ?? [])]);
  for (const one of called) checkProvider(runtime, one);
  return {
    kind: 'composed',
    id,
    labels: { model: id, provider: route.kind === 'echo' ? 'echo' : config.provider },
    config,
    env,
    identity: runtime.redact(JSON.stringify([...called].map((one) => [one.id, one.config, one.env]))),
    callsServer: [...called].some(callsServer),
    open: (connector) => open(shared, entry, connector),
  };
}

async function open(
  { reader, hooks, targets, jobs, calls }: Config,
  own: ProviderEntry,
  connector: Connector,
): Promise<OpenTarget> {
  const { runtime } = reader;
  const opened = new Map<ProviderEntry, Map<string, Promise<OpenProvider>>>();
  const providerOf = (entry: ProviderEntry, { options }: Test, config: Fields): Promise<OpenProvider> => {
    const settings = Object.fromEntries(
      Object.entries({ ...config, ...options }).filter(
        ([key]) => entry.route.kind === 'vendor' && MODEL_SETTINGS.includes(key),
      ),
    );
    return getOrCreate(
      getOrCreate(opened, entry, () => new Map()),
      JSON.stringify(settings),
      () => openProvider(runtime, entry, settings, connector),
    );
  };

  const questionOf = async (
    turn: Turn,
    provider: Fields,
    request: ProviderRequest,
  ): Promise<{ text: string; vars: Fields; config: Fields }> => {
    const { job } = turn;
    const { test, prompt } = job;
    const { template, config } = prompt;
    const stored = await calls.storedFor(turn, request, answer);
    const given = job.vars ?? (hooks.has('beforeEach') ? await hooks.beforeEach(viewOf(test, test.vars)) : test.vars);
    const vars = job.vars ?? (await resolveVars(reader, given, { prompt: template ?? '', provider }, stored));
    if (template === undefined) return { vars, ...(await writePrompt(runtime, prompt, vars, provider)) };
    if (job.text !== undefined) return { vars, config, text: job.text };
    const scope = { _conversation: await calls.historyOf(turn, request, answer), ...vars };
    return { vars, config, text: (await fillTestPrompt(runtime, template, scope, test.options)).text };
  };

  // A case may need the answer of another provider, even of one that a filter has left out.
  const answer: Play = async (turn, request) => {
    const { job } = turn;
    const { test, prompt } = job;
    const target = targets.find(({ name }) => name === turn.model) ?? own;
    const called = test.provider ?? target;
    const provider = { id: target.id, label: target.label };
    let reply: ProviderReply = {
      observation: { labels: {}, status: 'success', cost_usd: 0, latency_ms: 0 },
      raw: { output: test.providerOutput, context: { output: test.providerOutput } },
    };
    try {
      const { text, vars, config } = await questionOf(turn, provider, request);
      const view = viewOf(test, vars);
      const written = { raw: prompt.template ?? text, label: prompt.label, config: { ...config, ...test.options } };
      if (test.providerOutput === undefined) {
        if (job.text === undefined && called.route.kind === 'vendor') checkMessages(text, prompt.source);
        const context = { vars, prompt: written, test: view, repeatIndex: request.repeat };
        reply = await (await providerOf(called, test, config)).ask(
          { prompt: text, context },
          { ...request, caseId: job.id },
        );
        if (reply.finish === 'refused' && test.assertions.some(takesRefusal)) reply = refusalAsAnswer(reply);
        if (target.delay && !reply.replayed) await sleep(target.delay);
      }
      const shown = job.text === undefined ? runtime.redact(text) : undefined;
      if (reply.observation.status === 'error')
        return { ...reply, raw: undefined, observation: { ...reply.observation, prompt: shown } };
      const response = reply.raw?.context ?? {};
      const apply = async (script: Script | undefined, given: unknown): Promise<unknown> =>
        script ? transformed(runtime, script, given, { vars, prompt: written, metadata: response.metadata }) : given;
      const providerTransformedOutput = await apply(target.transform, response.output);
      const output = await apply(test.transform, providerTransformedOutput);
      const { tools, functions }: Fields = { ...called.offers, ...written.config };
      const context = {
        prompt: text,
        vars,
        test: view,
        provider: { ...provider, config: target.config, offers: { tools, functions } },
        providerResponse: { ...response, output, providerTransformedOutput },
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

  const loaded = new Set<string>();
  let price: OpenProvider['price'];
  for (const { test, prompt } of jobs.filter(({ models }) => models.includes(own.name))) {
    const ready =
      test.providerOutput === undefined ? await providerOf(test.provider ?? own, test, prompt.config) : undefined;
    if (!test.provider) price ??= ready?.price;
    for (const [script, source] of [
      [own.transform, own.source],
      [test.transform, test.source],
      [prompt.script, prompt.source],
    ] as const) {
      if (!script || loaded.has(JSON.stringify(script))) continue;
      loaded.add(JSON.stringify(script));
      await runtime.load(script, source);
    }
  }
  calls.connect(own.name);
  return {
    price,
    call: (request) => calls.call(own.name, request, answer),
    earlierTurns: () => calls.unasked(own.name),
  };
}

function takesRefusal({ type, members }: Assertion): boolean {
  return members?.some(takesRefusal) ?? assertionType(type).takesRefusal === true;
}

/** A vendor's refusal is an error, except to a test that asks about it. */
function refusalAsAnswer({ observation, error: output, ...reply }: ProviderReply): ProviderReply {
  const context = { ...reply.raw?.context, output, isRefusal: true };
  return {
    ...reply,
    raw: { output, context },
    observation: { ...observation, status: 'success', error_type: undefined },
  };
}

/** A prompt that only a call could fill in was not checked with the config. */
function checkMessages(prompt: string, source: Source): void {
  try {
    messagesOfPrompt(prompt);
  } catch (error) {
    throw new GateError(messageOf(error), source);
  }
}
