import { type Fields, fieldsOf, isRecord, itemsOf } from '../../../base/fields.ts';
import { type Attachment, baseNameOf, dataUrlOf, isImage } from '../../../trace/attachment.ts';
import { type Message, mapParts } from '../../../trace/message.ts';
import { modelNameOf } from '../presets.ts';
import { readOpenAiResponse, responsesTurn } from '../replies/responses.ts';
import type { Api } from './api.ts';
import { ownToolsOf, withExtra } from './extra-body.ts';
import { argumentsAsText, receivedFrom } from './history.ts';
import { responseFormat, urlOf } from './openai.ts';

/** OpenAI's Responses API. It is asked to store nothing, so each request holds the whole conversation. */
export const responses: Api = {
  name: 'responses',
  chatUrl: (config) => urlOf(config, '/responses'),
  chatBody: (config, { messages, replySchema, isConversation }) => {
    const format = replySchema && responseFormat(config, replySchema);
    const body = {
      model: modelNameOf(config),
      input: messages.flatMap(itemsOfMessage),
      store: false,
      include: isConversation ? ['reasoning.encrypted_content'] : undefined,
      max_output_tokens: config.max_tokens,
      temperature: config.temperature,
      top_p: config.top_p,
      stream: config.stream,
      tools: ownToolsOf(config)?.map(functionTool),
      text: format && { format: flatFormat(format) },
    };
    return withExtra(body, inOwnForm(config.extra_body));
  },
  read: readOpenAiResponse,
  turnOf: responsesTurn,
};

/** Unless it is turned off, strict mode may make optional arguments required. */
function functionTool(declared: object): Fields {
  return { type: 'function', parameters: null, strict: false, ...declared };
}

function flatFormat({ json_schema, ...format }: Fields): Fields {
  return { ...format, ...fieldsOf(json_schema) };
}

/** A model may come here by default, with settings that were written for Chat Completions. */
function inOwnForm({ reasoning_effort, verbosity, response_format, tools, tool_choice, ...rest }: Fields = {}): Fields {
  const chosen = fieldsOf(tool_choice).function;
  const text = {
    ...(verbosity !== undefined && { verbosity }),
    ...(isRecord(response_format) && { format: flatFormat(response_format) }),
  };
  const moved = {
    ...(reasoning_effort !== undefined && { reasoning: { effort: reasoning_effort } }),
    ...(Object.keys(text).length > 0 && { text }),
    ...(Array.isArray(tools) && {
      tools: itemsOf(tools).map((tool) => (isRecord(tool.function) ? functionTool(tool.function) : tool)),
    }),
    tool_choice: isRecord(chosen) ? { type: 'function', ...chosen } : tool_choice,
  };
  return withExtra(moved, rest);
}

function itemsOfMessage(message: Message): Fields[] {
  const { role, content, tool_call_id, tool_calls = [] } = message;
  if (role === 'tool') return [{ type: 'function_call_output', call_id: tool_call_id, output: content }];
  if (message.parts)
    return [{ role, content: mapParts(message, (text) => ({ type: 'input_text', text }), partOfFile) }];
  const received = receivedFrom('responses', message);
  if (received.length > 0) return received;
  const calls = tool_calls.map(({ id, name, arguments: input }) => ({
    type: 'function_call',
    call_id: id,
    name,
    arguments: argumentsAsText(input),
  }));
  return content === '' && calls.length > 0 ? calls : [{ role, content }, ...calls];
}

function partOfFile(file: Attachment): Fields {
  return isImage(file)
    ? { type: 'input_image', image_url: dataUrlOf(file), detail: file.detail ?? 'auto' }
    : { type: 'input_file', filename: baseNameOf(file), file_data: dataUrlOf(file) };
}
