// A week of pull requests, read as a reviewer reads them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { filesOf } from '../fakes/github/repository.ts';
import { runStep } from '../fakes/github/runner.ts';
import { ROOT } from '../support/workspace.ts';
import { messagesOf, scenario } from './scenario.ts';
import { KEY, setUpShop, startShopProvider } from './shop.ts';

// Each test runs the Action up to eight times, one after another.
jest.setTimeout(300_000);

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const GUIDE = read('docs/blocked.md');

/** `top` is the comment above its details, or a push's summary, and `findings` are the items of its lists. */
function atTheShop(name, body) {
  scenario(name, async (github) => {
    const provider = await startShopProvider();
    const { files, events, inputs } = await setUpShop(provider);
    const gate = async (run, changes = {}, key = KEY) => {
      expect(events).toContain(run.event);
      const env = { OPENAI_API_KEY: key, OPENAI_BASE_URL: provider.url };
      const step = await runStep(github, run, inputs, { files: { ...files, ...changes }, env });
      const comment = github.comments.find(({ number }) => number === run.payload.number)?.body ?? step.summary;
      const [top] = comment.split('<details><summary>Details');
      const [, headline] = /llm-gate · (.*)/.exec(top);
      const findings = top.match(/(?<=^- ).*/gm) ?? [];
      return { ...step, comment, top, headline, findings, calls: provider.requests.splice(0).length };
    };
    const pull = () => github.pushToPull(github.openPull({ branch: `change-${github.nextId()}` }));
    const adding = (file, lines) => ({ [file]: `${files[file]}${lines}\n` });
    await body({ github, provider, files, gate, pull, adding }).finally(provider.close);
  });
}

/** The guide quotes these words, so that a reader can find them there. */
function expectInGuide({ top }, ...phrases) {
  for (const phrase of phrases) {
    expect(top).toContain(phrase);
    expect(GUIDE).toContain(`"${phrase}"`);
  }
}

