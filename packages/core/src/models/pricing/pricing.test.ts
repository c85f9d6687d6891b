import { calcPrice, waitForUpdate } from '@pydantic/genai-prices';
import * as fc from 'fast-check';
import { Budget } from './budget.ts';
import { loadSpendEstimator } from './estimate.ts';
import { priceOfModel } from './model-price.ts';
import { parsePricingCatalog } from './parse-catalog.ts';
import { costOf } from './price.ts';
import { loadPricer } from './pricer.ts';

const pricer = await loadPricer();

describe('the offline table', () => {
  test("costs agree with the library's own, across tiers, caches and dates", async () => {
    const listed = (await waitForUpdate())
      .filter(({ id }) => ['openai', 'anthropic', 'google', 'deepseek', 'perplexity'].includes(id))
      .flatMap(({ id, models }) => models.map((model) => ({ provider: id, model: model.id })))
      .filter(pricer);
    expect(listed.length).toBeGreaterThan(100);
    const count = fc.nat(150_000);
    const time = fc.integer({ min: Date.UTC(2024, 0), max: Date.UTC(2027, 0) });
    const agree = (query, timestamp, [fresh, read, written, output_tokens]) => {
      const usage = { input_tokens: fresh + read + written, cache_write_tokens: written, output_tokens };
      const options = { providerId: query.provider, timestamp: new Date(timestamp) };
      const expected = calcPrice({ ...usage, cache_read_tokens: read }, query.model, options).total_price;
      expect(costOf(pricer({ ...query, timestamp }), { ...usage, cached_tokens: read })).toBeCloseTo(expected, 9);
    };
    await fc.assert(fc.property(fc.constantFrom(...listed), time, fc.tuple(count, count, count, count), agree), {
      numRuns: 500,
    });
  });

  test('a price that changed follows the date of the call', () => {
    const inputPrice = (timestamp) => pricer({ model: 'o3', timestamp }).input;
    expect([Date.UTC(2025, 4), Date.UTC(2025, 7), undefined].map(inputPrice)).toEqual([10, 2, 2]);
  });

  test.each([
    [{ model: 'gpt-4o-mini-2024-07-18' }, 'openai/gpt-4o-mini'],
    [{ model: 'openai/gpt-4o-mini' }, 'openai/gpt-4o-mini'],
    [{ model: 'text-embedding-3-small' }, 'openai/text-embedding-3-small'],
    [{ model: 'gemini-2.5-pro', provider: 'gemini' }, 'google/gemini-2.5-pro'],
    [{ model: 'gpt-4o-mini', url: 'https://acme.openai.azure.com' }, 'azure/gpt-4o-mini'],
  ])('%j is listed as %s', (query, name) => {
    expect(pricer(query).source).toMatchObject({ kind: 'table', name: `genai-prices: ${name}` });
  });

  test.each([
    { model: 'our-own' },
    { model: '' },
    { model: 'gpt-4o', provider: 'ollama' },
    { model: 'gpt-4o', provider: 'github-copilot' },
  ])('%j is unknown, not free', (query) => expect(pricer(query)).toBeUndefined());

  test('half of the usage gives no cost', () => {
    expect(costOf(pricer({ model: 'gpt-4o' }), { input_tokens: 100 })).toBeUndefined();
  });
});

describe("a model's price", () => {
  const own = { input_price_per_1m: 1, output_price_per_1m: 2, pricing_source: 'list' };
  const entry = (id, input_price_per_1m) => ({ id, input_price_per_1m, output_price_per_1m: 9, source: 'contract' });
  const catalog = { models: [entry('gpt-4o', 3), entry('ours', 4)] };

  test.each([
    ['the catalog by id', { id: 'ours', api_model: 'gpt-4o', ...own }, 4, 'contract'],
    ['the catalog by api_model', { id: 'x', api_model: 'gpt-4o', ...own }, 3, 'contract'],
    ['its own under price_override', { id: 'ours', ...own, price_override: true }, 1, 'list'],
    ['its own before the table', { id: 'gpt-4o-mini', ...own }, 1, 'list'],
    ['the table', { id: 'gpt-4o-mini' }, 0.15, 'genai-prices: openai/gpt-4o-mini'],
  ])('comes from %s', async (_, config, input, name) => {
    expect(await priceOfModel({ provider: 'openai', ...config }, catalog)).toMatchObject({ input, source: { name } });
  });

  test.each(['ollama', 'vllm', 'mock', 'command'])('is not guessed from the name for %s', async (provider) => {
    expect(await priceOfModel({ id: 'gpt-4o', provider })).toBeUndefined();
  });

  test('cached tokens have their own rate', async () => {
    const price = await priceOfModel({ id: 'm', provider: 'mock', ...own, cached_input_price_per_1m: 0.1 });
    expect(costOf(price, { input_tokens: 3e6, cached_tokens: 2e6, output_tokens: 1e6 })).toBeCloseTo(1 + 0.2 + 2);
  });

  test.each([
    ['- { id: a, input_price_per_1m: 1, output_price_per_1M: -1 }', /p.yaml:2: .*>= 0/],
    ['- { id: a, input_price_per_1m: 1 }', /p.yaml:2: .*needs "output_price_per_1m"/],
    ['- &a { id: a, input_price_per_1m: 1, output_price_per_1m: 1 }\n- *a', /p.yaml:3: "a" is priced twice/],
  ])('a catalog of %j is refused', (models, problem) => {
    expect(() => parsePricingCatalog(`models:\n${models}`, 'p.yaml')).toThrow(problem);
  });

  test.each([
    [
      { provider: 'openai', max_tokens: 1000 },
      { output_tokens: 300, cost_usd: 610e-6, max_cost_usd: 2010e-6 },
    ],
    [
      { provider: 'openai', max_tokens: 20 },
      { output_tokens: 20, cost_usd: 50e-6, max_cost_usd: 50e-6 },
    ],
    [
      { provider: 'mock', mock_response: 'a'.repeat(8) },
      { output_tokens: 2, cost_usd: 14e-6, max_cost_usd: 14e-6 },
    ],
  ])('a call to %j is estimated with no key', async (config, expected) => {
    const { estimate } = await loadSpendEstimator({ id: 'm', token_counter: 'char_4', ...own, ...config });
    expect(estimate({ messages: [{ role: 'user', content: 'a'.repeat(40) }] })).toEqual({
      input_tokens: 10,
      ...expected,
    });
  });
});

describe('a budget', () => {
  test('is never passed, and stops a run only when the next call might pass it', async () => {
    const call = fc.record({ most: fc.integer({ min: 1, max: 30 }), share: fc.nat(10) });
    await fc.assert(
      fc.asyncProperty(fc.array(call, { maxLength: 30 }), fc.scheduler(), async (calls, scheduler) => {
        const budget = new Budget(100);
        const run = async ({ most, share }) => {
          const settle = await budget.hold(() => most).catch(() => expect(budget.spentUsd + most).toBeGreaterThan(100));
          await scheduler.schedule(Promise.resolve());
          settle?.(Math.floor((most * share) / 10));
        };
        await scheduler.waitFor(Promise.all(calls.map(run)));
        expect(budget.spentUsd).toBeLessThanOrEqual(100);
      }),
    );
  });

  test('may be spent exactly, and then refuses even a call of unknown cost', async () => {
    const budget = new Budget(0.3);
    for (const cost of [0.1, 0.1, 0.1]) (await budget.hold(() => cost))(cost);
    await expect(budget.hold(() => undefined)).rejects.toThrow('budget of $0.30: $0.30 is spent.');
  });
});
