// Anthropic's Messages API, with thinking turned on.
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
  'system temperature top_p stop_sequences stream tools tool_choice thinking output_config inference_geo';
const BLOCKS = {
  user: {
    text: ['type text'],
    image: ['type source'],
    document: ['type source'],
    tool_result: ['type tool_use_id', 'content is_error'],
  },
  assistant: {
    text: ['type text', 'citations'],
    thinking: ['type thinking signature'],
    redacted_thinking: ['type data'],
    tool_use: ['type id name input', 'caller'],
    server_tool_use: ['type id name input', 'caller'],
  },
};

const thinkingOf = (id) => [
  { type: 'thinking', thinking: THOUGHT, signature: sign(THOUGHT) },
  { type: 'redacted_thinking', data: sign(id) },
  { type: 'thinking', thinking: '', signature: sign('') },
];

function read(body): Said[] {
  needFields(body, 'body', 'model messages max_tokens', SETTINGS);
  for (const tool of body.tools ?? []) {
    if (tool.type) needFields(tool, 'tool', 'type name', 'max_uses');
    else needFields(tool, 'tool', 'name input_schema', 'description strict');
  }
  needUnique((body.tools ?? []).map(({ name }) => name));
  const system = [body.system ?? []].flat().map((block) => block.text ?? block);
  const conversation = system.map((text) => ({ role: 'system', text }));
  const open = new Map();
  const used = new Set();
  for (const message of body.messages) {
    const blocks = blocksOf(message);
    const results = blocks.filter(({ type }) => type === 'tool_result');
    for (const [place, { tool_use_id, content, is_error }] of results.entries()) {
      need(blocks[place] === results[place], 'results must come before any text');
      conversation.push({ role: 'tool', name: open.get(tool_use_id), text: content, isError: is_error });
      need(open.delete(tool_use_id), 'a result answers no call');
    }
    need(open.size === 0, 'a call has no result in the next message');

    const uses = blocks.filter(({ type }) => type === 'tool_use');
    for (const { id, name, input } of uses) {
      need(/^[\w-]+$/.test(id) && !used.has(id), 'an id must be unique, and of letters, digits, _ and -');
      need(isObject(input), 'input must be an object');
      used.add(id);
      open.set(id, name);
    }
    const thinking = isIssued(uses[0]?.id) ? thinkingOf(uses[0].id) : [];
    need(asText(blocks.slice(0, thinking.length)) === asText(thinking), 'the thinking blocks are missing or altered');
    const text = blocks.map((block) => block.text ?? '').join('');
    const toolCalls = uses.length > 0 ? uses.map(({ id, name, input }) => ({ id, name, arguments: input })) : undefined;
    const paused = blocks.at(-1).type === 'server_tool_use' || undefined;
    need(!/thinking$/.test(blocks.at(-1).type), 'a message must not end in thinking');
    const files = blocks.filter(({ source }) => source).map(readSource);
    if (text || toolCalls || paused || files[0])
      conversation.push({ role: message.role, text, toolCalls, paused, ...ifAny(files) });
  }
  const last = conversation.at(-1);
  need(last?.role !== 'assistant' || last.paused, 'the conversation must end with the user, or with a paused turn');
  need(open.size === 0, 'a call has no result in the next message');
  return conversation;
}

function readSource({ type, source }) {
  needFields(source, 'source', 'type media_type data');
  need(source.type === 'base64', 'unknown source');
  const [kind, mostBytes] = type === 'image' ? ['image/', 5 * 2 ** 20] : ['application/pdf'];
  return readFile(kind, source.media_type, source.data, mostBytes);
}

function blocksOf(message) {
  needFields(message, 'message', 'role content');
  const { role, content } = message;
  const blocks = typeof content === 'string' ? [{ type: 'text', text: content }] : content;
  need(blocks.length > 0, 'a message must not be empty');
  for (const block of blocks) {
    need(BLOCKS[role]?.[block.type], 'unknown role or block');
    needFields(block, block.type, ...BLOCKS[role][block.type]);
    need(block.type !== 'text' || block.text.trim(), 'text must not be empty');
    need(block.type !== 'thinking' || block.signature === sign(block.thinking), 'the signature is altered');
  }
  return blocks;
}

function whole({ id, text, toolCalls, pause, usage, model }) {
  const search = { type: 'server_tool_use', id: `srvtoolu_${id}`, name: 'web_search', input: { query: 'refunds' } };
  const uses = toolCalls.map(({ id, name, arguments: input }) => ({
    type: 'tool_use',
    id: `toolu_${id}`,
    name,
    input,
  }));
  return {
    type: 'message',
    role: 'assistant',
    model,
    content: [...thinkingOf(uses[0]?.id), { type: 'text', text }, ...uses, ...(pause ? [search] : [])],
    stop_reason: pause ? 'pause_turn' : uses.length > 0 ? 'tool_use' : 'end_turn',
    usage: usage && { input_tokens: usage.input, output_tokens: usage.output },
  };
}

function events({ content, stop_reason, usage, ...message }) {
  const pieces = (type, field, text) => halves(text).map((half) => ({ type, [field]: half }));
  const streams = {
    text: ({ text }) => [{ text: '' }, ...pieces('text_delta', 'text', text)],
    thinking: ({ thinking, signature }) => [
      { thinking: '', signature: '' },
      ...pieces('thinking_delta', 'thinking', thinking),
      { type: 'signature_delta', signature },
    ],
    redacted_thinking: () => [{}],
    tool_use: ({ input }) => [
      { input: {} },
      ...pieces('input_json_delta', 'partial_json', asText(input).replace(/^\{\}$/, '')),
    ],
  };
  const blocks = content.flatMap((block, index) => {
    const [begun, ...deltas] = streams[block.type.replace('server_', '')](block);
    return [
      { type: 'content_block_start', index, content_block: { ...block, ...begun } },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ];
  });
  return [
    { type: 'message_start', message: { ...message, content: [], usage: usage && { ...usage, output_tokens: 1 } } },
    ...blocks,
    { type: 'message_delta', delta: { stop_reason }, usage: usage && { output_tokens: usage.output_tokens } },
    { type: 'message_stop' },
  ];
}

export const anthropic = { read, whole, events };

/** Vertex takes the model in the address, and the version in the body. */
export const anthropicOnVertex = {
  ...anthropic,
  read({ anthropic_version, ...body }, _options, { path }) {
    need(anthropic_version === 'vertex-2023-10-16', 'missing field body.anthropic_version');
    need(body.model === undefined, 'unknown field body.model');
    need(Boolean(body.stream) === path.endsWith(':streamRawPredict'), 'a stream needs streamRawPredict');
    return read({ ...body, model: path });
  },
};
