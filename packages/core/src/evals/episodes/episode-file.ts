import type { EvaluatorFile } from '../../policy/evaluator-file.ts';
import type { Message } from '../../trace/message.ts';
// How users write conversations and tools in a suite.

/** A tool call, in our form or in OpenAI's. */
export interface ToolCallFile {
  id?: string;
  name?: string;
  arguments?: unknown;
  type?: 'function';
  function?: { name: string; arguments?: unknown };
}

export interface MessageFile {
  role: Message['role'];
  /** Only a message with `tool_calls` can do without. */
  content?: string | null;
  name?: string;
  /** On a tool's result: the call that it answers. Default: the first that has no result yet. */
  tool_call_id?: string;
  is_error?: boolean;
  tool_calls?: ToolCallFile[];
}

export interface TurnFile {
  /** What the user says. It is a template. */
  user: string;
  /** They check the answer to this turn alone. */
  evaluators?: EvaluatorFile[];
}

export interface SimulatedUserFile {
  /** What the user wants, and how they behave. It is a template. */
  goal: string;
  /**
   * The most messages that the user sends. Default 6.
   * @asType integer
   * @minimum 1
   */
  max_turns?: number;
}

export interface ToolSettings {
  /** What each tool returns, by its name. A case's results add to the suite's. */
  tool_results?: Record<string, unknown>;
  /** A JavaScript or Python file whose functions are the tools. It is loaded afresh for each episode. */
  tool_module?: string;
  /**
   * The most model calls in one episode. An episode that needs more fails. Default 20.
   * @asType integer
   * @minimum 1
   * @maximum 1000
   */
  max_steps?: number;
}
