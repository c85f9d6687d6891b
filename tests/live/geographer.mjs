// An application that knows nothing of llm-gate. It streams some of its answers.
import { readFileSync } from 'node:fs';
import OpenAI from 'openai';

const openai = new OpenAI();

export default async function answer({ prompt, case_id }) {
  // The model is too small to heed a system prompt.
  const messages = [{ role: 'user', content: `${prompt}\n\n${readFileSync('prompt.md', 'utf8')}` }];
  const request = { model: 'smol', messages, temperature: 0, max_tokens: 16 };
  const { choices } = await (case_id.length % 2 === 0
    ? openai.chat.completions.stream({ ...request, stream_options: { include_usage: true } }).finalChatCompletion()
    : openai.chat.completions.create(request));
  return choices[0].message.content;
}
