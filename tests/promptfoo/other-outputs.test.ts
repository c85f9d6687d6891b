// Tests that need the outputs of other tests, prompts or providers.
import { startFakeProvider } from '../fakes/provider.ts';
import { ANY_ANSWER, contains, field, project } from './project.ts';

const APP = `module.exports = class {
  callApi(prompt) {
    require('fs').appendFileSync('calls', prompt + '\\n');
    return prompt.startsWith('down') ? { error: 'down' } : { output: prompt, cost: 1 };
  }
};`;

describe('storeOutputAs', () => {
  const chain = (first, settings = {}) =>
    project(
      {
        providers: ['file://app.cjs'],
        tests: [
          {
            description: 'first',
            vars: { text: first },
            options: { storeOutputAs: 'kept', ...settings },
            ...ANY_ANSWER,
          },
          { description: 'uses', vars: { text: '<{{kept}}>', kept: 'own' }, assert: [contains('{{kept}}')] },
          { description: 'apart', vars: { text: 'c' }, ...ANY_ANSWER },
        ],
      },
      { 'app.cjs': APP },
    );

  test('gives later tests the output, also when a filter leaves its test out', async () => {
    const folder = chain('a');
    expect([field(await folder.cases(), 'response'), folder.read('calls')]).toEqual([['a', '<a>', 'c'], 'a\n<a>\nc\n']);
    expect(await folder.run(['--case', 'uses'])).toMatchObject({
      cases: [{ response: '<a>', status: 'passed' }],
      earlier_turns: { calls: 1, cost_usd: 1 },
    });
  });

  test.each(['file://app.cjs', '{{ text }}'])('keeps the output %s as text', async (output) => {
    expect((await chain('a', { transform: JSON.stringify(output) }).cases())[1].response).toBe(`<${output}>`);
  });

  test('an error costs the tests that name the variable', async () => {
    expect(field(await chain('down').cases(), 'status')).toEqual(['errored', 'errored', 'passed']);
  });
});

describe('a comparison', () => {
  const GRADER = `module.exports = class {
  callApi(prompt) {
    require('fs').appendFileSync('graded', '.');
    if (!prompt.startsWith('[')) return { output: String(prompt.split('|').indexOf('bb')) };
    const { answers, answer } = JSON.parse(JSON.parse(prompt)[1].content);
    return { output: answers ? { index: answers.findLast(({ text }) => text).index } : { score: answer.length / 4 } };
  }
};`;
  const compared = (assert, settings = {}, first = 'a') =>
    project(
      {
        providers: ['', 'b', 'cc'].map((end) => ({
          id: 'file://app.cjs',
          label: `m${end}`,
          transform: end ? `"${end}".repeat(2).slice(0, ${end.length + 1})` : undefined,
        })),
        defaultTest: { options: { provider: 'file://grader.cjs' } },
        tests: [{ vars: { text: first }, assert, ...settings }],
      },
      { 'app.cjs': APP, 'grader.cjs': GRADER },
    );
  const BEST = { type: 'select-best', value: 'Is last' };

  test('by a judge has one winner, and makes each call once', async () => {
    const folder = compared([BEST, contains('a', { weight: 0 }), { type: 'not-contains', value: 'z' }], {
      threshold: 0.1,
    });
    expect(field(await folder.cases(), 'status')).toEqual(['failed', 'failed', 'passed']);
    expect([folder.read('calls'), folder.read('graded')]).toEqual(['a\na\na\n', '.']);
    expect(await folder.run(['--model', 'm'])).toMatchObject({
      cases: [{ status: 'failed' }],
      earlier_turns: { calls: 2 },
    });
  });

  test("takes the bare index that a user's prompt asks for", async () => {
    const cases = await compared([{ ...BEST, rubricPrompt: '{{ outputs | join("|") }}' }]).cases();
    expect(field(cases, 'status')).toEqual(['failed', 'passed', 'failed']);
  });

  test('by max-score adds up the scores that the report shows', async () => {
    const others = [{ type: 'llm-rubric', value: 'Is long', threshold: 0.1 }, contains('b', { weight: 0 })];
    const statuses = async (value) => {
      const folder = compared([...others, { type: 'max-score', value }]);
      return [...field(await folder.cases(), 'status'), folder.read('graded')];
    };
    expect(await statuses({})).toEqual(['failed', 'passed', 'failed', '...']);
    expect(await statuses({ weights: { contains: 0 } })).toEqual(['failed', 'failed', 'passed', '...']);
    expect(await statuses({ method: 'sum', threshold: 1.6 })).toEqual(['failed', 'failed', 'failed', '...']);
  });

  test('is replayed whole, and judged again when one of its outputs changes', async () => {
    const fake = await startFakeProvider(({ body: { model, messages } }) => {
      const asked = messages.at(-1).content;
      if (model !== 'judge') return asked;
      const { answers } = JSON.parse(asked);
      return JSON.stringify({ reason: 'It is good.', index: answers.findLast(({ text }) => /good/.test(text)).index });
    });
    const provider = (name) => ({ id: `openai:chat:${name}`, config: { apiBaseUrl: fake.url } });
    const config = (second) => ({
      prompts: [
        { label: 'first', raw: 'good {{text}}' },
        { label: 'second', raw: `${second} {{text}}` },
      ],
      providers: [provider('writer')],
      defaultTest: { options: { provider: provider('judge') } },
      tests: [{ vars: { text: 'news' }, assert: [BEST] }],
    });
    const folder = project(config('poor'));
    const run = async (...flags) => {
      const { cases } = await folder.run(flags, { env: { OPENAI_API_KEY: 'sk-fake-0123456789abcdefghij' } });
      return [field(cases, 'status'), fake.requests.splice(0).map(({ body }) => body.model)];
    };
    const replay = (...flags) => run('--baseline', 'main/report.json', '--replay', '--no-explain', ...flags);
    try {
      expect(await run('--record', '--out', 'main')).toEqual([
        ['passed', 'failed'],
        ['writer', 'writer', 'judge'],
      ]);
      for (const concurrency of ['1', '4'])
        expect(await replay('--concurrency', concurrency)).toEqual([['passed', 'failed'], []]);
      folder.write('promptfooconfig.yaml', JSON.stringify(config('good')));
      expect(await replay('--settle', '1')).toEqual([
        ['failed', 'passed'],
        ['writer', 'judge'],
      ]);
      expect((await replay())[0]).toEqual(['failed', 'passed']);
    } finally {
      await fake.close();
    }
  });

  test('has no winner when a rival fails or the judge has no key', async () => {
    const config = { prompts: ['a', 'down'], providers: ['file://app.cjs'] };
    const failing = project(
      { ...config, tests: [{ assert: [contains('a'), { type: 'max-score' }] }] },
      { 'app.cjs': APP },
    );
    expect(field(await failing.cases(), 'status')).toEqual(['unscored', 'errored']);
    const keyless = await project({ prompts: ['a', 'ab'], tests: [{ assert: [contains('a'), BEST] }] }).run();
    expect(keyless.decision).toBe('no-go');
  });
});
