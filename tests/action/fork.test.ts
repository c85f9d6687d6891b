// A pull request from a fork, whose run has no key.
import { FORK } from '../fakes/github/repository.ts';
import { runStep } from '../fakes/github/runner.ts';
import { startFakeProvider } from '../fakes/provider.ts';
import { scenario } from './scenario.ts';

const INPUTS = { config: 'promptfooconfig.json', replay: true };

scenario("a fork's run is a go only for what the recording can answer, the judge's calls included", async (github) => {
  const verdict = JSON.stringify({ reason: 'It is.', pass: true, score: 1 });
  const fake = await startFakeProvider(({ body }) => (body.model === 'judge' ? verdict : 'Sunny.'));
  const provider = (name) => ({ id: `openai:chat:${name}`, config: { apiBaseUrl: fake.url } });
  const step = async (run, key, { prompt = 'Weather?', word = 'Sunny', rubric = 'Is polite.' } = {}) => {
    const assert = [
      { type: 'contains', value: word },
      { type: 'llm-rubric', value: rubric, provider: provider('judge') },
    ];
    const config = { prompts: [prompt], providers: [provider('writer')], tests: [{ description: 'sky', assert }] };
    const files = { [INPUTS.config]: JSON.stringify(config) };
    const { code, outputs, log } = await runStep(github, run, INPUTS, { files, env: { OPENAI_API_KEY: key } });
    return { code, decision: outputs.decision, calls: fake.requests.splice(0).length, log };
  };
  const fork = (branch, change) => step(github.pushToPull(github.openPull({ repo: FORK, branch })), '', change);
  const needsKey = { code: 1, calls: 0, log: expect.stringMatching(/a fork(, which)? gets no secrets/) };
  try {
    expect(await fork('early')).toMatchObject(needsKey);
    expect(await step(github.push(), 'sk-fake-0123456789abcdefghij')).toMatchObject({ decision: 'go', calls: 2 });
    expect(await fork('docs')).toMatchObject({ code: 0, decision: 'go', calls: 0 });
    expect(await fork('check', { word: 'Rain' })).toMatchObject({ code: 1, decision: 'no-go', calls: 0 });
    expect(await fork('prompt', { prompt: 'Weather now?' })).toMatchObject(needsKey);
    expect(await fork('rubric', { rubric: 'Is brief.' })).toMatchObject(needsKey);
  } finally {
    await fake.close();
  }
});
