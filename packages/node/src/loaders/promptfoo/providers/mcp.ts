// The provider `mcp`, whose prompt is a call of a tool, and a vendor's model that is offered the tools of MCP servers.
import { decoded, type Fields, fieldsOf, messageOf, plural, textOf } from '@llm-gate/core/base';
import { replyOfEpisode } from '@llm-gate/core/evals';
import { type Completion, failed, type ProviderReply } from '@llm-gate/core/models';
import type { Message, ToolCall } from '@llm-gate/core/trace';
import type { Backend } from '../../../targets/backend.ts';
import type { Runtime } from '../runtime.ts';
import type { Script } from '../script.ts';
import { parsedJson } from '../templates.ts';
import { completionOf } from './code.ts';
import type { McpTools } from './mcp-servers.ts';
import type { Question, QuestionRequest } from './provider.ts';

export function mcpBackend(
  runtime: Runtime,
  tools: McpTools,
  defaults: Fields,
  transform: Script | undefined,
): Backend<QuestionRequest> {
  const answer = async ({ prompt, context }: Question): Promise<Completion> => {
    const payload = fieldsOf(parsedJson(String(context.vars.prompt ?? prompt)));
    const first = (...keys: string[]): unknown => keys.map((key) => payload[key]).find(Boolean);
    const toolName = textOf(first('tool', 'toolName', 'function', 'functionName', 'name'));
    if (!toolName) throw new Error('the prompt names no tool. Write it as JSON: {"tool": "name", "args": {}}.');
    const toolArgs = { ...defaults, ...fieldsOf(first('args', 'arguments', 'params', 'parameters')) };
    const outcome = await tools.call(toolName, toolArgs);
    if (!outcome) throw new Error(`no MCP server offers the tool ${JSON.stringify(toolName)}.`);
    if ('lost' in outcome) throw new Error(`the MCP server stopped: ${outcome.lost}`);
    const { isError, text, sent, ms } = outcome;
    if (isError) throw new Error(`the tool failed: ${text}`);
    const content = JSON.stringify(sent?.content);
    const told = { toolName, toolArgs, originalPayload: payload };
    const output = transform ? (await runtime.run(transform, [sent, content, told])).value : content;
    const fields = fieldsOf(output);
    const response: Fields = 'output' in fields || 'error' in fields ? fields : { output };
    const metadata = { ...fieldsOf(response.metadata), ...told };
    return { ...completionOf({ raw: sent, cost: 0, ...response, metadata }), latency_ms: ms };
  };
  return {
    complete: ({ question }) => answer(question).catch((error) => failed('application_error', messageOf(error))),
  };
}

/** As promptfoo gives it to an assertion. */
interface MadeCall {
  id?: string;
  name: string;
  input: unknown;
  output: string;
  is_error: boolean;
}

export interface ToolRun {
  /** The last reply, with the time, tokens and cost of them all. */
  reply: ProviderReply;
  /** Absent if there are no servers. */
  made?: MadeCall[];
  /** Set where the tools' results take the place of the model's answer. */
  output?: string;
}

/**
 * Runs the calls that the model asks for. With `mostCalls`, it is told their results until it answers, which promptfoo
 * does only for Anthropic. Otherwise the results are the output.
 */
export async function withTools(
  ask: (messages: Message[]) => Promise<ProviderReply>,
  opening: Message[],
  tools: McpTools,
  mostCalls: number | undefined,
): Promise<ToolRun> {
  const replies: ProviderReply[] = [];
  const made: MadeCall[] = [];
  const total = (): ProviderReply => replyOfEpisode({ replies, steps: [] });
  const failure = (error_type: string, error: string): ToolRun => {
    const { latency_ms: _latency, response: _response, ...spent } = total().observation;
    return { made, reply: { error, observation: { ...spent, status: 'error', error_type } } };
  };
  const isServed = ({ name }: ToolCall): boolean => tools.definitions.some((tool) => tool.name === name);
  for (let messages = opening; ; ) {
    const reply = await ask(messages);
    replies.push(reply);
    const { toolCalls: calls = [], turn, observation } = reply;
    if (calls.length === 0 || !calls.every(isServed)) return { reply: total(), made };
    if (mostCalls !== undefined && made.length + calls.length > mostCalls)
      return failure(
        'application_error',
        `the model asked for more than ${plural(mostCalls, 'tool call')} (max_tool_calls).`,
      );
    messages = [...messages, { role: 'assistant', content: observation.response ?? '', tool_calls: calls, turn }];
    for (const { id, name, arguments: input } of calls) {
      const outcome = (await tools.call(name, fieldsOf(decoded(input)))) ?? { lost: 'it has no such tool' };
      if ('lost' in outcome) return failure('mcp_error', `the MCP server stopped: ${outcome.lost}`);
      const { isError: is_error, text, sent } = outcome;
      const output = is_error ? text : JSON.stringify(sent?.content);
      made.push({ id, name, input, output, is_error });
      messages.push({ role: 'tool', tool_call_id: id, name, content: text, is_error: is_error || undefined });
    }
    if (mostCalls === undefined) return { reply: total(), made, output: made.map(lineOf).join('\n') };
  }
}

function lineOf({ name, output, is_error }: MadeCall): string {
  return `MCP Tool ${is_error ? 'Error' : 'Result'} (${name}): ${output}`;
}
