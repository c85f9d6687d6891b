import { GateError } from '@llm-gate/core/base';
import type { Plan } from '../../session/plan.ts';

/** What runs elsewhere has no version at another commit. */
export function refuseServers(name: string, { targets, cases }: Plan): void {
  const server = targets.find((target) => 'config' in target && target.config.provider === 'http');
  const client = targets.find((target) => target.kind === 'composed' && target.callsServer);
  const hasToolServer = cases.some(({ script }) => script?.mcp?.some((one) => 'url' in one));
  if (!server && !client && !hasToolServer) return;
  const subject = server
    ? `the http application "${server.id}"`
    : client
      ? `the server that "${client.id}" calls`
      : 'an MCP server at a url';
  throw new GateError(
    `the baseline ${name} cannot be made for ${subject}, since both sides would be one server. ` +
      'Compare with a saved report, or let the suite start it as a command or a module.',
  );
}
