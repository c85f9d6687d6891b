import type { Document } from '../../base/documents/document.ts';
import { GateError } from '../../base/errors.ts';
import type { Source } from '../../base/source.ts';
import type { ModelConfig } from '../../models/model-config.ts';
import { checkModel } from '../../models/providers/check-model.ts';
import { fillVariables, variablesIn, withEnvironment } from '../../models/providers/environment.ts';
import { childEnvironment, type Environment, findKey, missingKey } from '../../models/providers/keys.ts';
import { isSecretName } from '../../models/providers/redact.ts';
import type { HttpServerFile, McpServerFile, StdioServerFile } from './episode-file.ts';

/** An MCP server as it was written, and where. */
export type McpServer = McpServerFile & { source?: Source };

/** Throws at the first fault that a schema cannot find. */
export function readServers({ value, sourceOf }: Document<McpServerFile[]>): McpServer[] {
  return value.map((written, index) => {
    const server = { ...written, source: sourceOf([index]) };
    if ('url' in server)
      checkModel(asApplication(server), { name: nameOfServer(server), sourceOf: () => server.source });
    else if (![server.command].flat()[0]?.trim())
      throw new GateError('this MCP server has an empty "command". Name the program that starts it.', server.source);
    return server;
  });
}

/** For messages. An address loses its password and its query, which may hold a key. */
export function nameOfServer(server: McpServer): string {
  const name = 'url' in server ? server.url.replace(/(?<=\/\/)[^/]*@|\?.*/g, '') : [server.command].flat().join(' ');
  return `the MCP server "${name}"`;
}

/** A server's settings with the environment filled in, and the values among them that must reach no output. */
type Filled<Settings> = Settings & { secrets: string[] };

/** Its address and headers are held to the same rules as a model's. */
export function requestTo(
  server: HttpServerFile & McpServer,
  env: Environment,
): Filled<{ url: string; headers: Record<string, string> }> {
  const [written, name] = [asApplication(server), nameOfServer(server)];
  const { config, secrets } = withEnvironment(written, env, name);
  // Which variables may be sent depends on the real host.
  checkModel({ ...config, headers: written.headers }, { name, sourceOf: () => server.source });
  const missing = missingKey(config, env);
  if (missing) throw new GateError(`${name} needs a key, but ${missing} is empty or not set. Set it.`, server.source);
  const key = findKey(config, env)?.value;
  return {
    url: config.url ?? server.url,
    headers: { ...config.headers, ...(key && { authorization: `Bearer ${key}` }) },
    secrets: key ? [...secrets, key] : secrets,
  };
}

/** A server is often a stranger's program, so it inherits no variable that looks secret. Its own `env` hands one over. */
export function environmentOf(
  server: StdioServerFile & McpServer,
  env: Environment,
): Filled<{ inherited: Environment; own: Record<string, string> }> {
  const available = childEnvironment(env);
  const valueOfVariable = (name: string): string => {
    const value = available[name]?.trim();
    if (value) return value;
    const problem = env[name]?.trim()
      ? 'belongs to the CI runner. Put the value in a variable whose name starts with LLM_GATE_'
      : 'is empty or not set. Set it';
    throw new GateError(`${nameOfServer(server)} uses {{ env.${name} }}, but ${name} ${problem}.`, server.source);
  };
  const written = Object.entries(server.env ?? {});
  const own = written.map(([name, text]) => [name, fillVariables(text, valueOfVariable)] as const);
  const secrets = [
    ...written.flatMap(([, text]) => variablesIn(text).map(valueOfVariable)),
    ...own.filter(([name]) => isSecretName(name)).map(([, value]) => value),
  ];
  return {
    inherited: Object.fromEntries(Object.entries(available).filter(([name]) => !isSecretName(name))),
    own: Object.fromEntries(own),
    // A message may quote only some lines of a private key.
    secrets: secrets.flatMap((secret) => secret.split(/\r?\n/)),
  };
}

/** A check of the suite needs no key and makes no request, so it starts only a server that needs neither. */
export function isSelfContained(server: McpServer): boolean {
  return 'command' in server && Object.values(server.env ?? {}).flatMap(variablesIn).length === 0;
}

function asApplication({ source: _source, ...settings }: HttpServerFile & McpServer): ModelConfig {
  return { ...settings, id: 'mcp', provider: 'http' };
}
