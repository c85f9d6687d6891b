import { isRecord } from '../../base/fields.ts';
import type { Source } from '../../base/source.ts';
import type { ModelConfig, ToolDefinition } from '../../models/model-config.ts';
import type { ToolFault } from '../../trace/step.ts';
import type { ArgumentChecks } from './argument-checks.ts';
import type { Scene, ToolOutcome } from './play.ts';
import type { Script } from './script.ts';

/** A `tool_module` or an MCP server, started for one episode. It rejects with an Interruption once it is lost. */
export interface ToolSession {
  /** The tools that it describes itself. They are offered to the model, and it checks their arguments. */
  definitions: ToolDefinition[];
  /** `undefined` if it has no such tool. */
  call(
    name: string,
    input: Record<string, unknown>,
  ): Promise<{ result: unknown; ms: number } | { error: string } | undefined>;
  state(): Promise<unknown>;
  close(): Promise<void> | void;
}

/** Several sessions as one, in which the first that has a tool answers. If one does not open, the others are closed. */
export async function joinSessions(opening: Promise<ToolSession>[]): Promise<ToolSession> {
  const outcomes = await Promise.allSettled(opening);
  const sessions = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : []));
  const close = async (): Promise<void> => void (await Promise.all(sessions.map((session) => session.close())));
  const failure = outcomes.find((outcome) => outcome.status === 'rejected');
  if (failure) {
    await close();
    throw failure.reason;
  }
  return {
    definitions: sessions.flatMap(({ definitions }) => definitions),
    async call(name, input) {
      for (const session of sessions) {
        const outcome = await session.call(name, input);
        if (outcome) return outcome;
      }
      return undefined;
    },
    state: async () =>
      (await Promise.all(sessions.map((session) => session.state()))).find((state) => state !== undefined),
    close,
  };
}

/** Answers each call. The model is told of any fault, so that it can recover as it would in production. */
export function toolbox(
  { toolResults = {} }: Script,
  offered: ArgumentChecks | undefined,
  session: ToolSession | undefined,
): NonNullable<Scene['tools']> {
  const fault = (error: ToolFault, message: string): ToolOutcome => ({ error, result: { error: message } });
  const invalid = (problem: string): ToolOutcome =>
    fault('invalid_arguments', `The arguments are not valid: ${problem}.`);
  return async ({ name, arguments: input }) => {
    const unknown = fault('unknown_tool', `There is no tool named ${JSON.stringify(name)}.`);
    const isServed = session?.definitions.some((tool) => tool.name === name);
    if (offered && !offered.has(name) && !isServed) return unknown;
    if (!isRecord(input)) return invalid('they must be a JSON object');
    const problem = isServed ? undefined : offered?.get(name)?.(input);
    if (problem) return invalid(problem);
    if (Object.hasOwn(toolResults, name)) return { result: toolResults[name] };
    const outcome = await session?.call(name, input);
    if (!outcome) return offered ? fault('tool_error', `The tool ${name} is not available.`) : unknown;
    return 'error' in outcome ? fault('tool_error', outcome.error) : { result: outcome.result, latency_ms: outcome.ms };
  };
}

export async function loadArgumentChecks(config: ModelConfig, source: Source | undefined): Promise<ArgumentChecks> {
  return (await import('./argument-checks.ts')).argumentChecksOf(config, source);
}
