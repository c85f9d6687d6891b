// Slow to load: import it only for a suite that names a server.
import { fieldsOf, mapTexts, messageOf, truncate, VERSION } from '@llm-gate/core/base';
import type { McpServer } from '@llm-gate/core/evals';
import { redactor, type ToolDefinition } from '@llm-gate/core/models';
import {
  type CallToolResult,
  Client,
  type ContentBlock,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
} from '@modelcontextprotocol/client';
import type { ChildOptions } from '../code/child.ts';
import { elapsedSince } from '../targets/backend.ts';
import { httpLink } from './http.ts';
import { stdioLink } from './stdio.ts';

const DEFAULT_TIMEOUT_MS = 60_000;
/** A refusal may be a whole web page. */
const LONGEST_REASON = 2000;

/** The server did not start, died or stopped answering. */
export interface McpLoss {
  lost: string;
}

export interface McpResult {
  /** The content as a model is told of it. */
  text: string;
  /** The tool failed, or the server refused the call. */
  isError: boolean;
  ms: number;
  /** As the server sent it. Absent if it refused the call. */
  sent?: CallToolResult;
}

/** One process or one session of a server. Nothing that it gives holds a secret. */
export interface McpClient {
  /** Shakes hands, and lists the tools. */
  connect(): Promise<{ tools: ToolDefinition[] } | McpLoss>;
  /** A call is never retried, since a tool may have side effects. */
  call(name: string, input: Record<string, unknown>): Promise<McpResult | McpLoss>;
  /** Set once the server is known to be gone. */
  loss(): McpLoss | undefined;
  /** It must be called whatever `connect` gave, and may be called at any time and again. */
  close(): Promise<void>;
}

export interface McpOptions extends ChildOptions {
  /** Secrets that the environment does not hold. */
  secrets?: string[];
}

/** Throws a GateError, with nothing started, if the server's settings need a variable that is missing. */
export function openMcpClient(server: McpServer, options: McpOptions): McpClient {
  const link = 'url' in server ? httpLink(server, options.env) : stdioLink(server, options);
  const redact = redactor(options.env, ...link.secrets, ...(options.secrets ?? []));
  const client = new Client({ name: 'llm-gate', version: VERSION });
  const deadline = { timeout: server.timeout_ms ?? DEFAULT_TIMEOUT_MS };
  const lossFor = (reason: string): McpLoss => ({
    lost: truncate(redact(reason), LONGEST_REASON) + redact(link.lastWords?.() ?? ''),
  });
  const loss = (): McpLoss | undefined => {
    const reason = link.loss();
    return reason === undefined ? undefined : lossFor(reason);
  };
  let closed: Promise<void> | undefined;

  return {
    async connect() {
      try {
        await client.connect(link.transport, deadline);
        // Asked for tools that a server does not have, the client would print to standard output.
        const { tools = [] } = client.getServerCapabilities()?.tools ? await client.listTools(undefined, deadline) : {};
        const listed = tools.map(({ name, description, inputSchema }) => ({
          name,
          description,
          parameters: inputSchema,
        }));
        return { tools: mapTexts(listed, redact) as ToolDefinition[] };
      } catch (error) {
        return loss() ?? lossFor(reasonOf(error, deadline.timeout));
      }
    },
    async call(name, input) {
      const start = performance.now();
      try {
        const result = await client.callTool({ name, arguments: input }, deadline);
        const ms = elapsedSince(start);
        const sent = mapTexts(result, redact) as CallToolResult;
        return { text: textOfResult(sent), isError: sent.isError === true, ms, sent };
      } catch (error) {
        if (error instanceof ProtocolError)
          return { text: redact(error.message), isError: true, ms: elapsedSince(start) };
        return loss() ?? lossFor(reasonOf(error, deadline.timeout));
      }
    },
    loss,
    close: () => (closed ??= link.end()),
  };
}

function reasonOf(error: unknown, timeoutMs: number): string {
  if (error instanceof SdkHttpError) return `it answered with the status ${error.status}: ${error.message}`;
  if (error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout)
    return `it gave no answer within ${timeoutMs} ms (timeout_ms)`;
  // The SDK's own message lists every way in which the reply fails its schema.
  if (fieldsOf(error).name === 'ZodError') return 'its reply is not an MCP message. Check the address';
  // `fetch` says only that it failed, and a host with several addresses gives a cause with no message.
  const { message, code } = fieldsOf(fieldsOf(error).cause);
  return String(message || code || messageOf(error));
}

function textOfResult({ content, structuredContent }: CallToolResult): string {
  const hasText = content.some(({ type }) => type === 'text');
  const structured = hasText || structuredContent === undefined ? [] : [JSON.stringify(structuredContent)];
  return [...structured, ...content.map(textOfBlock)].join('\n');
}

function textOfBlock(block: ContentBlock): string {
  switch (block.type) {
    case 'text':
      return block.text;
    case 'resource':
      return 'text' in block.resource ? block.resource.text : `[resource: ${block.resource.uri}]`;
    case 'resource_link':
      return `[resource: ${block.uri}]`;
    default:
      return `[${block.type}: ${block.mimeType}]`;
  }
}
