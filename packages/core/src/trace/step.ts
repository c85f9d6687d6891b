import type { ToolCall } from './message.ts';
/** One thing that happened in a conversation. Under `metadata-only`, a report has none of its text. */
export type Step = UserStep | ModelStep | ToolStep;

export interface UserStep {
  kind: 'user';
  text?: string;
}

export interface ModelStep {
  kind: 'model';
  text?: string;
  latency_ms?: number;
  input_tokens?: number;
  output_tokens?: number;
  cost_usd?: number;
  /** The type of the provider's error, if the call failed. */
  error?: string;
}

export interface ToolStep {
  kind: 'tool';
  name: string;
  arguments?: unknown;
  /** For a faulty call, what the model was told. Absent if the tool was not run. */
  result?: unknown;
  error?: ToolFault;
  /** It was asked for together with the call before it, so it could not depend on that one's result. */
  parallel?: boolean;
  latency_ms?: number;
}

export type ToolFault = 'unknown_tool' | 'invalid_arguments' | 'tool_error';

/** The steps from one message of the user up to the next. */
export function turnsIn(steps: Step[]): Step[][] {
  const turns: Step[][] = [];
  for (const step of steps) {
    if (step.kind === 'user' || turns.length === 0) turns.push([]);
    turns.at(-1)?.push(step);
  }
  return turns;
}

/** All that the model said in these steps, before and after its tool calls. */
export function textIn(steps: Step[]): string {
  return steps.flatMap((step) => (step.kind === 'model' && step.text?.trim() ? step.text : [])).join('\n\n');
}

export function toolStepsIn(steps: Step[]): ToolStep[] {
  return steps.filter((step) => step.kind === 'tool');
}

export function toolCallsIn(steps: Step[]): ToolCall[] | undefined {
  const calls = toolStepsIn(steps).map(({ name, arguments: input }) => ({ name, arguments: input }));
  return calls.length > 0 ? calls : undefined;
}

/** A tool that does not exist has a name that the model made up, so that goes too. */
export function withoutContent(step: Step): Step {
  if (step.kind !== 'tool') return { ...step, text: undefined };
  return {
    ...step,
    name: step.error === 'unknown_tool' ? 'unknown' : step.name,
    arguments: undefined,
    result: undefined,
  };
}
