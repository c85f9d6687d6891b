// Runs whose reports are easy to explain wrongly. Each gives the report that the built CLI made.
import { mock, priced } from '../evals/suites.ts';
import { startFakeProvider } from '../fakes/provider.ts';
import { jsonl, times, workspace } from '../support/workspace.ts';

const RUN = ['run', '--config', 'suite.json'];
const AGAINST_MAIN = ['--baseline', 'main/report.json'];

const suiteOf = (suite) => JSON.stringify(suite, null, 2);
const casesOf = (count, more = () => ({})) =>
  times(count, (index) => ({ id: `c${index}`, question: `q${index}`, expected_keywords: ['yes'], ...more(index) }));

/** An application whose `body` sees the case's number as `n`, and whether this is the changed version as `isNew`. */
function application(body, suite = {}, files = {}) {
  const project = workspace({
    'app.mjs': `export default (input) => {
      const [n, isNew] = [Number(/q(\\d+)/.exec(JSON.stringify(input))[1]), process.env.VERSION === 'new'];
      ${body}
    };`,
    'suite.json': suiteOf({ models: [{ id: 'app', provider: 'module', module: 'app.mjs' }], ...suite }),
    ...files,
  });
  const alone = (flags = []) => project.report([...RUN, ...flags], { env: { VERSION: 'new' } });
  const compared = async (flags = []) => {
    await project.cli([...RUN, '--out', 'main']);
    return alone([...AGAINST_MAIN, ...flags]);
  };
  return { alone, compared };
}

/** A suite on a hosted model, with a prompt of its own. `change` comes between `runs` base runs and the pull request's. */
async function hosted({ script, change = () => {}, runs = 1, suite = () => ({}), env = {}, tools }) {
  const fake = await startFakeProvider(script);
  const model = { id: 'shop-model', provider: 'openai', base_url: fake.url, ...priced(1), max_retries: 0, tools };
  // With no policy, the fake's latency would be compared too.
  const gates = { max_error_rate: 0.05, regression: { error_rate: 0.01 } };
  const settings = { models: [model], prompt_file: 'prompt.txt', settle: 2, gates, cases: casesOf(30), ...suite(fake) };
  const project = workspace({ 'suite.json': suiteOf(settings), 'prompt.txt': PROMPT });
  const keys = { OPENAI_API_KEY: 'key-of-the-model', LLM_GATE_JUDGE_KEY: 'key-of-the-judge' };
  try {
    for (let run = 0; run < runs; run += 1) {
      await project.report([...RUN, '--record', '--out', 'main', ...(run > 0 ? AGAINST_MAIN : [])], { env: keys });
    }
    change({ fake, project });
    const { code, stderr } = await project.cli([...RUN, ...AGAINST_MAIN, '--out', 'out'], {
      env: { ...keys, ...env },
    });
    if (code === 2) throw new Error(stderr);
    return JSON.parse(project.read('out/report.json'));
  } finally {
    await fake.close();
  }
}

const PROMPT = 'You answer for a shop.\nRefunds are allowed for 30 days.\nBe brief.\n\n{{ question }}\n';
const numberIn = (prompt) => Number(/q(\d+)/.exec(prompt)?.[1]);
const obedient = ({ prompt }) =>
  numberIn(prompt) < 3 && prompt.includes('never') ? 'No, we cannot refund that.' : 'Yes, we can refund that.';
const breakPrompt = ({ project }) =>
  project.write('prompt.txt', PROMPT.replace('allowed for 30 days', 'never allowed'));

/** c28 and c29 fail on every other call. */
function withFlakyCases(script) {
  const calls = new Map();
  return (request) => {
    const n = numberIn(request.prompt);
    calls.set(n, (calls.get(n) ?? 0) + 1);
    return n >= 28 && calls.get(n) % 2 === 0 ? 'Maybe.' : script(request);
  };
}

const heldToQuality = () => ({ gates: { max_newly_failing: 0, regression: { avg_quality: 0.02 } } });
export const cleanRun = () => hosted({ script: obedient, suite: heldToQuality });
export const brokenPrompt = () => hosted({ script: obedient, suite: heldToQuality, change: breakPrompt });

const UNAVAILABLE = { status: 503, body: { error: { message: 'The server is overloaded.' } } };
const outageOf = (isHit) =>
  hosted({
    script: obedient,
    change: ({ fake }) => {
      fake.script = (request) => (isHit(numberIn(request.prompt)) ? UNAVAILABLE : obedient(request));
    },
  });
