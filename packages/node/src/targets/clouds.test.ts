import { Readable } from 'node:stream';
import { BedrockRuntimeClient, ConverseCommand, ConverseStreamCommand } from '@aws-sdk/client-bedrock-runtime';
import { startGoogleSignIn } from '../../../../tests/fakes/google-sign-in.ts';
import { eventStream } from '../../../../tests/fakes/strict/bedrock.ts';
import { agent, HAND_WRITTEN, play, strictlyConnected } from './testing/conversation.ts';
import { asking, closedAfterTest, connected, embedding, workspace } from './testing/harness.ts';

const AWS = {
  AWS_ACCESS_KEY_ID: 'ASIAEXAMPLE012345678',
  AWS_SECRET_ACCESS_KEY: 'example/secret+0123456789abcdefghijklmnop',
  AWS_SESSION_TOKEN: 'example/session+token/0123456789==',
  AWS_REGION: 'eu-west-1',
};
const SIGNED_IN = { api_key_env: undefined, region: undefined };
const LISTED = { input_price_per_1m: undefined, output_price_per_1m: undefined };
const BEDROCK = { provider: 'bedrock', region: 'us-east-1' };
const VERTEX = { provider: 'vertex', project: 'shop' };

describe.each(['bedrock', 'vertexGemini', 'vertexClaude'])('%s', (api) => {
  test.each([false, true])('plays a conversation with tools, with stream %s', async (stream) => {
    const { call, fake, heard } = await strictlyConnected(api, agent, { config: { stream } });
    const replies = await play(call, 4);
    expect(fake.refusals).toEqual([]);
    expect(replies.map(({ observation }) => observation.response)).toEqual([
      'Looking.',
      '',
      'One refund failed.',
      'Goodbye.',
    ]);
    expect(replies[0].toolCalls.map((one) => one.arguments)).toEqual([{ order: 7 }, { order: 8 }]);
    expect(replies[3].observation).toMatchObject({ input_tokens: 10, output_tokens: 5 });
    expect(replies[3].observation.ttft_ms !== undefined).toBe(stream);
    expect(heard[3].filter(({ role }) => role === 'tool')).toEqual([
      { role: 'tool', name: 'look_up', text: '{"order":7}' },
      { role: 'tool', name: 'look_up', text: '{"order":8}' },
      { role: 'tool', name: 'refund', text: 'Declined.', isError: true },
    ]);
  });

  test('takes a hand-written history, even without tools', async () => {
    const { call } = await strictlyConnected(api, () => 'Sorry.', { config: { tools: undefined } });
    expect((await call({ messages: HAND_WRITTEN })).observation.response).toBe('Sorry.');
  });
});

test.each([
  ['bedrock', { api_model: 'global.anthropic.claude-sonnet-5-5' }, 0.012],
  ['bedrock', { api_model: 'eu.anthropic.claude-sonnet-5-5' }, 0.0132],
  ['vertexClaude', {}, 0.012],
  ['vertexClaude', { region: 'europe-west1' }, 0.0132],
  ['vertexGemini', { api_model: 'gemini-2.5-flash' }, 0.0028],
])('%s %j costs %d at list prices', async (api, config, cost) => {
  const model = () => ({ text: 'Yes.', usage: { input: 1000, output: 1000 } });
  const { call } = await strictlyConnected(api, model, { config: { ...LISTED, ...config } });
  expect((await call(asking())).observation.cost_usd).toBeCloseTo(cost, 9);
});

const google = (method) => `/v1/projects/shop/locations/global/publishers/google/models/${method}`;
test.each([
  [
    { ...BEDROCK, api_model: 'amazon.titan-embed-text-v2:0' },
    '/v1/model/amazon.titan-embed-text-v2%3A0/invoke',
    ({ inputText }) => ({ embedding: [inputText.length], inputTextTokenCount: 2 }),
  ],
  [
    { ...BEDROCK, api_model: 'cohere.embed-english-v3' },
    '/v1/model/cohere.embed-english-v3/invoke',
    ({ texts, input_type }) => input_type && { embeddings: texts.map(({ length }) => [length]) },
  ],
  [
    { ...BEDROCK, api_model: 'cohere.embed-v4:0' },
    '/v1/model/cohere.embed-v4%3A0/invoke',
    ({ texts }) => ({ embeddings: { float: texts.map(({ length }) => [length]) } }),
  ],
  [
    { ...VERTEX, api_model: 'gemini-embedding-2' },
    google('gemini-embedding-2:embedContent'),
    ({ content }) => ({
      embedding: { values: [content.parts[0].text.length] },
      usageMetadata: { promptTokenCount: 2 },
    }),
  ],
  [
    { ...VERTEX, api_model: 'text-embedding-005' },
    google('text-embedding-005:predict'),
    ({ instances }) => ({
      predictions: [{ embeddings: { values: [instances[0].content.length], statistics: { token_count: 2 } } }],
    }),
  ],
])('%j embeds at %s', async (config, path, reply) => {
  const { embed, fake } = await embedding(({ body }) => ({ body: reply(body) }), config);
  // Cohere's replies have no usage, so a token is taken to be four characters.
  const cost_usd = config.api_model.startsWith('cohere') ? 0.002 : 0.004;
  expect(await embed(['one', 'four'])).toEqual({ vectors: [[3], [4]], cost_usd });
  expect(fake.requests.map((request) => request.path)).toEqual([path, path]);
});

