// One situation, written out as the input of each origin, and the three front ends that can gate it.
import * as library from '../../dist/index.js';
import { jsonl, times, workspace } from '../support/workspace.ts';

export const ANSWERED = times(12, (index) => ({ id: `q${index}`, response: 'Refunds take 30 days.' }));

const policyOf = (scoring) =>
  JSON.stringify({ global: { max_p95_latency_ms: 9000 }, max_malformed_rate: 0.05, scoring });

const records = (answers) =>
  answers.map(({ id, response }, index) => ({
    trace_id: id,
    id,
    model: 'small',
    status: response === undefined ? 'error' : 'success',
    latency_ms: 100 + index,
    cost_usd: 0.001,
    prompt: 'How long?',
    response,
  }));

/** A record that is left out with a warning: one that is malformed, or a call with no price. */
const FLAWS = { telemetry: { latency_ms: 'soon' }, tasks: { trace_id: 'z', id: 'z', model: 'mystery', latency_ms: 1 } };

const fromRecords = (origin) => (answers, scoring, isFlawed) => ({
  'gate.json': policyOf(scoring),
  'input.jsonl': jsonl(records(answers)),
  'earlier.jsonl': jsonl([...times(4, () => records(ANSWERED)).flat(), ...(isFlawed ? [FLAWS[origin]] : [])]),
});

function suiteOf(answers, { judge, evaluators }, extra = {}) {
  const responses = Object.fromEntries(answers.map(({ id, response }) => [id, response]));
  const isDown = answers.some(({ response }) => response === undefined);
  const model = isDown
    ? { provider: 'command', command: [process.execPath, '-e', 'process.exit(1)'] }
    : { provider: 'mock', mock_responses: responses, mock_latency_ms: 100 };
  const cases = answers.slice(0, 4).map(({ id }) => ({ id, question: 'How long?', context_ids: ['terms'] }));
  const documents = [{ id: 'terms', text: 'Refunds take 30 days.' }];
  return JSON.stringify({ models: [{ id: 'app', ...model }], judge, evaluators, documents, cases, ...extra });
}

/** An evaluator that is skipped, with a warning, for want of a key. */
const KEYLESS_JUDGE = {
  judge: { provider: 'openai', api_model: 'gpt-4o-mini' },
  evaluators: [{ type: 'rubric', value: 'Is polite.' }],
};

const rows = (answers) => answers.map(({ id, response }) => ({ id, question: 'How long?', response, latency_ms: 100 }));

/** `options` are the library's, `flags` the command's and `inputs` the Action's. */
export const ORIGINS = {
  telemetry: {
    files: fromRecords('telemetry'),
    baseline: 'earlier.jsonl',
    call: 'evaluateTelemetry',
    options: { telemetry: 'input.jsonl' },
    commands: [['evaluate', '--telemetry', 'input.jsonl']],
    badOption: ['threads', -1],
  },
  tasks: {
    files: fromRecords('tasks'),
    baseline: 'earlier.jsonl',
    call: 'evaluateTraces',
    options: { traces: 'input.jsonl' },
    commands: [['trace', '--input', 'input.jsonl']],
    badOption: ['contentMode', 'none'],
  },
  suite: {
    files: (answers, scoring, isFlawed) => ({
      'gate.json': policyOf(),
      'suite.json': suiteOf(answers, scoring),
      'earlier.json': suiteOf(ANSWERED, isFlawed ? KEYLESS_JUDGE : scoring),
    }),
    baseline: 'earlier.json',
    call: 'runSuite',
    options: { config: 'suite.json' },
    commands: ['run', 'rag'].map((command) => [command, '--config', 'suite.json']),
    badOption: ['concurrency', 0],
  },
  saved: {
    files: (answers, scoring, isFlawed) => ({
      'gate.json': policyOf(scoring),
      'cases.jsonl': jsonl(answers.map(({ id }) => ({ id, question: 'How long?' }))),
      'answers.jsonl': jsonl(rows(answers)),
      'earlier.jsonl': jsonl(rows(isFlawed ? ANSWERED.slice(1) : ANSWERED)),
    }),
    baseline: 'earlier.jsonl',
    call: 'scoreDataset',
    options: { dataset: 'cases.jsonl', responses: 'answers.jsonl' },
    commands: [['run', '--dataset', 'cases.jsonl', '--responses', 'answers.jsonl']],
    badOption: ['concurrency', 0],
  },
};

export function projectOf(origin, { answers = ANSWERED, scoring = {}, isBaselineFlawed }) {
  const evaluators = [{ type: 'contains', value: '30 days' }, ...(scoring.evaluators ?? [])];
  return workspace(ORIGINS[origin].files(answers, { ...scoring, evaluators }, isBaselineFlawed));
}

/** What a function of the built library comes to, as the exit code that the command would have. */
export async function outcomeOf(call) {
  try {
    const report = await call(library);
    const notices = report.notices.map(({ message }) => message);
    return { code: Number(report.decision === 'no-go'), said: [library.renderText(report), ...notices].join('\n') };
  } catch (error) {
    if (!library.isGateError(error)) throw error;
    return { code: 2, said: error.message };
  }
}
