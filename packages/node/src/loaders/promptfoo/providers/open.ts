// Every provider is a native model or an application, and so takes the run's path, with its cache, budget and prices.
import { amountOf, type Fields, fieldsOf, GateError } from '@llm-gate/core/base';
import type { Environment, ModelConfig, PriceSource, ProviderReply, ProviderRequest } from '@llm-gate/core/models';
import { type CheckOptions, checkModel, missingKey, problemWithFiles } from '@llm-gate/core/models';
import type { Message } from '@llm-gate/core/trace';
import { type Backend, limitsOf } from '../../../targets/backend.ts';
import type { Connector } from '../../../targets/spec.ts';
import { withFilesOpened } from '../media.ts';
import type { Runtime } from '../runtime.ts';
import { agentBackend } from './agent.ts';
import { messagesOfPrompt, outputOfReply } from './chat.ts';
import { echo, execBackend, scriptBackend } from './code.ts';
import { mcpBackend, type ToolRun, withTools } from './mcp.ts';
import { connectTools, listServers, serversIn } from './mcp-servers.ts';
import type { ProviderEntry, Question, QuestionRequest, Route, VendorRoute } from './provider.ts';
import { makerOf } from './vendor-settings.ts';
import { vendorModel } from './vendors.ts';

/** As long as promptfoo waits. */
const TIMEOUT_MS = 300_000;

/** As many as promptfoo runs for one answer. */
const MOST_TOOL_CALLS = 8;

const FINISH_REASONS = { complete: 'stop', truncated: 'length', 'tool-call': 'tool_calls', refused: 'content_filter' };

export interface OpenProvider {
  /** The `raw.context` of a reply is the provider's whole response. */
  ask(question: Question, request: Omit<ProviderRequest, 'messages'>): Promise<ProviderReply>;
  price?: PriceSource;
}

/** A vendor's model, or the name and limits of an application. `settings` are those of a test or a prompt. */
export function modelOf(
  runtime: Runtime,
  entry: ProviderEntry,
  settings: Fields = {},
): { config: ModelConfig; env: Environment } {
  const { route, name: id, config } = entry;
  const timeout_ms =
    runtime.timeoutMs ?? (route.kind === 'script' ? amountOf(config.timeout) : undefined) ?? TIMEOUT_MS;
  if (route.kind === 'vendor') {
    const { model, env } = vendorModel(entry, route, { ...config, ...settings }, runtime.env);
    return { config: { ...model, timeout_ms }, env };
  }
  const isPython = route.kind === 'script' && route.script.language === 'python';
  const provider = route.kind === 'http' ? 'http' : route.kind === 'exec' ? 'command' : isPython ? 'python' : 'module';
  const token_counter = route.kind === 'echo' ? 'char_4' : undefined;
  return {
    config: {
      id,
      provider,
      timeout_ms,
      max_retries: route.kind === 'http' ? amountOf(config.maxRetries) : undefined,
      token_counter,
      otlp: route.kind === 'http' || route.kind === 'exec' || route.kind === 'script' ? runtime.otlp : undefined,
    },
    env: runtime.env,
  };
}

/** Throws for a model that a run would refuse. An address that the environment has yet to give is checked by the run. */
export function checkProvider(runtime: Runtime, entry: ProviderEntry, purpose?: CheckOptions['purpose']): void {
  const { config } = modelOf(runtime, entry);
  if (entry.route.kind === 'vendor' && entry.unset.length === 0 && (config.provider !== 'azure' || config.base_url))
    checkModel(config, { purpose });
}

/** It is an HTTP application, or has the tools of an MCP server at a URL. */
export function callsServer({ route, config }: ProviderEntry): boolean {
  return (
    route.kind === 'http' || serversIn(fieldsOf(route.kind === 'mcp' ? config : config.mcp)).some(({ url }) => url)
  );
}

/** Throws, before any call, if its key or a variable is not set, or its code does not load. */
export async function openProvider(
  runtime: Runtime,
  entry: ProviderEntry,
  settings: Fields,
  connector: Connector,
): Promise<OpenProvider> {
  const { route, unset, source } = entry;
  const { config, env } = modelOf(runtime, entry, settings);
  if (
    unset[0] &&
    (route.kind === 'http' ||
      route.kind === 'agent' ||
      route.kind === 'mcp' ||
      (route.kind === 'vendor' && !missingKey(config, env)))
  ) {
    throw new GateError(`this provider uses ${unset[0]}, but that variable is not set. Set it.`, source);
  }
  if (route.kind !== 'vendor') {
    const plain = await backendOf(runtime, entry, route, config, connector);
    const backend = config.otlp ? await (await import('./spans.ts')).traced(config, plain) : plain;
    const { call, price } = await connector.application(config, backend);
    return {
      price,
      ask: (question, request) =>
        call({ ...request, question, messages: [{ role: 'user', content: question.prompt }] }),
    };
  }
  const mcp = fieldsOf(entry.config.mcp);
  const tools =
    listServers(mcp, runtime).length > 0 ? await connectTools(runtime, entry, mcp, connector.keep) : undefined;
  const { call, price } = await connector.model(tools ? { ...config, tools: tools.definitions } : config, env);
  const mostCalls =
    route.vendor === 'anthropic' ? (amountOf(entry.config.max_tool_calls) ?? MOST_TOOL_CALLS) : undefined;
  return {
    price,
    async ask({ prompt }, request) {
      const messages = withFilesOpened(messagesOfPrompt(prompt, route.vendor));
      const problem = problemWithFiles(config, messages);
      if (problem) throw new Error(`model "${config.id}" ${problem}`);
      const ask = (sent: Message[]): Promise<ProviderReply> => call({ ...request, messages: sent });
      const run = tools ? await withTools(ask, messages, tools, mostCalls) : { reply: await ask(messages) };
      return withResponse(run, route, { ...entry.config, ...settings });
    },
  };
}

function withResponse({ reply, made, output: ofTools }: ToolRun, route: VendorRoute, config: Fields): ProviderReply {
  const { input_tokens = 0, output_tokens = 0, cost_usd: cost } = reply.observation;
  const tokenUsage = { prompt: input_tokens, completion: output_tokens, total: input_tokens + output_tokens };
  const output = ofTools ?? outputOfReply(reply, { ...route, vendor: makerOf(route) }, config);
  const finishReason = reply.finish && FINISH_REASONS[reply.finish];
  const metadata = made && { toolCalls: made };
  return { ...reply, raw: { output, context: { output, cost, tokenUsage, finishReason, metadata } } };
}

async function backendOf(
  runtime: Runtime,
  entry: ProviderEntry,
  route: Exclude<Route, VendorRoute>,
  config: ModelConfig,
  { keep }: Connector,
): Promise<Backend<QuestionRequest>> {
  switch (route.kind) {
    case 'echo':
      return echo;
    case 'agent':
      return agentBackend(runtime, entry, limitsOf(config));
    case 'mcp': {
      const { transformResponse: transform } = route;
      if (transform) await runtime.load(transform, entry.source);
      const tools = await connectTools(runtime, entry, entry.config, keep);
      return mcpBackend(runtime, tools, fieldsOf(entry.config.defaultArgs), transform);
    }
    case 'exec':
      return execBackend(runtime, entry, route.command, limitsOf(config));
    case 'script':
      return scriptBackend(runtime, entry, route.script, limitsOf(config));
    case 'http':
      for (const script of [route.transformRequest, route.transformResponse, route.validateStatus])
        if (script) await runtime.load(script, entry.source);
      return (await import('./http.ts')).httpBackend(runtime, route, config);
  }
}
