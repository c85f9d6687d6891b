import type { Document, Fields, Source } from '@llm-gate/core/base';
import { amountOf, fieldsOf, GateError, getOrCreate, isRecord, readLabel } from '@llm-gate/core/base';
import { findSdk, SDK_IS_ABSENT } from '../providers/agent.ts';
import { AGENT_SETTINGS, agentOptions } from '../providers/agent-options.ts';
import { listServers, MCP_SETTINGS } from '../providers/mcp-servers.ts';
import type { HttpRoute, ProviderEntry, Route } from '../providers/provider.ts';
import { settingsOfVendor } from '../providers/vendor-settings.ts';
import { VENDORS, vendorRoute } from '../providers/vendors.ts';
import { isFileReference, type Script, scriptAt } from '../script.ts';
import { withEnv } from '../templates.ts';
import { partOf, partsOf, type Reader } from './reader.ts';

// Reads providers: those under test, and graders.

const ENTRY_KEYS = ['id', 'label', 'config', 'transform', 'prompts', 'delay', 'env'];
const HTTP_KEYS = [
  'url',
  'method',
  'headers',
  'body',
  'queryParams',
  'transformRequest',
  'transformResponse',
  'responseParser',
  'validateStatus',
  'maxRetries',
];
const KNOWN_KEYS = {
  http: HTTP_KEYS,
  agent: AGENT_SETTINGS,
  mcp: [...MCP_SETTINGS, 'defaultArgs', 'transformResponse', 'responseParser'],
};
const UNSUPPORTED_KEYS = {
  http: ['request', 'multipart', 'auth', 'signatureAuth', 'session', 'sessionParser', 'tls', 'tools'],
  vendor: ['functionToolCallbacks', 'azureClientId', 'profile', 'credentials', 'googleAuthOptions'],
  mcp: [],
  agent: ['hooks', 'can_use_tool', 'ask_user_question', 'managed_settings', 'resume', 'continue', 'session_id'],
};

export interface ProviderReader {
  all(written: Document): Promise<ProviderEntry[]>;
  /** Many tests share one grader, which is read once. */
  one(written: Document): Promise<ProviderEntry>;
}

export function providerReader(reader: Reader): ProviderReader {
  const known = new Map<string, Promise<ProviderEntry[]>>();
  const read = async (entry: Document): Promise<ProviderEntry[]> => {
    const { id = entry.value, ...own } = isRecord(entry.value) ? entry.value : {};
    if (!isFileReference(id) || !/\.(ya?ml|json)$/.test(id)) return [await readProvider(reader, entry)];
    const targets: ProviderEntry[] = [];
    for (const inner of partsOf(await reader.document((await withEnv(reader.runtime, id)).value))) {
      const saved = typeof inner.value === 'string' ? { id: inner.value } : fieldsOf(inner.value);
      targets.push(
        await readProvider(reader, {
          ...inner,
          value: {
            ...saved,
            ...own,
            ...(own.config !== undefined && { config: { ...fieldsOf(saved.config), ...fieldsOf(own.config) } }),
          },
        }),
      );
    }
    return targets;
  };
  return {
    async all(written) {
      const targets: ProviderEntry[] = [];
      for (const entry of partsOf(written))
        targets.push(...((await reader.problems.attempt(entry.sourceOf([]), () => read(entry))) ?? []));
      return targets;
    },
    async one(written) {
      const [target, other] = await getOrCreate(known, JSON.stringify(written.value), () => read(written));
      if (!target || other) throw new GateError('name exactly one provider here.');
      return target;
    },
  };
}

async function readProvider(reader: Reader, written: Document): Promise<ProviderEntry> {
  const { runtime, problems } = reader;
  const { name, entry } = namedEntry(written);
  const fields = fieldsOf(entry.value);
  runtime.hide([name, fields]);
  const filled = await withEnv(runtime, { id: name, config: fieldsOf(fields.config), env: fieldsOf(fields.env) });
  const { id, config, env } = filled.value;
  runtime.hide(filled.value);
  problems.checkKeys(entry, 'a provider', ENTRY_KEYS, ['transform']);
  const route = routeOf(reader, id, fieldsOf(fields.config));
  if (route.kind === 'agent') checkAgent(reader, config, written.sourceOf([]));
  if (route.kind === 'vendor') listServers(fieldsOf(config.mcp), runtime);
  if (route.kind === 'mcp' && listServers(config, runtime).length === 0)
    throw new GateError('this provider needs a "server", and must be "enabled".');
  if (route.kind === 'http' || route.kind === 'vendor' || route.kind === 'agent' || route.kind === 'mcp') {
    const settings = partOf(entry, 'config');
    const unsupported: string[] = UNSUPPORTED_KEYS[route.kind];
    const known = route.kind === 'vendor' ? settingsOfVendor(route) : KNOWN_KEYS[route.kind];
    problems.checkKeys(settings, "a provider's config", [...known, ...unsupported]);
    for (const key of unsupported.filter((key) => key in config)) {
      problems.refuse(
        `"${key}" is not supported. Call the service from a JavaScript or Python provider.`,
        settings.sourceOf([key]),
      );
    }
  }
  const takesFiles =
    route.kind === 'vendor' ||
    route.kind === 'agent' ||
    (route.kind === 'script' && route.script.language === 'python');
  return {
    id,
    // As it was written, so that a preview's address or a key in the query does not rename it.
    name: runtime.redact(readLabel(fields.label) ?? readLabel(fields.id) ?? name).replace(/^(https?:[^?]*)\?.*/, '$1'),
    label: readLabel(fields.label),
    route:
      route.kind === 'http' && isFileReference(route.request.body)
        ? { ...route, request: { ...route.request, body: await reader.content(route.request.body) } }
        : route,
    config: takesFiles ? fieldsOf(await reader.withFiles(config)) : config,
    offers: fieldsOf(await reader.withFiles({ tools: config.tools, functions: config.functions })),
    env: Object.fromEntries(Object.entries(env).map(([key, value]) => [key, String(value)])),
    unset: filled.unset,
    transform:
      fields.transform === undefined
        ? undefined
        : reader.script(fields.transform, ['output', 'context'], 'get_transform'),
    prompts: fields.prompts === undefined ? undefined : [fields.prompts].flat().map(String),
    delay: amountOf(fields.delay),
    source: written.sourceOf([]),
  };
}

