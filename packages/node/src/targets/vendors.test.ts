// Where the vendors differ from what one would expect of them.
import { checkModel } from '@llm-gate/core/models';
import { agent, play, strictlyConnected, TOOLS } from './testing/conversation.ts';
import { asking, connected } from './testing/harness.ts';

describe.each([false, true])('commentary, with stream %s', (stream) => {
  const answerTo = async (turn) =>
    (await strictlyConnected('responses', () => turn, { config: { stream } })).call(asking());

  test('is no part of the answer, and is kept for the next turn', async () => {
    const { observation, turn } = await answerTo({ commentary: 'It may be 30 days.', text: '{"days":14}' });
    expect(observation.response).toBe('{"days":14}');
    expect(turn.content.map(({ phase }) => phase)).toEqual([undefined, 'commentary', 'final_answer']);
  });

  test('is no answer on its own', async () => {
    expect((await answerTo({ commentary: '30 days, I think.' })).observation.error_type).toBe('empty_reply');
  });
});

describe("OpenAI's current models", () => {
  test.each([
    [{ api_model: 'gpt-6-sol' }, '/v1/responses'],
    [{ api_model: 'gpt-5.6-luna' }, '/v1/responses'],
    [{ api_model: 'gpt-6.2-sol', provider: 'azure' }, '/v1/responses'],
    [{ api_model: 'gpt-6-sol', extra_body: { reasoning_effort: 'none' } }, '/v1/chat/completions'],
    [{ api_model: 'gpt-5.5' }, '/v1/chat/completions'],
    [{ api_model: 'gpt-35-turbo', provider: 'azure' }, '/v1/chat/completions'],
  ])('%j plays a conversation with tools at %s', async (config, path) => {
    const { call, fake } = await strictlyConnected('openai', agent, { config });
    await play(call, 4);
    expect([fake.refusals, ...new Set(fake.requests.map((request) => request.path))]).toEqual([[], path]);
  });

  test('stay on Chat Completions without tools, where a seed works', async () => {
    const config = { api_model: 'gpt-6-sol', tools: undefined, seed: 1 };
    const { call, fake } = await strictlyConnected('openai', () => 'Yes.', { config });
    await call(asking());
    expect(fake.requests[0]).toMatchObject({ path: '/v1/chat/completions', body: { seed: 1 } });
  });

  test('keep the settings that were written for Chat Completions', async () => {
    const extra_body = { reasoning_effort: 'low', tool_choice: { type: 'function', function: { name: 'refund' } } };
    const { call, fake } = await strictlyConnected('openai', agent, { config: { api_model: 'gpt-6-sol', extra_body } });
    await call(asking());
    expect(fake.refusals).toEqual([]);
    expect(fake.requests[0].body).toMatchObject({ reasoning: { effort: 'low' }, tool_choice: { name: 'refund' } });
  });

  test('refuse a seed beside tools before any call', () => {
    expect(() => checkModel({ id: 'gpt-6-sol', provider: 'openai', tools: TOOLS, seed: 1 })).toThrow(
      /needs for its tools, has no "seed"\. Remove it, or turn reasoning off/,
    );
  });
});

describe('a failure that no other call would escape', () => {
  const limit = 'You have reached your specified workspace API usage limits. You will regain access on 2027-01-01.';
  const bedrock = { provider: 'bedrock', region: 'us-east-1' };
  test.each([
    [{}, 404, { code: 'model_not_found', message: 'The model `m` does not exist.' }, /does not serve the model m /],
    [{ provider: 'azure' }, 404, { code: 'DeploymentNotFound' }, /does not serve/],
    [{ provider: 'anthropic' }, 404, { type: 'not_found_error', message: 'model: m' }, /does not serve/],
    [
      { provider: 'gemini' },
      404,
      { code: 404, status: 'NOT_FOUND', message: 'models/m is not found' },
      /does not serve/,
    ],
    [{ provider: 'openrouter' }, 400, { code: 400, message: 'm is not a valid model ID' }, /does not serve/],
    [bedrock, 400, { message: 'The provided model identifier is invalid.' }, /does not serve/],
    [bedrock, 429, { message: 'Too many tokens per day, please wait before trying again.' }, /quota/],
    [{ provider: 'anthropic' }, 400, { type: 'invalid_request_error', message: limit }, /quota is exhausted/],
    [
      { provider: 'anthropic' },
      429,
      { type: 'rate_limit_error', details: { error_code: 'contract_spend_limit_reached' } },
      /quota/,
    ],
    [{ provider: 'anthropic' }, 400, { details: { error_code: 'organization_on_hold' } }, /refuses every call/],
  ])('%j with %i %j stops the run at once', async (config, status, error, message) => {
    const { ask, fake } = await connected({ status, body: config === bedrock ? error : { error } }, config);
    await expect(ask()).rejects.toThrow(message);
    expect(fake.requests).toHaveLength(1);
  });

  test.each([
    [{ provider: 'http' }, { code: 'model_not_found' }],
    [{ provider: 'anthropic' }, { type: 'not_found_error', message: 'File not found: file_1' }],
  ])("is not a 404 of %j with %j, which is one case's", async (config, error) => {
    const { ask } = await connected({ status: 404, body: { error } }, config);
    expect((await ask()).observation.error_type).toBe('bad_request');
  });
});