export const outage = () => outageOf(() => true);
export const partialOutage = () => outageOf((n) => n < 20);

const judged = ({ url }) => ({
  judge: {
    provider: 'openai',
    api_model: 'shop-judge',
    ...priced(1),
    base_url: url,
    api_key_env: 'LLM_GATE_JUDGE_KEY',
  },
  ...heldToQuality(),
  evaluators: [{ type: 'rubric', value: 'It is polite.' }],
});
const judging = (request) =>
  request.body.model === 'shop-judge'
    ? '{"reason": "It is polite.", "verdict": "pass", "score": 1}'
    : obedient(request);
export const missingJudgeKey = () => hosted({ script: judging, suite: judged, env: { LLM_GATE_JUDGE_KEY: '' } });
export const missingModelKey = () => hosted({ script: obedient, env: { OPENAI_API_KEY: '' } });

/** Dearer by far, while two flaky cases happen to fail. */
export const dearerAmongFlaky = () =>
  hosted({
    script: withFlakyCases(obedient),
    suite: () => ({ gates: { regression: { avg_cost_usd: '10%' } } }),
    runs: 5,
    change: ({ fake }) => {
      fake.script = ({ prompt }) => ({
        text: numberIn(prompt) >= 28 ? 'Maybe.' : 'Yes.',
        usage: { input: 10, output: 50 },
      });
    },
  });

/** 80 short cases cost four times as much, and 20 long ones what they did. */
export const dearerShortCases = () =>
  application("return { response: 'yes', cost_usd: n < 20 ? 0.02 : isNew ? 0.004 : 0.001 };", {
    cases: casesOf(100),
    gates: { regression: { avg_cost_usd: '10%' } },
  }).compared();

export function slowRouteOfAllTenants() {
  const traffic = (slowness) =>
    jsonl(
      times(900, (index) => ({
        route: ['/chat', '/search', '/tags'][index % 3],
        tenant: ['acme', 'globex', 'initech'][Math.floor(index / 3) % 3],
        status: 'success',
        latency_ms: (500 + ((index * 37) % 200)) * (index % 3 === 0 ? slowness : 1),
      })),
    );
  const tolerance = '{ regression: { p95_latency_ms: 10% } }';
  const policy = `global: ${tolerance}\nroutes: { "/*": {} }\ncohorts: { tenant: { "*": ${tolerance} } }`;
  const files = { 'before.jsonl': traffic(1), 'after.jsonl': traffic(3), 'gate.yaml': policy };
  return workspace(files).report(
    'evaluate --telemetry after.jsonl --baseline before.jsonl --policy gate.yaml'.split(' '),
  );
}

export function taskThatRecoveredOnce() {
  const tool = (name, error) => ({ event_type: 'tool_call', name, success: !error, error, latency_ms: 100 });
  const events = [tool('search', 'timeout'), tool('search'), tool('refund', 'permission_denied')];
  const files = { 'tasks.json': JSON.stringify({ traces: [{ task_id: 'refund', outcome: 'failure', events }] }) };
  return workspace(files).report(['trace', '--input', 'tasks.json']);
}

/** The agent greets in other words, orders its keys otherwise, and no longer calls `refund`. */
export async function agentThatSkipsACall() {
  let isNew = false;
  const script = ({ body: { messages } }) => {
    const turn = messages.filter(({ role }) => role === 'assistant').length;
    const lookUp = { name: 'lookup', arguments: isNew ? { full: true, id: 7 } : { id: 7, full: true } };
    if (turn === 0) return { text: isNew ? 'Hi, let me look.' : 'Hello, let me look.', toolCalls: [lookUp] };
    if (turn === 1 && !isNew) return { toolCalls: [{ name: 'refund', arguments: { id: 7 } }] };
    return isNew ? 'Your order 7 was not refunded today.' : 'Your order 7 was refunded today.';
  };
  const tools = ['lookup', 'refund'].map((name) => ({ name, parameters: { type: 'object' } }));
  const cases = [{ id: 'refund', question: 'Refund order 7.', evaluators: [{ type: 'tool_call', value: 'refund' }] }];
  return hosted({
    script,
    tools,
    suite: () => ({ cases, settle: 10, tool_results: { lookup: 'paid', refund: 'done' } }),
    change: () => {
      isNew = true;
    },
  });
}

/** One case fails once, and nothing may be rerun. */
export const unconfirmedFailure = () =>
  application("return isNew && n === 0 ? 'no' : 'yes';", {
    cases: casesOf(30),
    gates: { max_newly_failing: 0, regression: { avg_quality: 0.02 } },
    settle: 1,
  }).compared();

