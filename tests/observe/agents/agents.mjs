// Agents that know nothing of llm-gate. Their clients are built as the module loads, as most are.
import { createOpenAI } from '@ai-sdk/openai';
import Anthropic from '@anthropic-ai/sdk';
import { generateText, jsonSchema, stepCountIs, streamText, tool } from 'ai';
import OpenAI from 'openai';

const { MODEL: model, PROMPT: system } = process.env;
const [openai, anthropic, provider] = [new OpenAI(), new Anthropic(), createOpenAI()];
const schema = { type: 'object', properties: { order_id: { type: 'integer' } }, required: ['order_id'] };
const TOOLS = {
  lookup_order: ({ order_id }) => `Order ${order_id} has shipped`,
  refund: ({ order_id }) => `Order ${order_id} was refunded`,
};
const isStreamed = (id) => Number(id.replace('order-', '')) % 2 === 1;

export async function withOpenAi({ prompt, case_id }) {
  const input = [{ role: 'user', content: prompt }];
  const tools = Object.keys(TOOLS).map((name) => ({ type: 'function', name, parameters: schema }));
  for (;;) {
    const request = { model, instructions: system, input, tools };
    const reply = await (isStreamed(case_id)
      ? openai.responses.stream(request).finalResponse()
      : openai.responses.create(request));
    const [{ type, call_id, name, arguments: json, content }] = reply.output;
    if (type === 'message') return content[0].text;
    input.push(
      { type, call_id, name, arguments: json },
      { type: 'function_call_output', call_id, output: TOOLS[name](JSON.parse(json)) },
    );
  }
}

export async function withAnthropic({ prompt, case_id }) {
  const messages = [{ role: 'user', content: prompt }];
  const tools = Object.keys(TOOLS).map((name) => ({ name, input_schema: schema }));
  for (;;) {
    const request = { model, max_tokens: 200, system, messages, tools };
    const { content } = await (isStreamed(case_id)
      ? anthropic.messages.stream(request).finalMessage()
      : anthropic.messages.create(request));
    const [{ type, text, id, name, input }] = content;
    if (type === 'text') return text;
    const result = { type: 'tool_result', tool_use_id: id, content: TOOLS[name](input) };
    messages.push({ role: 'assistant', content }, { role: 'user', content: [result] });
  }
}

export async function withAiSdk({ prompt, case_id }) {
  const tools = Object.fromEntries(
    Object.entries(TOOLS).map(([name, execute]) => [name, tool({ inputSchema: jsonSchema(schema), execute })]),
  );
  const request = { model: provider.chat(model), system, prompt, tools, stopWhen: stepCountIs(5) };
  return (await (isStreamed(case_id) ? streamText(request) : generateText(request))).text;
}