test.each([
  [429, 'false', 1],
  [400, 'true', 3],
])('a %i with x-should-retry: %s is sent %i times', async (status, advice, times) => {
  const { ask, fake } = await connected({ status, headers: { 'x-should-retry': advice, 'retry-after': '0' } });
  await ask();
  expect(fake.requests).toHaveLength(times);
});

describe('extra_body', () => {
  const sent = async (api, extra_body, request = asking()) => {
    const config = { extra_body, supports_structured_output: true };
    const { call, fake } = await strictlyConnected(api, () => 'Yes.', { config });
    await call(request);
    expect(fake.refusals).toEqual([]);
    return fake.requests[0].body;
  };
  const judging = asking('Is it so?', { replySchema: { type: 'object' } });

  test.each([
    ['anthropic', { type: 'web_search_20250305', name: 'web_search' }],
    ['gemini', { googleSearch: {} }],
    ['responses', { type: 'web_search' }],
    ['openai', { type: 'function', function: { name: 'other' } }],
  ])("adds to the model's tools at %s", async (api, tool) => {
    expect((await sent(api, { tools: [tool] })).tools).toEqual([...(await sent(api)).tools, tool]);
  });

  test('replaces a tool of the same name', async () => {
    const strict = { name: 'refund', input_schema: { type: 'object' }, strict: true };
    expect((await sent('anthropic', { tools: [strict] })).tools).toEqual([
      expect.objectContaining({ name: 'look_up' }),
      strict,
    ]);
  });

  test("keeps a judge's schema beside an effort", async () => {
    expect((await sent('anthropic', { output_config: { effort: 'low' } }, judging)).output_config).toEqual({
      effort: 'low',
      format: { type: 'json_schema', schema: { type: 'object' } },
    });
  });

  test('replaces a format whole', async () => {
    const response_format = { type: 'json_object' };
    expect((await sent('openai', { response_format }, judging)).response_format).toEqual(response_format);
  });

  test("keeps the suite's system prompt", async () => {
    const messages = [{ role: 'system', content: 'Be brief.' }, ...asking().messages];
    const { system } = await sent('anthropic', { system: 'Be kind.' }, { messages });
    expect(system.map(({ text }) => text)).toEqual(['Be brief.', 'Be kind.']);
  });
});

describe('surcharges', () => {
  const UNPRICED = { input_price_per_1m: undefined, output_price_per_1m: undefined };
  const costOf = async (body, config) =>
    (await (await connected({ body }, { ...UNPRICED, ...config })).ask()).observation.cost_usd;

  test.each([
    ['global', 0.012],
    ['not_available', 0.012],
    ['us', 0.0132],
    ['eu', undefined],
  ])('Anthropic in %s costs %s', async (inference_geo, cost) => {
    const usage = { input_tokens: 1000, output_tokens: 1000, inference_geo };
    const body = { type: 'message', content: [{ type: 'text', text: 'Yes.' }], stop_reason: 'end_turn', usage };
    expect(await costOf(body, { provider: 'anthropic', api_model: 'claude-sonnet-5-5' })).toEqual(
      cost && expect.closeTo(cost, 9),
    );
  });

  test.each([
    [0, {}, 0.0125],
    [600, {}, undefined],
    [600, { input_price_per_1m: 2, output_price_per_1m: 10, cache_write_12h_price_per_1m: 5 }, 0.0138],
  ])('%i tokens cached for 12 hours, with %j, cost %s', async (ttl_12h_tokens, prices, cost) => {
    const cache_write_tokens_details = { ttl_12h_tokens, ttl_30m_tokens: 1000 - ttl_12h_tokens };
    const input_tokens_details = { cached_tokens: 0, cache_write_tokens: 1000, cache_write_tokens_details };
    const body = {
      status: 'completed',
      output: [{ type: 'message', content: [{ type: 'output_text', text: 'Yes.' }] }],
      usage: { input_tokens: 1000, output_tokens: 1000, input_tokens_details },
    };
    expect(await costOf(body, { api: 'responses', api_model: 'gpt-6-sol', ...prices })).toEqual(
      cost && expect.closeTo(cost, 9),
    );
  });
});