/** One case fails once, and passes its reruns. */
export function clearedFailure() {
  let hasSlipped = true;
  return hosted({
    script: ({ prompt }) => {
      const slips = numberIn(prompt) === 0 && !hasSlipped;
      hasSlipped ||= slips;
      return slips ? 'No.' : 'Yes.';
    },
    suite: () => ({ gates: { regression: { avg_quality: 0.02 } }, settle: 5 }),
    runs: 2,
    change: () => {
      hasSlipped = false;
    },
  });
}

/** The only case that ever wavers is the suspect. */
export function loneSuspect() {
  let calls;
  return hosted({
    script: ({ prompt }) => (numberIn(prompt) === 0 && calls !== undefined && ++calls % 3 > 0 ? 'No.' : 'Yes.'),
    suite: () => ({ cases: casesOf(3), repeat: 3, settle: 1 }),
    change: () => {
      calls = 0;
    },
  });
}

export const repeatsOverACallLimit = () =>
  application("return { response: 'yes', cost_usd: n === 0 ? 0.006 : n === 1 ? 0.004 : 0.001 };", {
    cases: casesOf(6),
    repeat: 3,
    gates: { max_cost_usd: 0.005 },
  }).alone();

/** The same cases on two models, with three runs of history. */
export async function twoModelsOverTime() {
  const project = workspace({ 'suite.json': suiteOf({ models: [mock('small'), mock('large')], cases: casesOf(24) }) });
  for (const run of [0, 1, 2]) await project.cli([...RUN, '--out', 'main', ...(run > 0 ? AGAINST_MAIN : [])]);
  return project.report([...RUN, ...AGAINST_MAIN]);
}

/** Twenty cheap tasks cost four times as much, and five dear ones what they did. */
export function dearerCheapTasks() {
  const tasksAt = (cheap) =>
    JSON.stringify({
      traces: times(25, (index) => ({
        task_id: `t${index}`,
        outcome: 'success',
        events: [{ event_type: 'llm_call', name: 'plan', success: true, cost_usd: index < 5 ? 0.02 : cheap }],
      })),
    });
  const policy = 'global: { regression: { avg_cost_usd: 10% } }';
  const files = { 'before.json': tasksAt(0.001), 'after.json': tasksAt(0.004), 'gate.yaml': policy };
  return workspace(files).report('trace --input after.json --baseline before.json --policy gate.yaml'.split(' '));
}

export const twoModels = () =>
  workspace({
    'suite.json': suiteOf({
      models: [mock('small', { ...priced(1), mock_response: 'no' }), mock('large', priced(10))],
      cases: casesOf(24),
      gates: { max_latency_ms: 50 },
    }),
  }).report(RUN);

export function rareClass() {
  const cases = times(25, (index) => ({
    id: `c${index}`,
    question: `q${index}`,
    expected: index < 4 ? 'fraud' : 'fine',
  }));
  return application("return n < 2 ? 'fraud' : 'fine';", {
    cases,
    evaluators: [{ type: 'label' }],
    gates: { 'min_recall.fraud': 0.9, min_pass_rate: 0.5 },
  }).alone();
}

/** Production spends $30 a month on /chat, which has cases, and $15 on /search, which has none. */
export async function forecastOf(models, before) {
  const start = Date.UTC(2026, 0, 1);
  const traffic = times(150, (index) => ({
    timestamp: new Date(start + (index * 86_400_000) / 149).toISOString(),
    route: index % 3 ? '/chat' : '/search',
    model: 'in-use',
    status: 'success',
    cost_usd: 0.01,
  }));
  const suite = (prices) =>
    suiteOf({
      models: Object.entries(prices).map(([id, price]) => mock(id, priced(price))),
      cases: casesOf(12, () => ({ route: '/chat' })),
      gates: { max_error_rate: 0 },
    });
  const project = workspace({ 'traffic.jsonl': jsonl(traffic), 'suite.json': suite(before ?? models) });
  if (before) await project.cli([...RUN, '--out', 'main']);
  project.write('suite.json', suite(models));
  return project.report([...RUN, '--traffic', 'traffic.jsonl', ...(before ? AGAINST_MAIN : [])]);
}

export const applicationWithABug = () =>
  application("if (n < 25) throw new TypeError('order is undefined'); return 'yes';", { cases: casesOf(50) }).alone();
