import { retirementOf } from '../models/retirement.ts';
import { retirementNotices } from '../report/retirements.ts';
import { retirementsIn } from './models-seen.ts';

test.each([
  'openai/gpt-4o-mini',
  'openai:chat:gpt-4o-mini',
  'GPT-4o-mini',
  'gpt-4o-mini-2024-07-18',
  'ft:gpt-4o-mini-2024-07-18:shop::a1b2',
])('%s is known as gpt-4o-mini', (name) => {
  expect(retirementOf(name)).toMatchObject({ vendor: 'OpenAI', date: '2027-01-14' });
});

test.each(['anthropic/claude-opus-4.5', 'us.anthropic.claude-opus-4-5-20251101-v1:0', 'claude-opus-4-5@20251101'])(
  '%s is known as claude-opus-4-5',
  (name) => expect(retirementOf(name)).toMatchObject({ vendor: 'Anthropic', date: '2027-01-22' }),
);

test.each(['gpt-4o-mini-tts', 'my-gpt-4o', 'constructor', 'two words/gpt-4o'])('%s has no date', (name) => {
  expect(retirementOf(name)).toBeUndefined();
});

test.each([
  ['2027-01-13', 'shuts'],
  ['2027-01-15', 'shut'],
])('on %s, OpenAI %s it down', (today, verb) => {
  const [{ level, message }] = retirementNotices(
    [{ name: 'gpt-4o', use: 'It is used.' }],
    Date.parse(today),
    'my suite.yaml',
  );
  expect([level, message.replace(/SDK of [\d-]+/, 'SDK')]).toEqual([
    'warning',
    `OpenAI ${verb} down gpt-4o on 2027-01-14, according to its SDK. It is used. To rehearse the move to a model NEW, run: llm-gate run --config 'my suite.yaml' --swap-model gpt-4o=NEW`,
  ]);
});

test("an application's inner calls count by case, and production's by call", () => {
  const result = (id, ...models) => ({
    id,
    model: 'app',
    observations: [{ labels: { provider: 'python' } }],
    steps: models.map((model) => ({ kind: 'model', model })),
  });
  const shown = [result('a', 'gpt-4o', 'gpt-4o', 'house'), result('b', 'house'), result('c', 'gpt-4o')];
  const segments = [
    { labels: { model: 'gpt-4o' }, requests: 1 },
    { labels: {}, requests: 3 },
  ];
  const notices = retirementsIn({ evidence: { origin: 'suite' }, shown }, 0, { name: 'week.jsonl', segments });
  expect(notices.map(({ message }) => message)).toEqual([
    expect.stringContaining('It was called in 2 of 3 cases. It takes 25% of the calls in week.jsonl (1 of 4).'),
  ]);
});
