import { startFakeProvider } from '../../../../tests/fakes/provider.ts';
import { describeInBrowser, visit } from '../../../../tests/support/browser.ts';
import { until } from '../testing/client.ts';
import { choose } from '../testing/dashboard.ts';
import { jsonFile } from '../testing/judge.ts';
import { atEnd, startTestServer } from '../testing/server.ts';

describeInBrowser('the playground', () => {
  let provider;
  let server;
  const open = async (model) => (await visit(`${server.url}/?page=playground&using=${model}`)).page;
  const openScenario = async (id) => (await visit(`${server.url}/?page=playground&suite=2&scenario=${id}`)).page;
  const start = (page) => page.getByRole('button', { name: 'Run', exact: true }).click();
  async function run(page, script) {
    provider.script = script;
    await start(page);
    await page.locator('#result .status').waitFor();
    return page.locator('#result').textContent();
  }

  beforeAll(async () => {
    provider = await startFakeProvider();
    atEnd(provider.close);
    const free = { input_price_per_1m: 0, output_price_per_1m: 0 };
    const chat = { provider: 'openai_compatible', base_url: provider.url, max_retries: 0, ...free };
    const suite = {
      budget_usd: 1,
      cases: [
        {
          id: 'warranty',
          question: 'How long is the warranty?',
          evaluators: [
            { type: 'contains', value: '2 years' },
            { type: 'relevance', weight: 0 },
          ],
        },
      ],
      models: [
        { ...chat, id: 'chat', temperature: 0.2, max_tokens: 64_000, extra_body: { top_p: 0.9 } },
        // The budget has room for one of its calls at a time.
        { ...chat, id: 'expensive', max_tokens: 600, output_price_per_1m: 1000 },
        { id: 'app', provider: 'http', url: provider.url, ...free },
      ],
    };
    const checked = { evaluators: [{ type: 'contains', value: '2 years' }] };
    const judged = (type) => ({
      id: type,
      question: 'How long?',
      context: 'Two years.',
      expected: 'Two years.',
      evaluators: [{ type }],
    });
    const further = {
      prompt: [
        { role: 'system', content: 'Be brief.' },
        { role: 'user', content: 'A customer asks: {{ question }}' },
      ],
      models: [{ id: 'mock', provider: 'mock', mock_response: 'It is 2 years.' }],
      judge: { ...chat, api_model: 'judge' },
      embedder: { ...chat, api_model: 'embedder' },
      simulator: { provider: 'mock', mock_response: 'Hello.' },
      cases: [
        { id: 'turns', turns: [{ user: 'How long is it?' }, { user: 'And on tents?' }], ...checked },
        { id: 'simulated', user: { goal: 'Learn how long the warranty is.' }, ...checked },
        { id: 'repeated', question: 'How long is it?', repeat: 5, ...checked },
        judged('faithfulness'),
        judged('semantic_similarity'),
      ],
    };
    server = await startTestServer({ suites: [jsonFile(suite), jsonFile(further)] });
  });

  test('sends the settings that it shows', async () => {
    const page = await open('chat');
    expect(await page.getByLabel('Top p').inputValue()).toBe('0.9');
    await page.getByLabel('Top p').fill('0.5');
    await page.getByLabel('Temperature').fill('');
    await run(page, 'It is 2 years.');
    const { temperature, top_p, max_tokens } = provider.requests.at(-1).body;
    expect([temperature, top_p, max_tokens]).toEqual([undefined, 0.5, 64_000]);
  });

  test('offers no settings to an application', async () => {
    const page = await open('app');
    await page.getByText('An application chooses its own').waitFor();
    expect(await page.getByRole('spinbutton').count()).toBe(0);
  });

  test('explains the verdict, and marks an answer that was cut off', async () => {
    const page = await open('chat');
    expect(await run(page, { text: 'It is 2 years, unless', finish: 'truncated' })).toMatch(
      /Passed · The evaluator "contains" passed it\..*cut off/,
    );
    expect(await page.locator('#scores dt').allTextContents()).toEqual([
      'contains needs 1.00',
      'relevance does not count',
    ]);
  });

  test('shows a tool call', async () => {
    const text = await run(await open('chat'), {
      text: '',
      toolCalls: [{ name: 'look_up', arguments: { item: 'stove' } }],
    });
    expect(text).toMatch(/Failed · The evaluator "contains" failed it\..*look_up\({"item":"stove"}\)/);
    expect(text).not.toContain('Empty');
  });

  test.each([
    ['turns', ['A customer asks: How long is it?', 'And on tents?']],
    ['simulated', ["A customer asks: [the simulated user's first message]", 'Learn how long the warranty is.']],
  ])('shows what the user says in the conversation %s', async (id, said) => {
    const page = await openScenario(id);
    await page.locator('#scenario').waitFor();
    expect(await page.locator('#scenario blockquote').allTextContents()).toEqual(['Be brief.', ...said]);
  });

  test('says that it runs a repeated scenario once', async () => {
    const page = await openScenario('repeated');
    expect(await page.locator('.note').textContent()).toMatch(/5 times\. The playground runs it once/);
    await choose(page, 'Scenario', 'turns');
    await page.locator('.note').waitFor({ state: 'detached' });
  });

  test.each(['faithfulness', 'semantic_similarity'])('Cancel ends the call that scores %s', async (id) => {
    const page = await openScenario(id);
    const before = provider.requests.length;
    provider.script = { fault: 'hang' };
    await start(page);
    await until(() => provider.openCalls() > 0);
    await page.getByRole('button', { name: 'Cancel' }).click();
    await until(() => provider.openCalls() === 0);
    expect([provider.requests.length - before, server.warnings]).toEqual([1, []]);
  });

  test('a hung run can be cancelled, and the next does not wait for it', async () => {
    const page = await open('expensive');
    const before = provider.requests.length;
    provider.script = { fault: 'hang' };
    await start(page);
    await until(() => provider.requests.length > before);
    await page.getByRole('button', { name: 'Cancel' }).click();
    await page.getByText('The run was cancelled.').waitFor();
    provider.script = 'It is 2 years.';
    // The cancelled call may have been billed, so what is left is too little for another as long.
    await start(page);
    expect(await page.getByRole('alert').textContent()).toContain('stopped to stay within the budget');
    await page.getByLabel('Max tokens').fill('100');
    await start(page);
    await page.locator('#result').getByText('Passed', { exact: true }).waitFor();
    expect(server.warnings).toEqual([]);
  });
});
