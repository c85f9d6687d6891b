import { isRecord } from '../../base/fields.ts';
import type { Source } from '../../base/source.ts';
import type { ModelConfig } from '../../models/model-config.ts';
import type { ToolFault } from '../../trace/step.ts';
import type { ArgumentChecks } from './argument-checks.ts';
import type { Scene, ToolOutcome } from './play.ts';
import type { Script } from './script.ts';
/** The functions of a `tool_module`, loaded for one episode. It rejects with an Interruption if its process is lost. */
export interface ToolSession {
  /** `undefined` if the module has no such function. */
  call(name: string, input: unknown): Promise<{ result: unknown; ms: number } | { error: string } | undefined>;
  state(): Promise<unknown>;
  close(): void;
}

/** Answers each call. The model is told of any fault, so that it can recover as it would in production. */
export function toolbox(
  { toolResults = {} }: Script,
  offered: ArgumentChecks | undefined,
  session: ToolSession | undefined,
): NonNullable<Scene['tools']> {
  const fault = (error: ToolFault, message: string): ToolOutcome => ({ error, result: { error: message } });
  return async ({ name, arguments: input }) => {
    const unknown = fault('unknown_tool', `There is no tool named ${JSON.stringify(name)}.`);
    if (offered && !offered.has(name)) return unknown;
    const problem = isRecord(input) ? offered?.get(name)?.(input) : 'they must be a JSON object';
    if (problem) return fault('invalid_arguments', `The arguments are not valid: ${problem}.`);
    if (Object.hasOwn(toolResults, name)) return { result: toolResults[name] };
    const outcome = await session?.call(name, input);
    if (!outcome) return offered ? fault('tool_error', `The tool ${name} is not available.`) : unknown;
    return 'error' in outcome ? fault('tool_error', outcome.error) : { result: outcome.result, latency_ms: outcome.ms };
  };
}

export async function loadArgumentChecks(config: ModelConfig, source: Source | undefined): Promise<ArgumentChecks> {
  return (await import('./argument-checks.ts')).argumentChecksOf(config, source);
}