atTheShop('a harmless change and a flaky case pass, and a broken prompt waits for its fix', async (shop) => {
  const { github, provider, gate, pull, adding } = shop;
  const first = await gate(pull());
  expect(first).toMatchObject({ code: 0, headline: 'Go: 1 check passed, 1 warning' });
  expect(messagesOf(first.warnings)).toMatch(/^No baseline, .* Run the workflow on pushes to main/);

  const slipOnce = () => {
    let left = 1;
    provider.slips = (question) => question.includes('order 14') && left-- > 0;
  };
  slipOnce();
  expect((await gate(github.push())).top).toContain('this one is the first baseline');
  expect((await gate(github.push())).code).toBe(0);

  const harmless = await gate(pull(), { 'README.md': 'A shop.\n' });
  expect(harmless).toMatchObject({ headline: 'Go: 4 checks passed', findings: [], warnings: [], calls: 0 });
  expect(harmless.top).toContain('8 of 8 cases replayed');

  slipOnce();
  const flaky = await gate(pull(), adding('prompt.md', 'Thank them.'));
  expect(flaky).toMatchObject({ code: 0, errors: [], warnings: [] });
  expect(flaky.findings).toEqual([expect.stringMatching(/^❔ .*may be noise.*1 case got worse: when/)]);
  expect(flaky.top).not.toContain('replayed');

  const edit = github.openPull({ branch: 'refunds' });
  const broken = await gate(github.pushToPull(edit), adding('refunds.md', 'Never keep a customer waiting.\nSign it.'));
  expect(broken).toMatchObject({ code: 1, headline: 'No-go: 1 check failed, 1 warning' });
  expectInGuide(broken, '3 cases are newly failing', 'under the minimum');
  expect(broken.findings[1]).toMatch(
    /^❌ \*\*Cause\*\*: With line 3 of refunds.md undone, the 3 newly failing cases pass/,
  );
  expect(broken.findings[1]).not.toContain('money-back');
  expect(broken.findings.at(-1).match(/refund\(/g)).toHaveLength(1);
  expect(broken.errors[0]).toMatchObject({ file: 'refunds.md', line: '3' });
  expect(broken.comment).toContain('| mean model calls | 2 ');

  const fixed = await gate(github.pushToPull(edit), adding('refunds.md', 'Sign it.'));
  expect(fixed).toMatchObject({ headline: 'Go: 4 checks passed', findings: [] });
  expect(fixed.top).toContain('5 of 8 cases replayed');
});

atTheShop('a dearer model is accepted and merged', async ({ github, files, gate, pull, adding }) => {
  await gate(github.push());
  const move = github.openPull();
  files['agent.mjs'] = files['agent.mjs'].replace('gpt-5.4-mini', 'gpt-5.4');
  const dearer = await gate(github.pushToPull(move));
  expect(dearer).toMatchObject({ code: 1, headline: 'No-go: 1 check failed' });
  expect(dearer.top).toContain('the model changed from gpt-5.4-mini to gpt-5.4');
  expectInGuide(dearer, 'Mean cost rose', 'past the tolerance', 'Accept this change on purpose', 'Full report');

  dearer.checkout.write('out/report.json', filesOf(github.artifacts.at(-1))['report.json']);
  await dearer.checkout.cli(['accept', 'out/report.json', '--reason', 'Moved to the larger model.']);
  files['gate.yaml'] = dearer.checkout.read('gate.yaml');
  for (const accepted of [await gate(github.pushToPull(move)), await gate(github.push())]) {
    expect(accepted).toMatchObject({ code: 0, headline: 'Go: 3 checks passed, 1 accepted regression' });
    expect(accepted.top).toContain('Accepted: Moved to the larger model.');
    expect(accepted.top).not.toContain('got worse');
  }

  const next = await gate(pull(), adding('prompt.md', 'Thank them.'));
  expect(next).toMatchObject({ headline: 'Go: 4 checks passed', findings: [] });
  expect(next.comment).toContain('is no longer needed. Remove it.');
});

atTheShop('an outage and a missing key block, and blame no edit', async ({ github, provider, gate, pull, adding }) => {
  await gate(github.push());
  const innocent = adding('prompt.md', 'Thank them.');
  const outages = [
    [/./, 'got no usable answer', 'Errored: **8 cases'],
    [/order 1[245]/i, '3 of 8 calls failed', 'Newly failing: **3 cases'],
    [/is polite/, '0 of 8 answers got a verdict', 'Unscored: **8 cases'],
  ];
  for (const [requests, words, cases] of outages) {
    provider.isDown = (prompt) => requests.test(prompt);
    const down = await gate(pull(), innocent);
    expect(down).toMatchObject({ code: 1, headline: 'No-go: 1 check failed', outputs: { 'failed-checks': '1' } });
    expect(down.findings).toEqual([expect.stringContaining(words), expect.stringContaining(cases)]);
    expect(down.top).toMatch(/503.*provider was down, run the job again/s);
    expect(down.errors.map(({ file }) => file)).not.toContain('prompt.md');
    expectInGuide(down, words);
  }

  // One error is within chance for the error rate, so only the case blocks.
  provider.isDown = (prompt) => prompt.includes('order 12');
  const one = await gate(pull(), innocent);
  expect(one.top).toMatch(/No-go.*503.*provider was down, run the job again/s);
  expect(one.top).not.toContain('prompt.md');

  provider.isDown = (prompt) => /order 1[245]/i.test(prompt);
  const both = await gate(pull(), { ...innocent, ...adding('refunds.md', 'Never keep a customer waiting.') });
  expect(both.headline).toMatch(/^No-go: 2 checks failed/);
  expect(both.errors.filter(({ file }) => file?.endsWith('.md'))).toMatchObject([{ file: 'refunds.md', line: '3' }]);

  provider.isDown = () => false;

  const keyless = await gate(pull(), innocent, '');
  expect(keyless).toMatchObject({ code: 1, calls: 0, top: expect.stringContaining('OPENAI_API_KEY is empty') });
  expectInGuide(keyless, 'Could not evaluate');
});

atTheShop("release 1.1's baseline is used, and replaced once it has expired", async ({ github, files, gate, pull }) => {
  // That release saw no tools inside an application.
  files['suite.yaml'] = files['suite.yaml'].replace(/.*tool_call.*\n/, '');
  const stored = github.addArtifact(github.push(), 'llm-gate', {
    'report.json': read('tests/fixtures/v1.1-shop/report.json'),
  });
  const upgraded = await gate(pull());
  expect(upgraded).toMatchObject({ code: 0, headline: 'Go: 3 checks passed, 2 warnings' });
  expect(upgraded.findings).toEqual([
    expect.stringContaining('Mean cost cannot be compared'),
    expect.stringContaining('the baseline has no recording'),
  ]);

  stored.expired = true;
  const waiting = github.openPull();
  const lost = await gate(github.pushToPull(waiting));
  expect(lost).toMatchObject({ code: 1, headline: 'No-go: 1 check failed' });
  expectInGuide(lost, 'No baseline', 'has expired');
  expect((await gate(github.startRun('workflow_dispatch'))).top).toMatch(/have expired.*the new baseline/);
  expect(await gate(github.pushToPull(waiting))).toMatchObject({ headline: 'Go: 4 checks passed', calls: 0 });
});
