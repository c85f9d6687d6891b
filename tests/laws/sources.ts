// One set of facts, written out as each kind of input, and the three front ends that can gate it.

import { runStep } from '../fakes/github/runner.ts';
import { outcomeOf } from '../faults/situations.ts';
import { jsonl, workspace } from '../support/workspace.ts';

const QUESTION = 'How long do refunds take?';
const LATENCY_MS = { usual: 100, slow: 9000 };

/**
 * An answer is `{ isWrong, isSlow, isError, refunds }`, and what was measured of it may be lost: `lacksLatency`,
 * `hidesTools`, `breaksCheck` (the first check throws on it) and `breaksOther` (a second check does).
 */
function replyOf({ isWrong, isSlow, isError, refunds, lacksLatency, hidesTools, breaksCheck, breaksOther }) {
  const text = [isWrong ? 'Go away.' : 'Refunds take 30 days.', breaksCheck && '(a)', breaksOther && '(b)'];
  return {
    response: isError ? undefined : text.filter(Boolean).join(' '),
    latency_ms: lacksLatency ? undefined : isSlow ? LATENCY_MS.slow : LATENCY_MS.usual,
    tool_calls: hidesTools ? undefined : refunds ? [{ name: 'refund', arguments: {}, result: 'done' }] : [],
  };
}

const verdictOn = (mark, holds) => `(text.includes('${mark}') ? JSON.parse('unreadable') : ${holds})`;
const CHECKS = { main: verdictOn('(a)', "text.includes('30 days')"), other: verdictOn('(b)', 'true') };
const CODE = Object.fromEntries(
  Object.entries(CHECKS).map(([name, body]) => [`${name}.mjs`, `export default ({ response: text }) => ${body};`]),
);
const KEYLESS_JUDGE = {
  provider: 'openai',
  api_model: 'gpt-4o-mini',
  base_url: 'http://127.0.0.1:9',
  api_key_env: 'LLM_GATE_UNSET_KEY',
};

/** `checks` names some of `main`, `other`, `length`, `ban` and `judge`. */
function scoringOf(checks) {
  const evaluators = {
    main: { type: 'javascript', value: 'main.mjs', name: 'main' },
    other: { type: 'javascript', value: 'other.mjs', name: 'other' },
    length: { type: 'length', min: 1 },
    ban: { type: 'tool_call', value: 'refund', negate: true },
    judge: { type: 'rubric', value: 'Says how long refunds take.' },
  };
  return {
    evaluators: checks.map((name) => evaluators[name]),
    ...(checks.includes('judge') && { judge: KEYLESS_JUDGE }),
  };
}

const idOf = (index) => `q${index}`;
const repliesOf = ({ answers }) => answers.map((answer, index) => ({ id: idOf(index), ...replyOf(answer) }));

function recordsOf(facts) {
  const records = repliesOf(facts).map(({ id, response, latency_ms }) => ({
    id,
    trace_id: id,
    model: 'small',
    status: response === undefined ? 'error' : 'success',
    latency_ms,
    cost_usd: 0.001,
    prompt: QUESTION,
    response,
  }));
  return {
    'input.jsonl': jsonl(records),
    'gate.json': JSON.stringify({ ...facts.policy, scoring: scoringOf(facts.checks) }),
  };
}

const applicationOf = (facts) => `
  const replies = ${JSON.stringify(Object.fromEntries(repliesOf(facts).map((reply) => [reply.id, reply])))};
  export function replyTo(id) {
    if (replies[id].response === undefined) throw new Error('The model is down.');
    return replies[id];
  }`;

/** `can` lists the facts beyond wrong answers and errors that a source has a place for. */
export const SOURCES = {
  telemetry: {
    can: ['latency'],
    call: 'evaluateTelemetry',
    options: { telemetry: 'input.jsonl' },
    command: ['evaluate', '--telemetry=input.jsonl'],
    files: recordsOf,
  },
  traces: {
    can: ['latency'],
    call: 'evaluateTraces',
    options: { traces: 'input.jsonl' },
    command: ['trace', '--input=input.jsonl'],
    files: recordsOf,
  },
  suite: {
    can: ['tools'],
    call: 'runSuite',
    options: { config: 'suite.json' },
    command: ['run', '--config=suite.json'],
    files: (facts) => ({
      'app.mjs': `${applicationOf(facts)}\nexport default ({ prompt }) => replyTo(prompt);`,
      'gate.json': JSON.stringify(facts.policy),
      'suite.json': JSON.stringify({
        models: [{ id: 'app', provider: 'module', module: 'app.mjs' }],
        concurrency: 1,
        ...scoringOf(facts.checks),
        cases: repliesOf(facts).map(({ id }) => ({ id, question: id })),
      }),
    }),
  },
  dataset: {
    can: ['latency', 'tools'],
    call: 'scoreDataset',
    options: { dataset: 'cases.jsonl' },
    command: ['run', '--dataset=cases.jsonl'],
    files: (facts) => ({
      'gate.json': JSON.stringify({ ...facts.policy, scoring: scoringOf(facts.checks) }),
      'cases.jsonl': jsonl(
        repliesOf(facts).map((reply) => ({ question: QUESTION, ...(reply.response ? reply : { id: reply.id }) })),
      ),
    }),
  },
  promptfoo: {
    can: [],
    call: 'runSuite',
    options: { config: 'promptfooconfig.json' },
    command: ['run', '--config=promptfooconfig.json'],
    files: (facts) => ({
      'app.mjs': `${applicationOf(facts)}
        export default class { id = () => 'app'; callApi = (prompt) => ({ output: replyTo(prompt).response }); }`,
      'gate.json': JSON.stringify(facts.policy),
      'promptfooconfig.json': JSON.stringify({
        prompts: ['{{id}}'],
        providers: ['file://app.mjs'],
        evaluateOptions: { maxConcurrency: 1 },
        defaultTest: { assert: facts.checks.map(assertionOf) },
        tests: repliesOf(facts).map(({ id }) => ({ description: id, vars: { id } })),
      }),
    }),
  },
};

function assertionOf(name) {
  if (name === 'judge') return { type: 'llm-rubric', value: 'Says how long refunds take.' };
  return { type: 'javascript', value: name === 'length' ? 'output.length > 0' : `((text) => ${CHECKS[name]})(output)` };
}

export function projectOf(source, facts) {
  return workspace({ ...CODE, ...SOURCES[source].files({ policy: {}, checks: ['main'], ...facts }) });
}

export const VERDICTS = ['go', 'no-go', 'error'];

/** Each gives the verdict on a project, and what it said. */
export const FRONT_ENDS = {
  async library(source, project) {
    const { call, options } = SOURCES[source];
    const paths = Object.entries({ ...options, policy: 'gate.json' }).map(([name, file]) => [name, project.path(file)]);
    const { code, said } = await outcomeOf((library) => library[call]({ ...Object.fromEntries(paths), env: {} }));
    return { verdict: VERDICTS[code], said };
  },
  async CLI(source, project) {
    const { code, stdout, stderr } = await project.cli([...SOURCES[source].command, '--policy=gate.json']);
    return { verdict: VERDICTS[code], said: stdout + stderr };
  },
  async Action(source, project, github) {
    const inputs = {
      ...SOURCES[source].options,
      policy: 'gate.json',
      baseline: 'none',
      comment: 'never',
      'upload-artifact': false,
    };
    const { code, outputs, log } = await runStep(github, github.push(), inputs, { checkout: project });
    expect(code).toBe(Number(outputs.decision !== 'go'));
    return { verdict: outputs.decision, said: log };
  },
};