describe('Bedrock', () => {
  const sdkAt = ({ url }) => {
    const {
      AWS_ACCESS_KEY_ID: accessKeyId,
      AWS_SECRET_ACCESS_KEY: secretAccessKey,
      AWS_SESSION_TOKEN: sessionToken,
    } = AWS;
    const credentials = { accessKeyId, secretAccessKey, sessionToken };
    // The SDK's own handler speaks only HTTP/2.
    const handle = async ({ path, method, headers, body }) => {
      const reply = await fetch(new URL(path, url), { method, headers, body });
      const bytes = Buffer.from(await reply.arrayBuffer());
      return {
        response: {
          statusCode: reply.status,
          headers: Object.fromEntries(reply.headers),
          body: Readable.from([bytes]),
        },
      };
    };
    const settings = { region: AWS.AWS_REGION, defaultsMode: 'standard', authSchemePreference: ['sigv4'] };
    return new BedrockRuntimeClient({ ...settings, endpoint: url, credentials, requestHandler: { handle } });
  };
  const messages = [{ role: 'user', content: [{ text: 'Hello.' }] }];

  test.each([
    'us.anthropic.claude-haiku-4-5-20251001-v1:0',
    'arn:aws:bedrock:eu-west-1:123456789012:application-inference-profile/a1b2c3',
  ])("the address and the signature for %s are the AWS SDK's", async (modelId) => {
    const config = { ...SIGNED_IN, api_model: modelId, headers: { 'X-Team': 'shop  floor' } };
    const { call, fake } = await strictlyConnected('bedrock', () => 'Yes.', { config, options: { env: AWS } });
    await call(asking('Grüße?'));
    const sdk = sdkAt(fake);
    await sdk.send(new ConverseCommand({ modelId, messages }));
    const [{ path, headers, raw }, theirs] = fake.requests;
    expect(path).toBe(theirs.path);

    const signed = await (await sdk.config.signer()).sign(
      { method: 'POST', path, query: {}, headers: { host: headers.host, 'x-team': headers['x-team'] }, body: raw },
      {
        signingDate: new Date(headers['x-amz-date'].replace(/(....)(..)(..T..)(..)/, '$1-$2-$3:$4:')),
        unsignableHeaders: new Set(['x-amz-content-sha256']),
      },
    );
    expect(headers.authorization).toBe(signed.headers.authorization);
    expect(headers.authorization).toMatch(
      /eu-west-1\/bedrock\/aws4_request, SignedHeaders=host;x-amz-date;x-amz-security-token;x-team,/,
    );
    expect(headers['x-amz-security-token']).toBe(AWS.AWS_SESSION_TOKEN);
  });

  test("the AWS SDK reads the fake's stream", async () => {
    const { fake } = await strictlyConnected('bedrock', () => 'Thirty days.');
    const { stream } = await sdkAt(fake).send(new ConverseStreamCommand({ modelId: 'm', messages }));
    let text = '';
    for await (const event of stream) text += event.contentBlockDelta?.delta.text ?? '';
    expect(text).toBe('Thirty days.');
  });

  test('an API key comes before a sign-in', async () => {
    const env = { ...AWS, AWS_BEARER_TOKEN_BEDROCK: 'bedrock-api-key-0123' };
    const { call, fake } = await strictlyConnected('bedrock', () => 'Yes.', { config: SIGNED_IN, options: { env } });
    await call(asking());
    expect(fake.requests[0].headers.authorization).toBe('Bearer bedrock-api-key-0123');
    expect(fake.requests[0].headers).not.toHaveProperty('x-amz-security-token');
  });

  test('no part of a sign-in comes back in an answer', async () => {
    const echo = (_, { headers }) => `${headers.authorization} ${headers['x-amz-security-token']}`;
    const { call } = await strictlyConnected('bedrock', echo, { config: SIGNED_IN, options: { env: AWS } });
    const reply = await call(asking());
    expect(reply.observation.response).toMatch(/Credential=\[redacted\]\/.* \[redacted\]$/);
    expect(JSON.stringify(reply)).not.toMatch(/ASIAEXAMPLE|example\//);
  });

  test.each([
    [{ AWS_REGION: '' }, /needs a region\. Add "region", or set AWS_REGION/],
    [{ AWS_REGION: 'EU West' }, /the region must be a name such as us-east-1/],
    [{ AWS_SECRET_ACCESS_KEY: '' }, /AWS_SECRET_ACCESS_KEY is empty.*aws-actions\/configure-aws-credentials/],
    [{ AWS_SESSION_TOKEN: 'two\nlines' }, /^AWS_SESSION_TOKEN holds a space, a line break/],
  ])('%j is refused before any call', async (change, message) => {
    await expect(connected('Yes.', { ...BEDROCK, ...SIGNED_IN }, { env: { ...AWS, ...change } })).rejects.toThrow(
      message,
    );
  });

  const said = { contentBlockDelta: { contentBlockIndex: 0, delta: { text: 'Thirty' } } };
  const stopped = (stopReason) => eventStream([said, { messageStop: { stopReason } }]);
  const whole = stopped('end_turn');
  test.each([
    ['refused', 'a guardrail', stopped('guardrail_intervened')],
    ['provider_error', 'a malformed call', stopped('malformed_tool_use')],
    ['provider_error', 'an exception', eventStream([said, { validationException: { message: 'No.' } }])],
    ['invalid_reply', 'no end', eventStream([said])],
    ['invalid_reply', 'half a frame', { ...whole, body: whole.body.subarray(0, -3) }],
    [
      'invalid_reply',
      'a changed byte',
      { ...whole, body: Buffer.from(whole.body.toString('latin1').replace('Th', 'Sh'), 'latin1') },
    ],
  ])('a stream is %s with %s', async (error_type, _, reply) => {
    const { ask } = await connected(reply, { ...BEDROCK, stream: true });
    expect((await ask()).observation).toMatchObject({ status: 'error', error_type });
  });

  test('cached tokens count as input', async () => {
    const usage = { inputTokens: 10, cacheReadInputTokens: 100, cacheWriteInputTokens: 50, outputTokens: 5 };
    const body = { output: { message: { content: [{ text: 'Yes.' }] } }, stopReason: 'end_turn', usage };
    const { ask } = await connected({ body }, BEDROCK);
    expect((await ask()).observation).toMatchObject({ input_tokens: 160, cached_tokens: 100, cache_write_tokens: 50 });
  });
});

describe("Vertex's sign-in", () => {
  async function signedIn(fileOf, habits) {
    const signIn = closedAfterTest(await startGoogleSignIn(habits));
    const file = workspace({ 'gha-creds.json': JSON.stringify(fileOf(signIn.files)) }).path('gha-creds.json');
    const env = {
      GOOGLE_APPLICATION_CREDENTIALS: file,
      GOOGLE_CLOUD_PROJECT: 'shop-prod',
      GOOGLE_CLOUD_LOCATION: 'eu',
    };
    const echo = (_, { headers }) => `You sent ${headers.authorization}.`;
    const config = { ...SIGNED_IN, project: undefined };
    return { ...signIn, ...(await strictlyConnected('vertexClaude', echo, { config, options: { env } })) };
  }

  test.each([
    ['federated', 1],
    ['impersonated', 2],
    ['key', 1],
    ['user', 1],
  ])('redeems the file of the kind %s once for all calls, and shows no token', async (kind, tokens) => {
    const { call, fake, issued } = await signedIn((files) => files[kind]);
    const replies = [...(await Promise.all([call(asking()), call(asking())])), await call(asking())];
    expect(issued).toHaveLength(tokens);
    expect(fake.requests.map(({ headers }) => headers.authorization)).toEqual(Array(3).fill(`Bearer ${issued.at(-1)}`));
    expect(fake.requests[0].path).toBe(
      '/v1/projects/shop-prod/locations/eu/publishers/anthropic/models/claude-sonnet-5-5:rawPredict',
    );
    expect(replies[0].observation.response).toBe('You sent Bearer [redacted].');
    expect(JSON.stringify(replies)).not.toContain('ya29');
  });

  test.each(['federated', 'impersonated'])('renews a %s token that is about to expire', async (kind) => {
    const { call, fake } = await signedIn((files) => files[kind], { lifetime: 30 });
    await call(asking());
    await call(asking());
    expect(new Set(fake.requests.map(({ headers }) => headers.authorization)).size).toBe(2);
  });

  test('stops the run when it is refused, and quotes nothing', async () => {
    const { call, fake } = await signedIn(({ federated }) => ({ ...federated, audience: 'other' }));
    await expect(call(asking())).rejects.toThrow(
      /^the sign-in in \w+ failed: 127[\d.:]+ answered HTTP 400\. Check that the job has/,
    );
    expect(fake.requests).toEqual([]);
  });

  test('refuses a file of another kind before any call', async () => {
    await expect(signedIn(() => ({ installed: {} }))).rejects.toThrow(/not the JSON of an external account/);
  });
});
