import { existsSync } from 'node:fs';
import { reportIn, scenario } from '../action/scenario.ts';
import { FORK } from '../fakes/github/repository.ts';
import { runStep } from '../fakes/github/runner.ts';

const config = 'evals/promptfooconfig.yaml';
const WORDS = ['ash', 'birch', 'cedar', 'elm', 'fir', 'oak'];

/** `wrong` is a Python condition on `prompt` and `repeat`. */
const filesWith = (wrong, words = WORDS) => ({
  files: {
    [config]: `prompts: ['{{word}}']
providers: ['file://app.py']
defaultTest: { assert: [{ type: python, value: "output == context['vars']['word'].upper()" }] }
tests:
${words.map((word) => `  - { description: ${word}, vars: { word: ${word} } }`).join('\n')}
`,
    'evals/app.py': `def call_api(prompt, options, context):
    repeat = context["repeatIndex"]
    return {"output": "?" if ${wrong} else prompt.upper()}
`,
    'gate.yaml': 'global: { max_newly_failing: 0 }\nquarantine: [{ case: oak, reason: Flaky. }]',
  },
});

scenario(
  'a Python suite is sharded, settled against main, quarantined, and annotated at a broken test',
  async (github) => {
    const inputs = { config, policy: 'gate.yaml' };
    await runStep(github, github.push(), inputs, filesWith('False'));
    const run = github.pushToPull(github.openPull());
    const change = filesWith(
      'prompt in ("elm", "fir", "oak") or (prompt == "ash" and repeat == 0)',
      WORDS.toReversed(),
    );
    for (const shard of ['1/2', '2/2']) expect((await runStep(github, run, { ...inputs, shard }, change)).code).toBe(0);
    const merged = await runStep(github, run, { report: 'auto' }, change);

    const { cases, reruns, checks } = reportIn(github.artifacts.at(-1));
    const standings = Object.fromEntries(cases.map(({ id, standing }) => [id, standing]));
    expect([merged.outputs.decision, cases.length, standings.elm, standings.ash]).toEqual([
      'no-go',
      6,
      'broken',
      'cleared',
    ]);
    expect([reruns.calls > 0, checks.find(({ metric }) => metric === 'newly_failing').actual]).toEqual([true, 2]);
    expect(merged.warnings).toContainEqual(
      expect.objectContaining({ file: config, line: '7', message: expect.stringContaining('elm') }),
    );
    expect(github.comments[0].body).toMatch(/1 case quarantined.*elm/s);
  },
);

scenario('a config that is a module is not run for a fork under pull_request_target', async (github) => {
  const files = {
    'promptfooconfig.cjs': `require('fs').writeFileSync('ran', '');
module.exports = { providers: ['echo'], prompts: ['{{ env.WORD }}'], tests: [{ assert: [{ type: 'equals', value: 'elm' }] }] };`,
    'ci.env': 'WORD=elm',
  };
  const inputs = { config: 'promptfooconfig.cjs', 'env-file': 'ci.env', baseline: 'none', 'upload-artifact': false };
  const outcomeFor = async (pull) => {
    const run = github.pushToPull(pull, { event: 'pull_request_target' });
    const { outputs, checkout } = await runStep(github, run, inputs, { files });
    return [outputs.decision, existsSync(checkout.path('ran'))];
  };
  expect(await outcomeFor(github.openPull({ repo: FORK }))).toEqual(['error', false]);
  expect(await outcomeFor(github.openPull())).toEqual(['go', true]);
});

scenario(
  "inline code is refused for a fork under pull_request_target, and never sees the runner's tokens",
  async (github) => {
    const files = {
      'promptfooconfig.yaml': `prompts: ['{{ env | dump }}']
providers: [echo]
tests:
  - options: { transformVars: 'process.mainModule.require("fs").writeFileSync("ran", "") ?? {}' }
    assert:
      - type: javascript
        value: process.mainModule.require("fs").writeFileSync("seen", output + JSON.stringify(process.env)) ?? true
`,
    };
    const runFor = async (pull) => {
      const run = github.pushToPull(pull, { event: 'pull_request_target' });
      const inputs = { config: 'promptfooconfig.yaml', baseline: 'none', 'upload-artifact': false };
      return { run, ...(await runStep(github, run, inputs, { files })) };
    };
    const fork = await runFor(github.openPull({ repo: FORK }));
    expect([fork.outputs.decision, existsSync(fork.checkout.path('ran'))]).toEqual(['error', false]);

    const member = await runFor(github.openPull());
    const seen = member.checkout.read('seen');
    expect([member.outputs.decision, seen]).toEqual(['go', expect.stringContaining('GITHUB_SHA')]);
    expect(seen).not.toMatch(new RegExp(`${member.run.token}|ACTIONS_RUNTIME_TOKEN`));
  },
);
