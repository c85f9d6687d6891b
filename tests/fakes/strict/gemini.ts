// Gemini's generateContent, for a model that signs its calls.
import {
  asText,
  halves,
  ifAny,
  isIssued,
  isObject,
  need,
  needFields,
  readFile,
  type Said,
  sign,
  THOUGHT,
} from './rules.ts';

const GENERATION =
  'maxOutputTokens temperature topP seed stopSequences responseMimeType responseJsonSchema thinkingConfig';
const PARTS = { user: 'text inlineData functionResponse', model: 'text thought thoughtSignature functionCall' };

function read(body): Said[] {
  needFields(body, 'body', 'contents', 'systemInstruction tools toolConfig generationConfig safetySettings');
  needFields(body.generationConfig ?? {}, 'generationConfig', '', GENERATION);
  for (const declared of (body.tools ?? []).flatMap((tool) => tool.functionDeclarations ?? [])) {
    needFields(declared, 'declaration', 'name', 'description parametersJsonSchema');
  }
  const conversation = body.systemInstruction ? [{ role: 'system', text: body.systemInstruction.parts[0].text }] : [];
  let open = [];
  for (const content of body.contents) {
    needFields(content, 'content', 'role parts');
    const { role, parts } = content;
    need(PARTS[role] && parts.length > 0, 'a content needs a known role, and parts');
    for (const part of parts) needFields(part, 'part', '', PARTS[role]);
    const results = parts.flatMap((part) => part.functionResponse ?? []);
    need(results.length >= open.length, 'a call has no result in the next content');
    conversation.push(...results.map((result, place) => readResult(result, open[place])));

    const text = parts.map((part) => (part.thought ? '' : (part.text ?? ''))).join('');
    open = readCalls(parts, text);
    const toolCalls = open.length > 0 ? open : undefined;
    const files = parts.flatMap((part) => part.inlineData ?? []).map(readInline);
    need(text || toolCalls || files[0] || results.length > 0, 'text must not be empty');
    if (text || toolCalls || files[0])
      conversation.push({ role: role === 'user' ? role : 'assistant', text, toolCalls, ...ifAny(files) });
  }
  need(open.length === 0, 'a call has no result in the next content');
  return conversation;
}

function readResult(result, call): Said {
  needFields(result, 'functionResponse', 'name response', 'id');
  need(call && call.name === result.name && call.id === result.id, 'a result answers no call in its place');
  need(isObject(result.response), 'a response must be an object');
  const { output, error } = result.response;
  return {
    role: 'tool',
    name: call.name,
    text: asText(error ?? output),
    isError: error === undefined ? undefined : true,
  };
}

function readInline(inline) {
  needFields(inline, 'inlineData', 'mimeType data');
  need(inline.mimeType !== 'image/gif', 'unsupported media type image/gif');
  return readFile('', inline.mimeType, inline.data);
}

function readCalls(parts, text) {
  for (const { thoughtSignature, functionCall } of parts) {
    need(functionCall || !thoughtSignature || thoughtSignature === sign(text), 'the signature is altered');
  }
  return parts
    .filter((part) => part.functionCall)
    .map(({ functionCall, thoughtSignature }, place) => {
      needFields(functionCall, 'functionCall', 'name', 'id args');
      const { id, name, args = {} } = functionCall;
      need(isObject(args), 'args must be an object');
      const isWaived = thoughtSignature === 'skip_thought_signature_validator' && !isIssued(id);
      need(place > 0 || isWaived || thoughtSignature === sign(name, args), 'the signature is missing or altered');
      return { id, name, arguments: args };
    });
}

function whole({ text, toolCalls, usage }, { ids = true }) {
  const calls = toolCalls.map(({ id, name, arguments: input }, place) => {
    // Gemini cannot send arguments that are not an object.
    const args = isObject(input) ? input : {};
    const thoughtSignature = place === 0 ? sign(name, args) : undefined;
    return { functionCall: { id: ids ? `fn_${id}` : undefined, name, args }, thoughtSignature };
  });
  const said = calls.length > 0 ? [...(text ? [{ text }] : []), ...calls] : [{ text, thoughtSignature: sign(text) }];
  return {
    candidates: [
      { content: { role: 'model', parts: [{ text: THOUGHT, thought: true }, ...said] }, finishReason: 'STOP' },
    ],
    usageMetadata: usage && { promptTokenCount: usage.input, candidatesTokenCount: usage.output },
  };
}

function events({ candidates: [{ content, finishReason }], usageMetadata }) {
  const chunk = (part, rest) => ({ candidates: [{ content: { role: 'model', parts: [part] }, ...rest }] });
  const pieces = content.parts.flatMap((part) =>
    part.functionCall ? [part] : halves(part.text).map((text) => ({ text, thought: part.thought })),
  );
  // The signature of a text comes last, on an empty part.
  const { functionCall, thoughtSignature } = content.parts.at(-1);
  const last = { text: '', thoughtSignature: functionCall ? undefined : thoughtSignature };
  return [...pieces.map((part) => chunk(part)), { ...chunk(last, { finishReason }), usageMetadata }];
}

export const gemini = { read, whole, events };
