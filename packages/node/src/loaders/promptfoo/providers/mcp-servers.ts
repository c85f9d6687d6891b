// The MCP servers in a provider's settings, and one connection to them all.
import { resolve } from 'node:path';
import { amountOf, type Fields, fieldsOf, GateError, itemsOf, textOf } from '@llm-gate/core/base';
import { type McpServer, nameOfServer } from '@llm-gate/core/evals';
import type { ToolDefinition } from '@llm-gate/core/models';
import { findPython } from '../../../code/code.ts';
import type { McpClient, McpLoss, McpResult } from '../../../mcp/client.ts';
import type { Resources } from '../../../system/resources.ts';
import type { Runtime } from '../runtime.ts';
import { headersFromEnvironment } from './headers.ts';
import type { ProviderEntry } from './provider.ts';

export const MCP_SETTINGS = ['enabled', 'server', 'servers', 'tools', 'exclude_tools', 'timeout', 'debug', 'verbose'];

export type ListedServer = { name: string } & (
  | { url: string; headers: Fields }
  | { command: string; args: string[]; env: Fields }
);

export interface McpTools {
  definitions: ToolDefinition[];
  /** `undefined` if no server offers the tool. */
  call(name: string, input: Fields): Promise<McpResult | McpLoss | undefined>;
}

export function serversIn({ enabled, server, servers }: Fields): Fields[] {
  return enabled === false ? [] : itemsOf([servers ?? [], server ?? []].flat());
}

/** Throws for a server that cannot be reached as it is written. */
export function listServers(settings: Fields, runtime: Runtime): ListedServer[] {
  return serversIn(settings).map(({ url, headers, auth, command, args = [], path, env, name: given }) => {
    const name = String(given ?? url ?? command ?? 'default');
    if (url) return { name, url: String(url), headers: { ...fieldsOf(headers), ...headersOfAuth(auth) } };
    if (command) return { name, command: String(command), args: [args].flat().map(String), env: fieldsOf(env) };
    if (!textOf(path)) throw new GateError('an MCP server needs a "command", a "path" or a "url".');
    const script = resolve(runtime.folder, String(path));
    const program = script.endsWith('.py') ? findPython(runtime) : process.execPath;
    return { name, command: program, args: [script], env: fieldsOf(env) };
  });
}

function headersOfAuth(auth: unknown): Fields {
  if (!auth) return {};
  const { type, token, api_key, value = api_key, keyName = 'X-API-Key', placement = 'header' } = fieldsOf(auth);
  if (type === 'bearer') return { Authorization: `Bearer ${token}` };
  if (type === 'api_key' && placement === 'header') return { [String(keyName)]: value };
  throw new GateError('this "auth" of an MCP server is not supported. Give it "headers".');
}

/** As in promptfoo, all tests share one session of each server. Throws if one does not start. */
export async function connectTools(
  runtime: Runtime,
  { env: own, source }: ProviderEntry,
  settings: Fields,
  keep: Resources['keep'],
): Promise<McpTools> {
  const { openMcpClient } = await import('../../../mcp/client.ts');
  const [only, excluded] = [settings.tools, settings.exclude_tools].map((names) => [names ?? []].flat());
  const isWanted = ({ name }: ToolDefinition): boolean =>
    (!only?.length || only.includes(name)) && !excluded?.includes(name);
  const offered = new Map<string, { definition: ToolDefinition; client: McpClient }>();
  for (const listed of listServers(settings, runtime)) {
    const { headers, env } = headersFromEnvironment('url' in listed ? listed.headers : {});
    const server: McpServer = { ...serverOf(listed, headers), timeout_ms: amountOf(settings.timeout), source };
    const { folder, secrets } = runtime;
    const client = keep(openMcpClient(server, { folder, secrets, env: { ...runtime.env, ...own, ...env } }));
    const connected = await client.connect();
    if ('lost' in connected)
      throw new GateError(runtime.redact(`${nameOfServer(server)} cannot be used: ${connected.lost}`), source);
    for (const definition of connected.tools.filter(isWanted))
      if (!offered.has(definition.name)) offered.set(definition.name, { definition, client });
  }
  if (offered.size === 0)
    throw new GateError('its MCP servers offer no tools. Check them, and "tools" and "exclude_tools".', source);
  return {
    definitions: [...offered.values()].map(({ definition }) => definition),
    call: async (name, input) => offered.get(name)?.client.call(name, input),
  };
}

function serverOf(listed: ListedServer, headers: Record<string, string> | undefined): McpServer {
  if ('url' in listed) return { url: listed.url, headers, allow_unsafe_api_key_env: true, allow_insecure_http: true };
  const env = Object.entries(listed.env).map(([name, value]) => [name, String(value)]);
  return { command: [listed.command, ...listed.args], env: Object.fromEntries(env) };
}