/** Like a key, the SDK may be absent where a config is only validated. */
function checkAgent(reader: Reader, config: Fields, source: Source): void {
  const { cwd } = agentOptions(config, reader.runtime);
  if (cwd && !cwd.includes('{{') && !reader.exists(cwd))
    throw new GateError(`there is no folder ${config.working_dir}. "working_dir" starts at the folder of the config.`);
  if (!findSdk(reader.runtime)) reader.problems.warn(SDK_IS_ABSENT, source);
}

/** An entry is an id, a map with one, or a map from the id to the rest. */
function namedEntry(written: Document): { name: string; entry: Document } {
  const { value } = written;
  if (typeof value === 'string') return { name: value, entry: { ...written, value: {} } };
  const { id } = fieldsOf(value);
  if (typeof id === 'string') return { name: id, entry: written };
  const [name, ...others] = Object.keys(fieldsOf(value));
  if (name && others.length === 0 && isRecord(partOf(written, name).value))
    return { name, entry: partOf(written, name) };
  throw new GateError('this provider has no "id". Add one, such as openai:gpt-6-luna.');
}

function routeOf(reader: Reader, id: string, config: Fields): Route {
  if (id === 'echo') return { kind: 'echo' };
  if (/^anthropic:claude-(agent-sdk|code)(:|$)/.test(id)) return { kind: 'agent' };
  if (/^mcp(:|$)/.test(id)) {
    const written = config.transformResponse ?? config.responseParser;
    return { kind: 'mcp', transformResponse: expressionOf(reader, written, 'result', 'content', 'context') };
  }
  if (id.startsWith('exec:')) return { kind: 'exec', command: wordsOfCommand(id.slice('exec:'.length)) };
  if (/^https?(:|$)|^\{\{\s*env\b/.test(id)) return httpRoute(reader, id, config);
  const script = scriptAt(id.replace(/^python:/, ''), 'call_api');
  if (script?.file) {
    reader.require(script.file);
    return { kind: 'script', script };
  }
  const vendor = vendorRoute(id);
  if (vendor) return vendor;
  throw new GateError(
    `the provider "${id}" is not supported. Use one of ${Object.keys(VENDORS).join(', ')}, http, mcp, exec or echo, or call it from a JavaScript or Python provider.`,
  );
}

function httpRoute(reader: Reader, id: string, config: Fields): HttpRoute {
  const { url = id, method = 'GET', headers, body, queryParams } = config;
  if (!/^(https?:\/\/|\{[{%])/.test(String(url)) && !config.request)
    throw new GateError('this provider needs a "url" that starts with http:// or https://.');
  return {
    kind: 'http',
    request: {
      url: String(url),
      method: String(method),
      headers: fieldsOf(headers),
      body,
      queryParams: fieldsOf(queryParams),
    },
    transformRequest: expressionOf(reader, config.transformRequest, 'prompt', 'vars', 'context'),
    transformResponse: expressionOf(
      reader,
      config.transformResponse ?? config.responseParser,
      'json',
      'text',
      'context',
    ),
    validateStatus: expressionOf(reader, config.validateStatus, 'status'),
  };
}

function expressionOf(reader: Reader, written: unknown, ...parameters: string[]): Script | undefined {
  return written === undefined || written === null
    ? undefined
    : { ...reader.script(written, parameters), form: 'expression' };
}

/** No shell reads the line, but quotes keep words together. */
export function wordsOfCommand(line: string): string[] {
  const words = [...line.matchAll(/"([^"]*)"|'([^']*)'|[^\s"']+/g)].map(
    ([word, double, single]) => double ?? single ?? word,
  );
  if (words.length === 0) throw new GateError('"exec:" needs a command after it.');
  return words;
}
