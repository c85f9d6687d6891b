import { amountOf, type Fields, fieldsOf } from '../../../base/fields.ts';
import { type Attachment, isImage } from '../../../trace/attachment.ts';
import { type Message, mapParts } from '../../../trace/message.ts';
import type { ModelConfig, ToolDefinition } from '../../model-config.ts';
import { modelNameOf } from '../presets.ts';
import { bedrockTurn, readBedrock } from '../replies/bedrock.ts';
import { type Api, endpoint } from './api.ts';
import { extraToolsOf, ownToolsOf, withExtra } from './extra-body.ts';
import { allowedId, argumentsAsObject, type Exchange, receivedFrom, splitSystem } from './history.ts';

/** The other models refuse a result that has a status. */
const TAKES_STATUS = /anthropic\.claude|amazon\.nova/;

interface Turn {
  role: 'user' | 'assistant';
  content: Fields[];
}

/** Amazon Bedrock's Converse API. Embeddings are not a part of it, and go to each model in its own format. */
export const bedrock: Api = {
  name: 'bedrock',
  chatUrl: (config) => urlOf(config, config.stream ? 'converse-stream' : 'converse'),
  chatBody: (config, { messages, replySchema }) => {
    const { system, exchanges } = splitSystem(messages);
    // Few models take a schema, so it is sent only on request.
    const schema = config.supports_structured_output ? replySchema : undefined;
    const tools = (ownToolsOf(config) ?? toolsImplied(config, messages)).map(toolSpecOf);
    const body = {
      system: system && [{ text: system }],
      messages: withDocumentNames(alternating(exchanges.flatMap((exchange) => turnsOf(config, exchange)))),
      inferenceConfig: {
        maxTokens: config.max_tokens,
        temperature: config.temperature,
        topP: config.top_p,
        stopSequences: config.stop,
      },
      toolConfig: tools.length > 0 ? { tools } : undefined,
      outputConfig: schema && {
        textFormat: {
          type: 'json_schema',
          structure: { jsonSchema: { name: 'reply', schema: JSON.stringify(schema) } },
        },
      },
    };
    return withExtra(body, config.extra_body);
  },
  read: readBedrock,
  turnOf: bedrockTurn,
  mayEndSilently: true,
  embeddings: {
    takesOneText: true,
    url: (config) => urlOf(config, 'invoke'),
    body: (config, texts) =>
      withExtra(
        modelNameOf(config).includes('cohere.') ? { texts, input_type: 'search_document' } : { inputText: texts[0] },
        config.extra_body,
      ),
    vectors: ({ embedding, embeddings }) =>
      embedding ? [embedding] : [fieldsOf(embeddings).float ?? embeddings].flat(),
    usage: ({ inputTextTokenCount }) => ({ input_tokens: amountOf(inputTextTokenCount) }),
  },
};

function urlOf(config: ModelConfig, action: string): URL {
  return endpoint(config, '', `/model/${encodeURIComponent(modelNameOf(config))}/${action}`);
}

function toolSpecOf({ name, description, parameters = { type: 'object' } }: ToolDefinition): Fields {
  return { toolSpec: { name, description: description || undefined, inputSchema: { json: parameters } } };
}

/** Bedrock refuses a conversation that has tool calls, unless the request has tools. */
function toolsImplied(config: ModelConfig, messages: Message[]): ToolDefinition[] {
  if (extraToolsOf(config).length > 0) return [];
  const names = messages.flatMap(({ tool_calls = [] }) => tool_calls.map(({ name }) => name));
  return [...new Set(names)].map((name) => ({ name }));
}

function turnsOf(config: ModelConfig, { message, results }: Exchange): Turn[] {
  if (message.role !== 'assistant') return [{ role: 'user', content: contentOf(message) }];
  const answers = results.map(({ tool_call_id, content, is_error }) => ({
    toolResult: {
      toolUseId: allowedId(tool_call_id),
      // Blank text is refused.
      content: [{ text: content.trim() ? content : JSON.stringify(content) }],
      status: is_error && TAKES_STATUS.test(modelNameOf(config)) ? 'error' : undefined,
    },
  }));
  return [
    { role: 'assistant', content: replyOf(message) },
    { role: 'user', content: answers },
  ];
}

function contentOf(message: Message): Fields[] {
  return mapParts(message, (text) => ({ text }), blockOfFile);
}

function blockOfFile(file: Attachment): Fields {
  const block = { format: file.mediaType.split('/')[1], source: { bytes: file.base64() } };
  return isImage(file) ? { image: block } : { document: block };
}

/** No two documents of a request may have one name, and few of the characters in a file's name are allowed. */
function withDocumentNames(turns: Turn[]): Turn[] {
  let count = 0;
  const named = (block: Fields): Fields =>
    block.document ? { document: { ...fieldsOf(block.document), name: `document ${++count}` } } : block;
  return turns.map(({ role, content }) => ({ role, content: content.map(named) }));
}

function replyOf(message: Message): Fields[] {
  const uses = (message.tool_calls ?? []).map(({ id, name, arguments: input }) => ({
    toolUse: { toolUseId: allowedId(id), name, input: argumentsAsObject(input) },
  }));
  const received = receivedFrom('bedrock', message);
  if (received.every(({ reasoningContent }) => reasoningContent)) return [...contentOf(message), ...uses];
  return received.map((block) => (block.toolUse ? (uses.shift() ?? block) : block));
}

/** No message may be empty, and no two in a row may have the same role. */
function alternating(turns: Turn[]): Turn[] {
  const joined: Turn[] = [];
  for (const { role, content } of turns.filter((turn) => turn.content.length > 0)) {
    const last = joined.at(-1);
    if (last?.role === role) last.content.push(...content);
    else joined.push({ role, content: [...content] });
  }
  return joined;
}
