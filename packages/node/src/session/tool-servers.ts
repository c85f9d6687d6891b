import { capitalize, GateError } from '@llm-gate/core/base';
import { Interruption, type McpServer, nameOfServer, type ToolSession } from '@llm-gate/core/evals';
import type { ToolDefinition } from '@llm-gate/core/models';
import type { McpClient, McpLoss, McpOptions } from '../mcp/client.ts';

/** The MCP servers of a run. */
export interface ToolServers {
  /** Starts the server once, to see its tools. Throws a GateError if it does not start, or has none. */
  list(server: McpServer): Promise<ToolDefinition[]>;
  /** For one episode. By then the server has started once, so a failure is an Interruption of that episode alone. */
  open(server: McpServer): Promise<ToolSession>;
  /** Also ends the servers of episodes that a stopped run has left under way. */
  close(): Promise<void>;
}

export function toolServers(options: McpOptions): ToolServers {
  const running = new Set<McpClient>();
  let isClosed = false;

  const end = (client: McpClient): Promise<void> => client.close().finally(() => running.delete(client));
  const start = async (server: McpServer): Promise<{ client: McpClient; tools: ToolDefinition[] } | McpLoss> => {
    const { openMcpClient } = await import('../mcp/client.ts');
    if (isClosed) return { lost: 'the run has ended' };
    const client = openMcpClient(server, options);
    running.add(client);
    const connected = await client.connect();
    if ('tools' in connected && connected.tools.length > 0) return { client, ...connected };
    await end(client);
    return 'lost' in connected ? connected : { lost: 'it offers no tools' };
  };

  return {
    async list(server) {
      const started = await start(server);
      if ('lost' in started) {
        const problem =
          'url' in server ? 'cannot be used. Start it before the run, and check its address' : 'did not start';
        throw new GateError(`${nameOfServer(server)} ${problem}: ${started.lost}`, server.source);
      }
      await end(started.client);
      return started.tools;
    },
    async open(server) {
      const interruption = (what: string, { lost }: McpLoss): Interruption =>
        new Interruption('mcp', `${capitalize(nameOfServer(server))} ${what}:`, lost);
      const started = await start(server);
      if ('lost' in started) throw interruption('did not start for this conversation', started);
      const { client, tools } = started;
      return {
        definitions: tools,
        async call(name, input) {
          if (!tools.some((tool) => tool.name === name)) return undefined;
          const outcome = await client.call(name, input);
          if ('lost' in outcome) throw interruption('stopped', outcome);
          return outcome.isError ? { error: outcome.text } : { result: outcome.text, ms: outcome.ms };
        },
        async state() {
          const loss = client.loss();
          if (loss) throw interruption('stopped', loss);
        },
        close: () => end(client),
      };
    },
    async close() {
      isClosed = true;
      await Promise.all([...running].map(end));
    },
  };
}
