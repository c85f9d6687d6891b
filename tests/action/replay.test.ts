import { FORK, filesOf } from '../fakes/github/repository.ts';
import { runStep } from '../fakes/github/runner.ts';
import { application, applicationAt, orders } from '../observe/suites.ts';
import { startVendor } from '../observe/vendor.ts';
import { scenario } from './scenario.ts';

const INPUTS = { config: 'suite.json', replay: true };
const SUITE = JSON.stringify({
  models: [applicationAt('app.mjs')],
  evaluators: [{ type: 'contains', value: 'Order' }],
  cases: orders(100),
});

scenario('main records, and a pull request pays only for what it changes', async (github) => {
  const vendor = await startVendor(({ raw, order }) =>
    order < 3 && raw.includes('Be vague') ? { answer: 'No idea.' } : undefined,
  );
  const step = async (run, { script = 'return ask(prompt);', prompt = 'Help.\n', env } = {}) => {
    const files = { 'suite.json': SUITE, 'app.mjs': application(script), 'prompt.md': prompt };
    const result = await runStep(github, run, INPUTS, { files, env: { ...vendor.env, ...env } });
    return {
      ...result,
      decision: result.outputs.decision,
      calls: vendor.reset().length,
      comment: github.comments.at(-1)?.body,
    };
  };
  const pull = (options) => github.pushToPull(github.openPull(options));
  try {
    // Each run of main is live, although the one before it has a recording.
    for (const _ of [1, 2]) expect(await step(github.push())).toMatchObject({ decision: 'go', calls: 100 });
    expect(Object.keys(filesOf(github.artifacts.at(-1)))).toContain('recording.json');

    const free = {
      code: 0,
      decision: 'go',
      calls: 0,
      comment: expect.stringContaining('100 of 100 cases replayed, $0.01'),
    };
    expect(await step(pull())).toMatchObject(free);
    expect(Object.keys(filesOf(github.artifacts.at(-1)))).not.toContain('recording.json');
    expect(await step(pull({ repo: FORK, branch: 'docs' }), { env: { OPENAI_API_KEY: '' } })).toMatchObject({
      code: 0,
      decision: 'go',
      calls: 0,
    });

    const five = await step(pull({ branch: 'five' }), {
      script: `return ask(/order 9[5-9]/.test(prompt) ? prompt + ' Hurry.' : prompt);`,
    });
    expect(five).toMatchObject({
      decision: 'go',
      calls: 5,
      comment: expect.stringContaining('95 of 100 cases replayed'),
    });

    const broken = await step(pull({ branch: 'code' }), {
      script: `return (await ask(prompt)).replace('Order 7 ', '');`,
    });
    expect(broken).toMatchObject({ code: 1, decision: 'no-go', comment: expect.stringContaining('order-7') });

    const edited = await step(pull({ branch: 'prompt' }), { prompt: 'Help.\nBe kind.\nBe vague.\nBe quick.\n' });
    expect(edited.errors).toContainEqual(
      expect.objectContaining({ file: 'prompt.md', line: '3', message: expect.stringContaining('undone') }),
    );
  } finally {
    vendor.close();
  }
});
