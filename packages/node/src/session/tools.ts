import { GateError, getOrCreate } from '@llm-gate/core/base';
import {
  isSelfContained,
  joinSessions,
  type McpServer,
  nameOfServer,
  refuseUnknownTools,
  type Script,
  type ToolSession,
} from '@llm-gate/core/evals';
import type { ToolDefinition } from '@llm-gate/core/models';
import type { Resources } from '../system/resources.ts';
import type { ConnectOptions } from '../targets/options.ts';
import type { Plan } from './plan.ts';
import { openToolModule } from './tool-modules.ts';
import { type ToolServers, toolServers } from './tool-servers.ts';

/** Starts each `tool_module` and MCP server once, so that one which is broken is found before any call. */
export async function prepareTools(
  plan: Plan,
  options: ConnectOptions & { dryRun?: boolean },
  resources: Resources,
): Promise<(script: Script) => Promise<ToolSession>> {
  const servers = resources.keep(toolServers(options));
  const scripts = plan.cases.flatMap(({ script }) => script ?? []);
  const checked = new Set<string>();
  for (const { toolModule, toolSource } of scripts) {
    if (toolModule === undefined || checked.has(toolModule)) continue;
    checked.add(toolModule);
    await (await openToolModule(toolModule, options, toolSource)).close();
  }
  await checkServers(scripts, plan, servers, options.dryRun);

  return ({ mcp = [], toolModule }) =>
    joinSessions([
      ...mcp.map(servers.open),
      ...(toolModule === undefined ? [] : [openToolModule(toolModule, options)]),
    ]);
}

async function checkServers(scripts: Script[], { suite }: Plan, servers: ToolServers, dryRun = false): Promise<void> {
  const models = suite.targets.flatMap((target) => ('config' in target ? target.config : []));
  const lists = new Map<string, Promise<ToolDefinition[]>>();
  for (const script of scripts) {
    if (!script.mcp) continue;
    const startable = script.mcp.filter((server) => !dryRun || isSelfContained(server));
    const owners = new Map<string, McpServer>();
    for (const server of startable) {
      const key = JSON.stringify({ ...server, source: undefined });
      for (const { name } of await getOrCreate(lists, key, () => servers.list(server))) {
        const first = owners.get(name);
        if (first) {
          const problem = `${nameOfServer(server)} has a tool named "${name}", and so has ${nameOfServer(first)}.`;
          throw new GateError(`${problem} Rename one, or give the servers to different cases.`, server.source);
        }
        owners.set(name, server);
      }
    }
    if (startable.length === script.mcp.length) refuseUnknownTools(script, models, [...owners.keys()]);
  }
}
