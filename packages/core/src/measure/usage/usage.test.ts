import { loadTokenCounter } from './token-counters.ts';
import { readUsage, usageOfReply } from './usage.ts';

describe('usage', () => {
  test.each([
    [
      'OpenAI chat',
      {
        usage: {
          prompt_tokens: 105,
          completion_tokens: 30,
          prompt_tokens_details: { cached_tokens: 100 },
          completion_tokens_details: { reasoning_tokens: 20 },
        },
      },
    ],
    [
      'OpenAI responses',
      { usage: { input_tokens: 105, output_tokens: 30, input_tokens_details: { cached_tokens: 100 } } },
    ],
    [
      'Anthropic',
      {
        usage: { input_tokens: 5, cache_read_input_tokens: 100, cache_creation_input_tokens: null, output_tokens: 30 },
      },
    ],
    [
      'Anthropic behind a gateway',
      { usage: { prompt_tokens: 105, cache_read_input_tokens: 100, completion_tokens: 30 } },
    ],
    [
      'Gemini',
      {
        usageMetadata: {
          promptTokenCount: 105,
          cachedContentTokenCount: 100,
          candidatesTokenCount: 10,
          thoughtsTokenCount: 20,
        },
      },
    ],
    [
      "Gemini's Python SDK",
      {
        usage_metadata: {
          prompt_token_count: 105,
          cached_content_token_count: 100,
          candidates_token_count: 30,
          thoughts_token_count: null,
        },
      },
    ],
  ])('%s counts cached tokens and reasoning once', (_, reply) => {
    expect(usageOfReply(reply)).toEqual({ input_tokens: 105, cached_tokens: 100, output_tokens: 30 });
  });

  test("tokens written to Anthropic's cache are input too", () => {
    const usage = readUsage({ input_tokens: 5, cache_creation_input_tokens: 40, output_tokens: 1 });
    expect(usage).toEqual({ input_tokens: 45, cache_write_tokens: 40, output_tokens: 1 });
  });

  test.each([null, 'text', {}, { prompt_tokens: -1 }, { input_tokens: 'many' }])(
    '%j is no usage, not zero',
    (usage) => {
      expect(readUsage(usage)).toBeUndefined();
    },
  );
});

describe('token counters', () => {
  test.each([
    ['char_4', '', 0],
    ['char_4', 'a', 1],
    ['char_4', 'a'.repeat(10), 2],
    ['char_4', 'a'.repeat(14), 4],
    ['char_4', 'a'.repeat(11), 3],
    ['char_4', '😀'.repeat(8), 2],
    ['whitespace', ' two\n words ', 2],
    ['whitespace', ' ', 1],
    ['gpt_tokenizer', 'Hello, world!', 4],
  ])('%s counts %j as %d', async (name, text, tokens) => {
    expect((await loadTokenCounter(name)).text(text)).toBe(tokens);
  });

  test('messages are joined by a line break, and openai_chat adds their framing', async () => {
    const messages = [{ content: 'a'.repeat(7) }, { content: 'b'.repeat(3) }];
    expect((await loadTokenCounter('char_4')).messages(messages)).toBe(3);
    expect((await loadTokenCounter('openai_chat')).messages(messages)).toBe(3 + 2 * 4 + 3);
  });

  test('the tokenizer takes special tokens and endless words as text', async () => {
    const count = await loadTokenCounter();
    expect(count.text('<|endoftext|>')).toBeGreaterThan(1);
    expect(count.text('a'.repeat(1_000_000))).toBeGreaterThan(100_000);
  });
});
