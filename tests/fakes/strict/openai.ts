// OpenAI's Chat Completions, and the dialects of it that want something back.
import {
  asText,
  halves,
  ifAny,
  isIssued,
  need,
  needFields,
  parsed,
  readDataUrl,
  type Said,
  sign,
  THOUGHT,
} from './rules.ts';

const SETTINGS = `max_tokens max_completion_tokens temperature top_p seed stop tools tool_choice parallel_tool_calls
  response_format reasoning_effort stream stream_options`;
const EXTRAS = { deepseek: 'reasoning_content', openrouter: 'reasoning_details' };

const signatureOf = (id) => ({ google: { thought_signature: sign(id) } });
const detailsOf = (id) => [{ type: 'reasoning.text', index: 0, text: THOUGHT, signature: sign(id) }];

function read(body, { dialect }): Said[] {
  needFields(body, 'body', 'model messages', SETTINGS);
  need(body.stream || !body.stream_options, 'stream_options needs stream');
  const reasons = /^gpt-(5\.6|6)/.test(body.model) && body.reasoning_effort !== 'none';
  need(!(reasons && body.tools), 'function tools with reasoning are not supported here: use /v1/responses');
  for (const tool of body.tools ?? []) {
    needFields(tool, 'tool', 'type function');
    needFields(tool.function, 'function', 'name', 'description parameters strict');
  }
  const open = new Map();
  const conversation = body.messages.map((message) => {
    const { role, content } = message;
    if (role === 'tool') {
      needFields(message, 'message', 'role tool_call_id content');
      const name = open.get(message.tool_call_id);
      need(open.delete(message.tool_call_id), 'a result answers no call');
      need(typeof content === 'string', 'a result must be text');
      return { role, name, text: content };
    }
    need(open.size === 0, 'a call has no result');
    if (role !== 'assistant') {
      need(['system', 'developer', 'user'].includes(role), 'unknown role');
      needFields(message, 'message', 'role content', 'name');
      if (role === 'user' && Array.isArray(content)) return { role, ...readParts(content) };
      return { role: role === 'user' ? role : 'system', text: content };
    }
    const toolCalls = readCalls(message, dialect);
    for (const { id, name } of toolCalls ?? []) open.set(id, name);
    return { role, text: content ?? '', toolCalls };
  });
  need(open.size === 0, 'a call has no result');
  return conversation;
}

function readParts(parts) {
  const files = parts.flatMap((part) => {
    need(['text', 'image_url', 'file'].includes(part.type), 'unknown part');
    needFields(part, 'part', `type ${part.type}`);
    if (part.type === 'text') return [];
    if (part.file) needFields(part.file, 'file', 'filename file_data');
    else needFields(part.image_url, 'image_url', 'url', 'detail');
    return part.file ? readDataUrl('application/pdf', part.file.file_data) : readDataUrl('image/', part.image_url.url);
  });
  return { text: parts.map(({ text }) => text ?? '').join(''), ...ifAny(files) };
}

function readCalls(message, dialect) {
  needFields(message, 'message', 'role', `content name refusal tool_calls ${EXTRAS[dialect] ?? ''}`);
  const calls = message.tool_calls;
  need(calls ? calls.length > 0 : typeof message.content === 'string', 'a message needs content or tool calls');
  if (isIssued(calls?.[0].id)) {
    const [{ id, extra_content }] = calls;
    const [sent, wanted] = {
      deepseek: [message.reasoning_content, THOUGHT],
      openrouter: [message.reasoning_details, detailsOf(id)],
      gemini: [extra_content, signatureOf(id)],
    }[dialect] ?? [0, 0];
    need(asText(sent) === asText(wanted), 'the reasoning or its signature is missing or altered');
  }
  return calls?.map((call) => {
    needFields(call, 'call', 'id type function', dialect === 'gemini' ? 'extra_content' : '');
    needFields(call.function, 'function', 'name arguments');
    const { name, arguments: json } = call.function;
    need(typeof json === 'string', 'arguments must be text');
    need(dialect !== 'ollama' || typeof parsed(json) === 'object', 'arguments must be JSON');
    return { id: call.id, name, arguments: parsed(json) };
  });
}

function whole({ text, toolCalls, usage, model }, { dialect, ids = true }) {
  const calls = toolCalls.map(({ id, name, arguments: input }, place) => ({
    id: ids ? `call_${id}` : undefined,
    type: 'function',
    function: { name, arguments: asText(input) },
    extra_content: dialect === 'gemini' && place === 0 ? signatureOf(`call_${id}`) : undefined,
  }));
  const message = {
    role: 'assistant',
    content: text || null,
    reasoning_content: dialect === 'deepseek' ? THOUGHT : undefined,
    reasoning_details: dialect === 'openrouter' ? detailsOf(calls[0]?.id) : undefined,
    tool_calls: calls.length > 0 ? calls : undefined,
  };
  return {
    object: 'chat.completion',
    model,
    choices: [{ index: 0, message, finish_reason: calls.length > 0 ? 'tool_calls' : 'stop' }],
    usage: usage && { prompt_tokens: usage.input, completion_tokens: usage.output },
  };
}

function events({ choices: [{ message, finish_reason }], usage, model }, { dialect }) {
  const chunk = (choices, rest) => ({ object: 'chat.completion.chunk', model, choices, ...rest });
  const pieces = (field) => (message[field] ? halves(message[field]).map((half) => ({ [field]: half })) : []);
  const details = (message.reasoning_details ?? []).flatMap(({ signature, ...detail }) => [
    ...halves(detail.text).map((text) => ({ ...detail, text })),
    { ...detail, text: '', signature },
  ]);
  const calls = (message.tool_calls ?? []).flatMap(({ function: { name, arguments: json }, ...call }, place) => {
    // Gemini and Ollama number every call 0.
    const index = dialect === 'gemini' || dialect === 'ollama' ? 0 : place;
    const rest = halves(json).map((half) => ({ index, function: { arguments: half } }));
    return [{ index, ...call, function: { name, arguments: '' } }, ...rest];
  });
  const deltas = [
    { role: 'assistant' },
    ...pieces('reasoning_content'),
    ...details.map((detail) => ({ reasoning_details: [detail] })),
    ...pieces('content'),
    ...calls.map((call) => ({ tool_calls: [call] })),
  ];
  return [
    ...deltas.map((delta) => chunk([{ index: 0, delta, finish_reason: null }])),
    chunk([{ index: 0, delta: {}, finish_reason }]),
    chunk([], { usage }),
    '[DONE]',
  ];
}

export const openai = { read, whole, events };
