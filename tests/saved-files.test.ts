// Policies, suites and datasets as people save them. Telemetry has the same cases beside its reader.

import { evaluateTelemetry } from '@llm-gate/node/commands/evaluate-telemetry';
import { runSuite } from '@llm-gate/node/commands/run-suite';
import { scoreDataset } from '@llm-gate/node/commands/score-dataset';
import { workspace } from './support/workspace.ts';

const { path, write } = workspace({ 'calls.jsonl': '{"route":"/chat","status":"ok","latency_ms":900,"cost_usd":0.3}' });

const POLICY = `global:
  max_avg_cost_usd: 0.25
routes:
  /chat:
    max_p95_latency_ms: 1500
`;

const SUITE = `models:
  - id: small
    provider: mock
    mock_response: Refunds take five days.
    mock_latency_ms: 120
    input_price_per_1m: 0.25
    output_price_per_1m: 1
prompts:
  - id: refund
    messages: [{ role: user, content: How long do refunds take }]
    expected_keywords: [five, weeks]
`;

const DATASET = `id,question,context,answer,cost_usd
a,How long do refunds take?,Refunds take five days.,Refunds take five days.,0.25
b,Who pays for returns?,We pay for returns.,Penguins enjoy jazz.,0.25
`;

const KINDS = {
  policy: {
    file: 'gate.yaml',
    clean: POLICY,
    gate: (policy) => evaluateTelemetry({ telemetry: path('calls.jsonl'), policy }),
  },
  suite: { file: 'suite.yaml', clean: SUITE, gate: (config) => runSuite({ config, env: {} }) },
  dataset: { file: 'cases.csv', clean: DATASET, gate: (dataset) => scoreDataset({ dataset, env: {} }) },
};

const WAYS = {
  'a BOM': (text) => `\uFEFF${text}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'blank rows': (text) => `\n${text.replaceAll('\n', '\n  \n')}`,
  'another letter case': (text) => text.replace(/global|models|question|answer/, (key) => key.toUpperCase()),
  'numbers as strings': (text) => text.replaceAll('0.25', '"0.25"'),
  'decimal commas': (text) => (text === DATASET ? text.replaceAll(',', ';') : text).replaceAll('0.25', '0,25'),
  'a title': (text) => `Checks for the shop\n\n${text}`,
};

/** Where a file is not simply read, what its message must say. */
const MESSAGES = {
  'policy with decimal commas': /gate\.yaml:2: .*Use a point for decimals/,
  'policy with a title': /gate\.yaml:1: not valid YAML/,
  'suite with decimal commas': /suite\.yaml:6: .*"0,25"/,
  'suite with a title': /suite\.yaml:1: not valid YAML/,
};

async function resultOf({ file, gate }, text) {
  write(file, text);
  const { decision, scopes, checks } = await gate(path(file));
  return { decision, scopes, checks: checks.map(({ message }) => message) };
}

describe.each(Object.entries(KINDS))('a %s', (name, kind) => {
  test.each(Object.entries(WAYS))('with %s gives the same result, or a message with its line', async (way, save) => {
    const clean = await resultOf(kind, kind.clean);
    const saved = resultOf(kind, save(kind.clean));
    const message = MESSAGES[`${name} with ${way}`];
    if (message) await expect(saved).rejects.toThrow(message);
    else expect(await saved).toEqual(clean);
  });
});
