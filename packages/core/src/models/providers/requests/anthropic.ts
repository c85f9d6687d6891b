import type { Fields } from '../../../base/fields.ts';
import { type Attachment, isImage } from '../../../trace/attachment.ts';
import { type Message, mapParts } from '../../../trace/message.ts';
import { DEFAULT_MAX_TOKENS, modelNameOf } from '../presets.ts';
import { anthropicTurn, readAnthropic } from '../replies/anthropic.ts';
import { type Api, endpoint } from './api.ts';
import { ownToolsOf, withExtra } from './extra-body.ts';
import { allowedId, argumentsAsObject, type Exchange, receivedFrom, splitSystem } from './history.ts';

export const anthropic: Api = {
  name: 'anthropic',
  headers: { 'anthropic-version': '2023-06-01' },
  chatUrl: (config) => endpoint(config, '/v1', '/messages'),
  chatBody: (config, request) => {
    const { system, exchanges } = splitSystem(request.messages);
    // Older models reject the field, so it is sent only on request.
    const schema = config.supports_structured_output ? request.replySchema : undefined;
    const { system: extraSystem, ...extra } = config.extra_body ?? {};
    const body = {
      model: modelNameOf(config),
      system: system && extraSystem ? [system, extraSystem].flatMap(blocksOf) : (extraSystem ?? system),
      messages: exchanges.flatMap(messagesOf),
      max_tokens: config.max_tokens ?? DEFAULT_MAX_TOKENS,
      temperature: config.temperature,
      top_p: config.top_p,
      stop_sequences: config.stop,
      stream: config.stream,
      tools: ownToolsOf(config)?.map(({ parameters = { type: 'object' }, ...tool }) => ({
        ...tool,
        input_schema: parameters,
      })),
      output_config: schema && { format: { type: 'json_schema', schema } },
    };
    return withExtra(body, extra);
  },
  read: readAnthropic,
  turnOf: anthropicTurn,
  mayEndSilently: true,
  resumes: true,
};

function blocksOf(system: unknown): unknown {
  return typeof system === 'string' ? { type: 'text', text: system } : system;
}

function messagesOf({ message, results }: Exchange): Fields[] {
  if (message.parts)
    return [{ role: 'user', content: mapParts(message, (text) => ({ type: 'text', text }), blockOfFile) }];
  if (message.role !== 'assistant') return [{ role: 'user', content: message.content }];
  const content = contentOf(message);
  if (isSilent(content)) return [];
  const said = { role: 'assistant', content };
  const answers = results.map(({ tool_call_id, content, is_error }) => ({
    type: 'tool_result',
    tool_use_id: allowedId(tool_call_id),
    content,
    is_error,
  }));
  return answers.length > 0 ? [said, { role: 'user', content: answers }] : [said];
}

function blockOfFile(file: Attachment): Fields {
  return {
    type: isImage(file) ? 'image' : 'document',
    source: { type: 'base64', media_type: file.mediaType, data: file.base64() },
  };
}

function contentOf(message: Message): string | Fields[] {
  const { content, tool_calls = [] } = message;
  const uses = tool_calls.map(({ id, name, arguments: input }) => ({
    type: 'tool_use',
    id: allowedId(id),
    name,
    input: argumentsAsObject(input),
  }));
  const blocks = receivedFrom('anthropic', message);
  if (blocks.length > 0)
    return blocks.map((block) => (block.type === 'tool_use' ? { ...block, ...uses.shift() } : block));
  if (uses.length === 0) return content;
  return content.trim() ? [{ type: 'text', text: content }, ...uses] : uses;
}

/** The API gives a turn in which the model says nothing, but does not take it back. */
function isSilent(content: string | Fields[]): boolean {
  return typeof content === 'string'
    ? content.trim() === ''
    : content.every(({ type }) => /thinking$/.test(String(type)));
}
