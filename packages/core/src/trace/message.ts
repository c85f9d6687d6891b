export interface Message {
  role: 'system' | 'developer' | 'user' | 'assistant' | 'tool';
  content: string;
  /** The tool that gave this result, or for OpenAI-compatible APIs a participant's name. */
  name?: string;
  /** On a tool's result: the call that it answers. */
  tool_call_id?: string;
  /** On a tool's result: the tool failed, and `content` says how. */
  is_error?: boolean;
  /** On the assistant's message. A message with the role `tool` follows for each. */
  tool_calls?: ToolCall[];
  /**
   * On the assistant's message: the reply as the vendor sent it, with the thinking and signatures that it wants back.
   * @hidden
   */
  turn?: VendorTurn;
}

/** Only the API that it came from can read it. */
export interface VendorTurn {
  api: string;
  content: unknown;
}

export interface ToolCall {
  /** Joins the call to its result. Hand-written and cached calls may have none. */
  id?: string;
  name: string;
  /** Parsed, or the text as it came if that is not JSON. */
  arguments: unknown;
  /** Set when an application ran the tool itself, and says what it gave. */
  result?: unknown;
}
