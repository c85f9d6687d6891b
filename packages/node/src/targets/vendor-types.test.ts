// The bodies that really went over HTTP, as literals of the types in each vendor's own SDK.
import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { dataUrl, PDF, png } from '../../../../tests/support/media.ts';
import { ROOT } from '../../../../tests/support/workspace.ts';
import { openInline } from '../loaders/attachments.ts';
import { agent, HAND_WRITTEN, play, strictlyConnected } from './testing/conversation.ts';
import { workspace } from './testing/harness.ts';

const TYPES = `
import type { MessageCreateParams } from '@anthropic-ai/sdk/resources/messages';
import type { ConverseRequest } from '@aws-sdk/client-bedrock-runtime';
import type { Content, GenerationConfig, Tool } from '@google/genai';
import type { ChatCompletionCreateParams } from 'openai/resources/chat/completions';
import type { ResponseCreateParams } from 'openai/resources/responses/responses';

type openai = ChatCompletionCreateParams;
type responses = ResponseCreateParams;
type anthropic = MessageCreateParams;
type bedrock = Omit<ConverseRequest, 'modelId'>;
type vertexClaude = Omit<anthropic, 'model'> & { anthropic_version: string };
type vertexGemini = gemini;
// This SDK has a type for each part of the body, and none for the whole.
type gemini = { contents: Content[]; systemInstruction?: Content; tools?: Tool[]; generationConfig?: GenerationConfig };
`;

const SAMPLING = { temperature: 0, top_p: 1 };
const SETTINGS = {
  openai: { ...SAMPLING, seed: 1, stop: ['x'] },
  responses: SAMPLING,
  // The SDK describes a later anthropic-version than the one that is sent, and that has no sampling settings.
  anthropic: { stop: ['x'] },
  gemini: { ...SAMPLING, seed: 1, stop: ['x'] },
  bedrock: { ...SAMPLING, stop: ['x'] },
  vertexClaude: { stop: ['x'] },
  vertexGemini: { ...SAMPLING, seed: 1, stop: ['x'] },
};

/** Each lands in an object or a list that the request has already. */
const EXTRAS = {
  responses: {
    reasoning_effort: 'low',
    verbosity: 'low',
    tools: [{ type: 'web_search' }],
    tool_choice: { type: 'function', function: { name: 'refund' } },
  },
  anthropic: {
    system: 'Be kind.',
    output_config: { effort: 'low' },
    tools: [{ type: 'web_search_20250305', name: 'web_search' }],
  },
  gemini: { tools: [{ googleSearch: {} }] },
  bedrock: { toolConfig: { toolChoice: { auto: {} } }, outputConfig: { effort: 'low' } },
};

/** The AWS SDK takes bytes where the wire has base64. */
const literalOf = (body) =>
  JSON.stringify(body).replace(/("(?:redactedContent|bytes)":)"[^"]*"/g, '$1new Uint8Array()');

async function bodiesSentTo(api, stream) {
  const config = {
    ...SETTINGS[api],
    stream,
    max_tokens: 100,
    extra_body: stream ? EXTRAS[api] : undefined,
    supports_structured_output: true,
  };
  const { call, fake } = await strictlyConnected(api, agent, { config });
  await play(call, 4);
  await call({ messages: HAND_WRITTEN, replySchema: { type: 'object' } });
  const files = [dataUrl(png()), dataUrl(PDF, 'application/pdf')].map((location) => openInline({ location }));
  await call({ messages: [{ role: 'user', content: 'Read these.', parts: ['Read these.', ...files] }] });
  return fake.requests.map(({ body }) => body);
}

test("requests compile against the vendors' types, and a wrong field does not", async () => {
  const lines = [TYPES];
  for (const api of Object.keys(SETTINGS)) {
    const bodies = [...(await bodiesSentTo(api, false)), ...(await bodiesSentTo(api, true))];
    expect(bodies).toHaveLength(12);
    lines.push(...bodies.map((body) => `(${literalOf(body)}) satisfies ${api};`));
    const wrong = literalOf(bodies[1]).replace(
      /"(tool_call_id|call_id|tool_use_id|functionResponse|toolUseId)"/,
      '"wrong"',
    );
    lines.push('// @ts-expect-error', `(${wrong}) satisfies ${api};`);
  }
  const { dir, path } = workspace({ 'bodies.mts': lines.join('\n') });
  symlinkSync(join(ROOT, 'node_modules'), path('node_modules'));
  const flags = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', '--types', '', 'bodies.mts'];
  const { status, stdout } = spawnSync(join(ROOT, 'node_modules/.bin/tsc'), flags, { cwd: dir, encoding: 'utf8' });
  expect([stdout, status]).toEqual(['', 0]);
});
