// Amazon Bedrock's Converse API, for a model that reasons.
import { crc32 } from 'node:zlib';
import {
  asText,
  halves,
  ifAny,
  isIssued,
  isObject,
  need,
  needFields,
  needUnique,
  readFile,
  type Said,
  sign,
  THOUGHT,
} from './rules.ts';

const SETTINGS =
  'system inferenceConfig toolConfig outputConfig additionalModelRequestFields guardrailConfig serviceTier';
const BLOCKS = { user: 'text image document toolResult', assistant: 'text toolUse reasoningContent' };

const reasoningOf = (id = '') => [
  { reasoningContent: { reasoningText: { text: THOUGHT, signature: sign(THOUGHT) } } },
  { reasoningContent: { redactedContent: sign(id) } },
];

function read(body, _options, { path }): Said[] {
  needFields(body, 'body', 'messages', SETTINGS);
  needFields(body.inferenceConfig ?? {}, 'inferenceConfig', '', 'maxTokens temperature topP stopSequences');
  const tools = body.toolConfig?.tools.map(({ toolSpec }) => toolSpec);
  need(tools?.length !== 0, 'toolConfig needs a tool');
  for (const tool of tools ?? []) {
    needFields(tool, 'toolSpec', 'name inputSchema', 'description');
    need(tool.inputSchema.json?.type === 'object', 'a schema must be of an object');
  }
  needUnique((tools ?? []).map(({ name }) => name));

  const conversation = (body.system ?? []).map(({ text }) => ({ role: 'system', text }));
  const open = new Map();
  for (const [place, message] of body.messages.entries()) {
    needFields(message, 'message', 'role content');
    const { role, content } = message;
    need(role === (place % 2 ? 'assistant' : 'user'), 'roles must alternate, starting with the user');
    need(content.length > 0, 'a message must not be empty');
    for (const block of content) {
      needFields(block, 'block', '', BLOCKS[role]);
      need(block.text?.trim() !== '', 'text must not be blank');
      need(tools || !(block.toolUse || block.toolResult), 'tool blocks need toolConfig');
    }
    for (const result of content.flatMap(({ toolResult }) => toolResult ?? [])) {
      needFields(result, 'toolResult', 'toolUseId content', /claude|nova/.test(path) ? 'status' : '');
      const [{ text }] = result.content;
      need(text.trim(), 'text must not be blank');
      conversation.push({ role: 'tool', name: open.get(result.toolUseId), text, isError: result.status && true });
      need(open.delete(result.toolUseId), 'a result answers no call');
    }
    need(open.size === 0, 'a call has no result in the next message');

    const uses = content.flatMap(({ toolUse }) => toolUse ?? []);
    for (const use of uses) {
      needFields(use, 'toolUse', 'toolUseId name input');
      need(/^[\w-]{1,64}$/.test(use.toolUseId), 'an id must be of letters, digits, _ and -');
      need(isObject(use.input), 'input must be an object');
      open.set(use.toolUseId, use.name);
    }
    const reasoning = isIssued(uses[0]?.toolUseId) ? reasoningOf(uses[0].toolUseId) : [];
    need(asText(content.slice(0, reasoning.length)) === asText(reasoning), 'the reasoning is missing or altered');
    const text = content.map((block) => block.text ?? '').join('');
    const calls = uses.map(({ toolUseId: id, name, input }) => ({ id, name, arguments: input }));
    const files = readFiles(content, text);
    if (text || uses.length > 0 || files[0])
      conversation.push({ role, text, toolCalls: uses.length > 0 ? calls : undefined, ...ifAny(files) });
  }
  const documents = body.messages.flatMap(({ content }) => content.flatMap(({ document }) => document?.name ?? []));
  need(new Set(documents).size === documents.length, 'document names must be unique');
  need(open.size === 0, 'a call has no result in the next message');
  return conversation;
}

function whole({ text, toolCalls, usage }) {
  const uses = toolCalls.map(({ id, name, arguments: input }) => ({
    toolUse: { toolUseId: `tooluse_${id}`, name, input },
  }));
  return {
    output: {
      message: { role: 'assistant', content: [...reasoningOf(uses[0]?.toolUse.toolUseId), { text }, ...uses] },
    },
    stopReason: uses.length > 0 ? 'tool_use' : 'end_turn',
    usage: usage && { inputTokens: usage.input, outputTokens: usage.output, totalTokens: usage.input + usage.output },
  };
}

function readFiles(content, text) {
  need(content.filter(({ image }) => image).length <= 20, 'too many images');
  need(content.filter(({ document }) => document).length <= 5, 'too many documents');
  return content.flatMap(({ image, document }) => {
    if (image) {
      needFields(image, 'image', 'format source');
      return readFile('image/', `image/${image.format}`, image.source.bytes, 3.75 * 2 ** 20);
    }
    if (!document) return [];
    needFields(document, 'document', 'format name source');
    need(text, 'a document needs text beside it');
    need(/^([a-z\d()[\]-] ?)+$/i.test(document.name), 'the name of a document has a character that is not allowed');
    return readFile('application/pdf', `application/${document.format}`, document.source.bytes, 4.5 * 2 ** 20);
  });
}

function deltasOf({ text, toolUse, reasoningContent }) {
  if (toolUse) return halves(asText(toolUse.input).replace(/^\{\}$/, '')).map((input) => ({ toolUse: { input } }));
  if (!reasoningContent) return halves(text).map((half) => ({ text: half }));
  if (reasoningContent.redactedContent) return [{ reasoningContent }];
  const { text: thought, signature } = reasoningContent.reasoningText;
  return [...halves(thought).map((half) => ({ text: half })), { signature }].map((part) => ({
    reasoningContent: part,
  }));
}

function events({ output, stopReason, usage }) {
  const blocks = output.message.content.flatMap((block, contentBlockIndex) => {
    const start = { toolUse: { ...block.toolUse, input: undefined } };
    return [
      ...(block.toolUse ? [{ contentBlockStart: { contentBlockIndex, start } }] : []),
      ...deltasOf(block).map((delta) => ({ contentBlockDelta: { contentBlockIndex, delta } })),
      { contentBlockStop: { contentBlockIndex } },
    ];
  });
  return [{ messageStart: { role: 'assistant' } }, ...blocks, { messageStop: { stopReason } }, { metadata: { usage } }];
}

const uint32 = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
const checked = (...parts) => Buffer.concat([...parts, uint32(crc32(Buffer.concat(parts)))]);
const header = (name, text) =>
  Buffer.from([name.length, ...Buffer.from(name), 7, 0, text.length, ...Buffer.from(text)]);

/** A reply in AWS's binary event stream. Each event is an object with one key, its type. */
export function eventStream(all) {
  const frames = all.flatMap(Object.entries).map(([type, payload]) => {
    const kind = type.endsWith('Exception') ? 'exception' : 'event';
    const headers = Buffer.concat([header(':message-type', kind), header(`:${kind}-type`, type)]);
    const body = Buffer.from(JSON.stringify(payload));
    return checked(checked(uint32(16 + headers.length + body.length), uint32(headers.length)), headers, body);
  });
  return { headers: { 'content-type': 'application/vnd.amazon.eventstream' }, body: Buffer.concat(frames) };
}

export const bedrock = { read, whole, events };
