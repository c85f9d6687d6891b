import { type Fields, fieldsOf } from '../../../base/fields.ts';
import type { Message } from '../../../trace/message.ts';
import { modelNameOf } from '../presets.ts';
import { readOpenAiResponse, responsesTurn } from '../replies/responses.ts';
import type { Api } from './api.ts';
import { argumentsAsText, receivedFrom } from './history.ts';
import { responseFormat, urlOf } from './openai.ts';

/** OpenAI's Responses API. It is asked to store nothing, so each request holds the whole conversation. */
export const responses: Api = {
  name: 'responses',
  chatUrl: (config) => urlOf(config, '/responses'),
  chatBody: (config, { messages, replySchema, isConversation }) => {
    const format = replySchema && responseFormat(config, replySchema);
    const text = {
      ...(format && { format: { type: format.type, ...format.json_schema } }),
      ...fieldsOf(config.extra_body?.text),
    };
    return {
      model: modelNameOf(config),
      input: messages.flatMap(itemsOfMessage),
      store: false,
      include: isConversation ? ['reasoning.encrypted_content'] : undefined,
      max_output_tokens: config.max_tokens,
      temperature: config.temperature,
      top_p: config.top_p,
      stream: config.stream,
      // Unless it is turned off, strict mode may make optional arguments required.
      tools: config.tools?.map(({ parameters = null, ...tool }) => ({
        type: 'function',
        ...tool,
        parameters,
        strict: false,
      })),
      ...config.extra_body,
      text: Object.keys(text).length > 0 ? text : undefined,
    };
  },
  read: readOpenAiResponse,
  turnOf: responsesTurn,
};

function itemsOfMessage(message: Message): Fields[] {
  const { role, content, tool_call_id, tool_calls = [] } = message;
  if (role === 'tool') return [{ type: 'function_call_output', call_id: tool_call_id, output: content }];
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
