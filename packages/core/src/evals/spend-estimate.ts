import { groupDigits, plural } from '../base/text/words.ts';
import { formatValue } from '../measure/metrics/format.ts';
import { tidy } from '../measure/summary/scope.ts';
import { ASSUMED_OUTPUT_TOKENS, type CallEstimate, type SpendEstimator } from '../models/pricing/estimate.ts';
import { resultKey } from '../report/case-result.ts';
import { describeNotice } from '../report/describe-notice.ts';
import type { Notice } from '../report/report.ts';
import type { Message } from '../trace/message.ts';
import { awaitsAnswer, runsTools } from './episodes/script.ts';
import { type EvalCase, runsOn } from './eval-case.ts';
import { type ReadyCase, requestOf } from './ready.ts';
import { countCalls } from './run.ts';

export interface Spend {
  calls: number;
  input_tokens: number;
  output_tokens: number;
  /** `null` when a price is unknown. */
  cost_usd: number | null;
  /** If every answer runs to its `max_tokens`. */
  max_cost_usd: number | null;
}

/** What a run would cost. */
export interface RunEstimate extends Spend {
  models: (Spend & { model: string; price_source?: string; price_updated_at?: string })[];
  /** How many verdicts would be asked of a judge. Their cost is not included. */
  judged: number;
  /** How many episodes there are of more than one step. Their calls are a guess. */
  episodes?: number;
  budget_usd?: number;
  /** The ids of the cases that would be scored. */
  cases: string[];
  /** Of models that retire, or have no price. */
  notices?: Notice[];
}

/** Adds the cases that must be called before the chosen ones can be, which are then not scored. */
export function withEarlierTurns(chosen: ReadyCase[], all: EvalCase[]): ReadyCase[] {
  const byKey = new Map(all.map((one) => [resultKey(one), one]));
  const needed = new Map(chosen.map((one) => [resultKey(one), one]));
  for (const { follows, variant, repeat } of needed.values()) {
    const key = resultKey({ id: follows ?? '', variant });
    const earlier = follows === undefined || needed.has(key) ? undefined : byKey.get(key);
    if (earlier) needed.set(key, { ...earlier, evaluators: [], preferences: [], repeat });
  }
  return [...needed.values()];
}

export function estimateRun(
  cases: ReadyCase[],
  estimators: Map<string, SpendEstimator>,
  budget_usd?: number,
): Omit<RunEstimate, 'cases'> {
  const models = [...estimators].map(([model, { estimate, price }]) => {
    const calls = cases
      .filter((one) => runsOn(one, { id: model }))
      .flatMap((one) => Array<CallEstimate[]>(one.repeat).fill(estimateCase(one, estimate)).flat());
    return {
      model,
      calls: calls.length,
      ...totalOf(calls),
      price_source: price?.name,
      price_updated_at: price?.updated_at,
    };
  });
  const ids = models.map(({ model }) => ({ id: model }));
  const judged = cases.reduce(
    (sum, one) =>
      sum +
      countCalls([one], ids) * one.evaluators.filter((evaluator) => evaluator.judged).length +
      // A preference is asked once in each order, however often the case repeats.
      countCalls([{ ...one, repeat: 2 }], ids) * one.preferences.length,
    0,
  );
  const calls = models.reduce((sum, model) => sum + model.calls, 0);
  return {
    calls,
    ...totalOf(models),
    models,
    judged,
    episodes:
      countCalls(
        cases.filter(({ script }) => script),
        ids,
      ) || undefined,
    budget_usd,
  };
}

/** Each turn is taken to use tools once, and the bound is for an episode that runs to `max_steps`. */
function estimateCase(one: ReadyCase, estimate: SpendEstimator['estimate']): CallEstimate[] {
  const { script, messages } = one;
  if (!script) return [estimate(requestOf(one, 0))];
  const turns = script.user?.maxTurns ?? script.turns.length + Number(awaitsAnswer(messages));
  const hasTools = runsTools(script);
  const most = hasTools ? script.maxSteps : Math.min(turns, script.maxSteps);
  const exchange: Message = {
    role: 'assistant',
    content: `${' and'.repeat(ASSUMED_OUTPUT_TOKENS)}${JSON.stringify(script.toolResults) ?? ''}`,
  };
  const said = script.turns.map((content): Message => ({ role: 'user', content }));
  const steps = Array.from({ length: most }, (_, step) =>
    estimate({
      ...requestOf(one, 0),
      messages: [...messages, ...said.slice(0, step + 1), ...Array<Message>(step).fill(exchange)],
    }),
  );
  const bound = totalOf(steps).max_cost_usd ?? undefined;
  return steps
    .slice(0, hasTools ? 2 * turns : turns)
    .map((step, index) => ({ ...step, max_cost_usd: index === 0 ? bound : 0 }));
}

export function describeEstimate({
  models,
  judged,
  episodes,
  budget_usd,
  notices = [],
  ...total
}: RunEstimate): string[] {
  const isOver = budget_usd !== undefined && (total.cost_usd ?? 0) > budget_usd;
  return [
    ...notices.map(describeNotice),
    ...models.map(
      ({ model, price_updated_at: day, ...spend }) =>
        `${model}: ${describeSpend(spend)}${day ? `, at the prices of ${day}` : ''}`,
    ),
    `Total: ${describeSpend(total)}`,
    `No call was made. An answer of unknown length counts as ${ASSUMED_OUTPUT_TOKENS} tokens, and cached answers as new.`,
    ...(episodes
      ? [`Each turn of ${plural(episodes, 'episode')} is taken to call tools once. A simulator's cost comes on top.`]
      : []),
    'With a baseline, reruns come on top: at most as much again or $1, unless settle is set.',
    ...(judged > 0 ? [`The judge's cost for ${plural(judged, 'verdict')} comes on top.`] : []),
    ...(isOver ? [`That is over the budget of ${formatValue(budget_usd, 'usd')}, so the run would stop early.`] : []),
  ];
}

function describeSpend({ calls, input_tokens, output_tokens, cost_usd, max_cost_usd }: Spend): string {
  const most = max_cost_usd === cost_usd ? '' : ` (up to ${formatValue(max_cost_usd, 'usd')})`;
  const cost = cost_usd === null ? 'cost unknown, for lack of a price' : `about ${formatValue(cost_usd, 'usd')}${most}`;
  return `${plural(calls, 'call')}, ${groupDigits(input_tokens)} input and ${groupDigits(output_tokens)} output tokens, ${cost}`;
}

function totalOf(parts: (CallEstimate | Spend)[]): Omit<Spend, 'calls'> {
  const sum = (field: keyof CallEstimate): number => tidy(parts.reduce((total, part) => total + (part[field] ?? 0), 0));
  const isPriced = parts.every(({ cost_usd }) => typeof cost_usd === 'number');
  return {
    input_tokens: sum('input_tokens'),
    output_tokens: sum('output_tokens'),
    cost_usd: isPriced ? sum('cost_usd') : null,
    max_cost_usd: isPriced ? sum('max_cost_usd') : null,
  };
}
