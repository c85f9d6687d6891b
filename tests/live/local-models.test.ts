import { readdirSync, readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { localModelOf } from '@llm-gate/core/models';
import { startProcessForEachRun } from '../support/processes.ts';
import { jsonl, runNode, workspace } from '../support/workspace.ts';
import { hubServes, installed } from './installed.ts';

// A process keeps the models that it has loaded.
startProcessForEachRun();

import.meta.jest.setTimeout(900_000);

const describeIfServed = async (purpose) =>
  (await hubServes(localModelOf({}, purpose).split('@')[0])) ? describe : describe.skip;
const [withChecker, withEmbedder] = [await describeIfServed('entailment'), await describeIfServed('embeddings')];

const { HF_ENDPOINT, NODE_EXTRA_CA_CERTS, HTTPS_PROXY, OMP_NUM_THREADS } = process.env;
const env = { HF_HOME: installed('hub'), HF_ENDPOINT, NODE_EXTRA_CA_CERTS, HTTPS_PROXY, OMP_NUM_THREADS };
const ARGS = ['run', '--dataset', 'rows.jsonl', '--policy', 'gate.json'];
const POLICY = 'Refunds take 30 days. Acme pays them to the original card. Shipping is free above $1,000. ';
const FILLER = 'the shelves hold lamps and chairs and rugs and '.repeat(70);

/** A project that has the runtime installed, and llm-gate elsewhere. */
function project(scoring, rows) {
  const space = workspace({ 'gate.json': JSON.stringify({ scoring }), 'rows.jsonl': jsonl(rows) });
  symlinkSync(installed('runtime/node_modules'), space.path('node_modules'));
  return space;
}

const storedModel = (name) => {
  const folder = installed('hub/llm-gate/v1');
  return join(
    folder,
    readdirSync(folder).find((entry) => entry.includes(name)),
  );
};

withChecker('the default checker', () => {
  test('reads meaning, wherever in the context it is', async () => {
    const rows = [
      ['passed', 'Refunds take 30 days.'],
      ['passed', 'You get your money back in about a month.'],
      ['failed', 'Refunds do not take 30 days.'],
      ['failed', 'Shipping is free above $1,000. Acme is based in Paris.'],
      ['failed', 'Bob paid Ann.', 'Ann paid Bob.'],
      // One sentence of over 600 tokens, with the fact at its end.
      ['passed', 'The shop closes at noon.', `${FILLER}the shop closes at noon`],
      ['failed', 'The shop never closes.', `${FILLER}the shop closes at noon`],
    ].map(([status, answer, context = POLICY], at) => ({ id: `${at}`, question: 'Well?', answer, context, status }));
    const { cases } = await project(
      { checker: { provider: 'local' }, evaluators: [{ type: 'entailment' }], metrics: { threshold: 0 } },
      rows,
    ).report(ARGS, { env });
    expect(cases.map(({ failed = [] }) => (failed.includes('entailment') ? 'failed' : 'passed'))).toEqual(
      rows.map(({ status }) => status),
    );
    expect(cases.map(({ status }) => status)).not.toContain('unscored');
    expect(cases[2].reasons.entailment).toContain('Contradicted: "Refunds do not take 30 days."');
    expect(cases[3].reasons.entailment).toContain('Unsupported: "Acme is based in Paris."');
  });

  test("once converted, gives nearly PyTorch's chances", async () => {
    // The logits of entailment, neutral and contradiction from Transformers on PyTorch, in float32.
    const expected = [
      [POLICY, 'Acme is based in Paris.', [-3.4349, 4.7744, -1.3109]],
      [POLICY.repeat(6), 'Refunds take 90 days.', [-3.028, -2.1785, 5.0706]],
      [POLICY.repeat(12), 'Refunds go to the card.', [3.504, -0.7944, -2.6401]],
    ];
    const script = `
      const { AutoTokenizer, AutoModelForSequenceClassification } = await import('@huggingface/transformers');
      const [folder, pairs] = process.argv.slice(1);
      const tokenize = await AutoTokenizer.from_pretrained(folder);
      const model = await AutoModelForSequenceClassification.from_pretrained(folder, { subfolder: '.', dtype: 'fp32' });
      for (const [passage, claim] of JSON.parse(pairs)) console.log((await model(tokenize(passage, { text_pair: claim }))).logits.data.join());`;
    const { stdout } = await runNode(
      ['--input-type=module', '-e', script, storedModel('DeBERTa'), JSON.stringify(expected)],
      { cwd: installed('runtime') },
    );
    const errors = stdout
      .trim()
      .split(/[,\n]/)
      .map((logit, at) => Math.abs(logit - expected.flatMap((one) => one[2])[at]));
    expect(errors).toHaveLength(9);
    // Eight bits move a logit by a few tenths, where the classes are several apart.
    expect(Math.max(...errors)).toBeLessThan(0.5);
  });
});

withEmbedder('the default embedder', () => {
  const similarity = (embedder) => ({ embedder, evaluators: [{ type: 'semantic_similarity' }] });
  const rows = [
    ['Refunds take about a month.', 'A refund takes 30 days.'],
    ['Penguins cannot fly.', 'A refund takes 30 days.'],
    [`${FILLER}${'penguins cannot fly and '.repeat(150)}`, `${FILLER}${'a refund takes 30 days and '.repeat(100)}`],
  ].map(([answer, expected], at) => ({ id: `${at}`, question: 'Well?', answer, expected }));

  test('tells alike from unlike, also past its window, and costs nothing', async () => {
    const { cases, judge } = await project(similarity({ provider: 'local' }), rows).report(ARGS, { env });
    const [alike, unlike, unlikeAtTheEnd] = cases.map(({ scores }) => scores.semantic_similarity);
    expect(alike).toBeGreaterThan(0.7);
    expect(unlike).toBeLessThan(0.3);
    expect(unlikeAtTheEnd).toBeLessThan(0.9);
    expect(judge.cost_usd).toBe(0);
  });

  test('works from a folder, and is exit 2 when its weights are broken or it is named as a checker', async () => {
    const { cli, write, path } = project(similarity({ provider: 'local', api_model: 'model' }), rows.slice(0, 1));
    for (const file of ['config.json', 'tokenizer.json', 'tokenizer_config.json', 'onnx/model.onnx']) {
      write(`model/${file}`, readFileSync(join(storedModel('MiniLM'), file)));
    }
    expect(await cli(ARGS)).toMatchObject({ code: 0, stderr: '' });
    truncateSync(path('model/onnx/model.onnx'), 1e6);
    expect(await cli(ARGS)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/cannot be run: .* download the model again/s),
    });
    write('gate.json', JSON.stringify({ scoring: { checker: { provider: 'local', api_model: 'model' } } }));
    expect(await cli(ARGS)).toMatchObject({ code: 2, stderr: expect.stringContaining('not an NLI model') });
  });
});
