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

/** A part of a message, in the shape that OpenAI's Chat Completions or Responses API has for it. */
export interface PartFile {
  type: 'text' | 'image_url' | 'file' | 'input_text' | 'input_image' | 'input_file';
  text?: string;
  /** A path, or a data URL. */
  image_url?: string | { url: string; detail?: ImageDetail };
  detail?: ImageDetail;
  file?: { file_data: string; filename?: string };
  /** A path, or a data URL. */
  file_data?: string;
  filename?: string;
}

type ImageDetail = 'auto' | 'low' | 'high' | 'original';

export interface MessageFile {
  role: Message['role'];
  /** Only a message with `tool_calls` can do without. */
  content?: string | PartFile[] | null;
  name?: string;
  /** On a tool's result: the call that it answers. Default: the first that has no result yet. */
  tool_call_id?: string;
  is_error?: boolean;
  tool_calls?: ToolCallFile[];
}

export interface TurnFile {
  /** What the user says. It is a template. */
  user: string;
  /** The paths of images and PDFs that go with it. */
  files?: string[];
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

interface ServerSettings {
  /**
   * The deadline for starting, and for each call of a tool. Default 60000.
   * @minimum 1
   * @maximum 86400000
   */
  timeout_ms?: number;
  /** A tool's call is never retried. With 0, the server's conversations are also rerun only if `settle` is set. */
  max_retries?: 0;
}

/** An MCP server that is started for each conversation. */
export interface StdioServerFile extends ServerSettings {
  /** A program and its arguments, or a shell line. It runs in the suite's folder. */
  command: string | string[];
  /** Further variables. It inherits no secret, so hand one over as `{{ env.NAME }}`. */
  env?: Record<string, string>;
}

/** A running MCP server, with which each conversation has a session over streamable HTTP. */
export interface HttpServerFile extends ServerSettings {
  url: string;
  /** A secret comes from the environment, as `{{ env.LLM_GATE_NAME }}`. */
  headers?: Record<string, string>;
  /** The environment variable that holds a bearer token. Its name starts with `LLM_GATE_`. */
  api_key_env?: string;
  /** Lets any variable be sent to the server. */
  allow_unsafe_api_key_env?: boolean;
  /** Allows unencrypted HTTP to a host other than this machine, such as a service container. */
  allow_insecure_http?: boolean;
}

export type McpServerFile = StdioServerFile | HttpServerFile;

export interface ToolSettings {
  /** What each tool returns, by its name. A case's results add to the suite's. */
  tool_results?: Record<string, unknown>;
  /** A JavaScript or Python file whose functions are the tools. It is loaded afresh for each episode. */
  tool_module?: string;
  /** MCP servers, whose tools the model is offered. A case's list replaces the suite's. */
  mcp?: McpServerFile[];
  /**
   * The most model calls in one episode. An episode that needs more fails. Default 20.
   * @asType integer
   * @minimum 1
   * @maximum 1000
   */
  max_steps?: number;
}
