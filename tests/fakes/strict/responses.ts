// OpenAI's Responses API, for a reasoning model and a caller that stores nothing.
import {
  asText,
  halves,
  ifAny,
  isIssued,
  need,
  needFields,
  needUnique,
  parsed,
  readDataUrl,
  type Said,
  sign,
} from './rules.ts';

const SETTINGS = `instructions store include max_output_tokens temperature top_p tools tool_choice parallel_tool_calls
  text reasoning stream`;
const ITEMS = {
  message: ['role content', 'type id status phase'],
  reasoning: ['type id summary', 'encrypted_content content status'],
  function_call: ['type call_id name arguments', 'id status'],
  function_call_output: ['type call_id output', 'id status'],
};

/** The items of one reply share the start of their ids. */
const reasoningIdOf = (id) => `rs_${/fake\d+/.exec(id)?.[0]}`;

function read(body): Said[] {
  needFields(body, 'body', 'model input', SETTINGS);
  need(body.store === false, 'this account cannot store responses');
  const functions = (body.tools ?? []).filter(({ type }) => type !== 'web_search');
  for (const tool of functions) needFields(tool, 'tool', 'type name parameters strict', 'description');
  needUnique(functions.map(({ name }) => name));
  if (typeof body.tool_choice === 'object') needFields(body.tool_choice, 'tool_choice', 'type name');
  if (body.text?.format?.type === 'json_schema') needFields(body.text.format, 'format', 'type name schema', 'strict');

  const conversation = [];
  const open = new Map();
  const reasoned = new Set();
  for (const item of body.input) {
    const { type = 'message', id, call_id, role } = item;
    need(ITEMS[type], 'unknown item');
    needFields(item, type, ...ITEMS[type]);
    if (type === 'reasoning') {
      need(item.encrypted_content === sign(id), 'the encrypted reasoning is missing or altered');
      reasoned.add(id);
    } else if (type === 'function_call_output') {
      need(typeof item.output === 'string', 'a result must be text');
      conversation.push({ role: 'tool', name: open.get(call_id), text: item.output });
      need(open.delete(call_id), 'a result answers no call');
    } else if (isIssued(id ?? call_id) && !reasoned.has(reasoningIdOf(id ?? call_id))) {
      need(false, 'an item came without its reasoning');
    } else if (type === 'function_call') {
      need(typeof item.arguments === 'string', 'arguments must be text');
      need(id === undefined || id.startsWith('fc'), 'the id of a call item must start with fc');
      open.set(call_id, item.name);
      if (conversation.at(-1)?.role !== 'assistant') conversation.push({ role: 'assistant', text: '' });
      const last = conversation.at(-1);
      last.toolCalls = [...(last.toolCalls ?? []), { id: call_id, name: item.name, arguments: parsed(item.arguments) }];
    } else {
      need(['system', 'developer', 'user', 'assistant'].includes(role), 'unknown role');
      need(!isIssued(id) || item.phase, 'a message lost its phase');
      const text = typeof item.content === 'string' ? item.content : item.content.map((part) => part.text).join('');
      const files = role === 'user' && Array.isArray(item.content) ? item.content.flatMap(readPart) : [];
      conversation.push({ role: role === 'developer' ? 'system' : role, text, ...ifAny(files) });
    }
  }
  need(open.size === 0, 'a call has no result');
  return conversation;
}

function readPart(part) {
  const fields = { input_text: 'text', input_image: 'image_url detail', input_file: 'filename file_data' }[part.type];
  need(fields, 'unknown part');
  needFields(part, 'part', `type ${fields}`);
  if (part.type === 'input_text') return [];
  return part.image_url ? readDataUrl('image/', part.image_url) : readDataUrl('application/pdf', part.file_data);
}

function whole({ id, commentary, text, toolCalls, usage, model }) {
  const status = 'completed';
  const reasoning = { type: 'reasoning', id: `rs_${id}`, summary: [], encrypted_content: sign(`rs_${id}`) };
  const content = [{ type: 'output_text', text, annotations: [] }];
  const phase = toolCalls.length > 0 ? 'commentary' : 'final_answer';
  const message = { type: 'message', id: `msg_${id}`, role: 'assistant', status, phase, content };
  const aside = { ...message, id: `msg_${id}_0`, phase: 'commentary', content: [{ ...content[0], text: commentary }] };
  const calls = toolCalls.map((call) => ({
    type: 'function_call',
    id: `fc_${call.id}`,
    call_id: `call_${call.id}`,
    name: call.name,
    arguments: asText(call.arguments),
    status,
  }));
  return {
    object: 'response',
    model,
    status,
    error: null,
    incomplete_details: null,
    output: [reasoning, ...(commentary ? [aside] : []), ...(text ? [message] : []), ...calls],
    usage: usage && { input_tokens: usage.input, output_tokens: usage.output },
  };
}

function events(response) {
  const items = response.output.flatMap((item, output_index) => {
    const [begun, kind, streamed] = {
      reasoning: [{ encrypted_content: 'incomplete' }],
      message: [{ content: [] }, 'output_text', item.content?.[0].text],
      function_call: [{ arguments: '' }, 'function_call_arguments', item.arguments],
    }[item.type];
    return [
      { type: 'response.output_item.added', output_index, item: { ...item, ...begun } },
      ...(kind ? halves(streamed) : []).map((delta) => ({ type: `response.${kind}.delta`, output_index, delta })),
      { type: 'response.output_item.done', output_index, item },
    ];
  });
  return [
    { type: 'response.created', response: { ...response, status: 'in_progress', output: [], usage: null } },
    ...items,
    { type: 'response.completed', response },
  ];
}

export const responses = { read, whole, events };
