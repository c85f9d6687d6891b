import type { ToolCall } from './message.ts';

/**
 * One thing that happened in a conversation or a task, whether it was played here or recorded elsewhere. Under
 * `metadata-only`, a report has none of its text.
 */
export type Step = UserStep | ModelStep | ToolStep | RetrievalStep | AgentStep;

/** A step of the application's, and so an event of its task's card. */
export type WorkStep = Exclude<Step, UserStep>;

export interface UserStep {
  kind: 'user';
  text?: string;
}

/** What a source may know of any step but the user's. */
export interface Work {
  id?: string;
  /** The id of what it ran inside. */
  parent?: string;
  name?: string;
  /** The name of its span, where that is not its own. */
  span_name?: string;
  /** From the start of the task. */
  start_ms?: number;
  latency_ms?: number;
  model?: string;
  provider?: string;
  input_tokens?: number;
  output_tokens?: number;
  /** These two are parts of the input. */
  cached_tokens?: number;
  cache_write_tokens?: number;
  /** The provider reported no usage, so the tokens were counted here. */
  tokens_estimated?: boolean;
  cost_usd?: number;
  /** The cost was worked out from a price list. */
  cost_estimated?: boolean;
  retry_count?: number;
  cache_hit?: boolean;
  /** The class of the error. A step failed if, and only if, it has one. */
  error?: string;
  /** The source's own words for the error, which may quote a prompt. */
  error_message?: string;
  /** Steps of one kind and name repeat each other unless this differs. */
  repeat_key?: string;
  /** Equal for calls that sent the same prompt to the same model. */
  prompt_key?: string;
}

export interface ModelStep extends Work {
  kind: 'model';
  text?: string;
  /** The alias or the deployment that was asked for, where the reply named another `model`. */
  requested_model?: string;
  /** The model gave vectors, and no answer. */
  embedding?: boolean;
  /** Set when the reply was not an ordinary, complete one. */
  finish?: 'truncated' | 'refused' | 'tool-call';
}

export interface ToolStep extends Work {
  kind: 'tool';
  name: string;
  arguments?: unknown;
  /** For a faulty call, what the model was told. Absent if the tool was not run. */
  result?: unknown;
  error?: ToolFault;
  /** It was asked for together with the call before it, so it could not depend on that one's result. */
  parallel?: boolean;
}

export interface RetrievalStep extends Work {
  kind: 'retrieval';
  /** What was searched for. */
  text?: string;
  /** What was found. */
  documents?: string[];
}

/** Anything else that an agent did. */
export interface AgentStep extends Work {
  kind: 'agent';
  /** The source's word for it, such as `retry` or `cache_read`. */
  type: string;
  /** What came of it. */
  text?: string;
}

/** The type of a step that looks like a tool's call, of which the source does not say enough. The tools are then unknown. */
export const UNKNOWN_CALL = 'unknown_call';

/** The type of a step that stands for a span of no model or tool, such as a request or a query. No card has it. */
export const OTHER_SPAN = 'span';

export function isOtherSpan(step: Step): boolean {
  return step.kind === 'agent' && step.type === OTHER_SPAN;
}

export function isUnknownCall(step: Step): boolean {
  return step.kind === 'agent' && step.type === UNKNOWN_CALL;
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

/** The type of the step that holds an application's answer, where the steps before it show its inside. */
export const ANSWER = 'answer';

export function isAnswer(step: Step): step is AgentStep {
  return step.kind === 'agent' && step.type === ANSWER;
}

/** The steps in which the user was spoken to. What an application's own models wrote, the user never saw. */
export function repliesIn(steps: Step[]): (ModelStep | AgentStep)[] {
  return turnsIn(steps).flatMap((turn): (ModelStep | AgentStep)[] =>
    turn.some(isAnswer) ? turn.filter(isAnswer) : modelStepsIn(turn),
  );
}

/** All that the user was told in these steps, before and after the tool calls. */
export function textIn(steps: Step[]): string {
  return repliesIn(steps)
    .flatMap(({ text }) => (text?.trim() ? text : []))
    .join('\n\n');
}

export function modelStepsIn(steps: Step[]): ModelStep[] {
  return steps.filter((step) => step.kind === 'model');
}

export function workIn(steps: Step[]): WorkStep[] {
  return steps.filter((step) => step.kind !== 'user');
}

export function toolStepsIn(steps: Step[]): ToolStep[] {
  return steps.filter((step) => step.kind === 'tool');
}

export function toolCallsIn(steps: Step[]): ToolCall[] | undefined {
  const calls = toolStepsIn(steps).map(({ name, arguments: input }) => ({ name, arguments: input }));
  return calls.length > 0 ? calls : undefined;
}

export function withoutContent(step: Step): Step {
  if (step.kind === 'user') return { kind: 'user' };
  // A span may be named by its query or its URL.
  const name = isOtherSpan(step) ? undefined : step.name;
  const bare = {
    ...step,
    span_name: undefined,
    error_message: undefined,
    repeat_key: undefined,
    prompt_key: undefined,
  };
  if (bare.kind === 'retrieval') return { ...bare, text: undefined, documents: undefined };
  if (bare.kind !== 'tool') return { ...bare, name, text: undefined };
  return { ...bare, name: toolNameOf(bare), arguments: undefined, result: undefined };
}

/** A tool that does not exist has a name that the model made up, which is content too. */
export function toolNameOf({ name, error }: ToolStep): string {
  return error === 'unknown_tool' ? 'unknown' : name;
}
