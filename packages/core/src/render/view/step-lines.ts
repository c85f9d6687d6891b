// The steps of a failing agent that are worth a line: where it left the baseline's way, where it failed, and its calls.
import { listSome, truncate } from '../../base/text/words.ts';
import { asText } from '../../base/values/values.ts';
import type { CaseResult } from '../../report/case-result.ts';
import type { Step } from '../../trace/step.ts';
import { changedSteps, isCall, type StepChange, stepOf } from './changed-steps.ts';

const LONGEST_VALUE = 120;
const MOST_CALLS = 8;

type StepLine = [label: string, text: string];

export function stepLinesOf({ steps, baseline, response, unseen, tool_calls = [] }: CaseResult): StepLine[] {
  if (!steps) {
    const named = tool_calls.map((call) => nameOf({ ...call, kind: 'tool' }));
    return named.length > 0 ? [['Calls', listSome(named, MOST_CALLS)]] : [];
  }
  // A call that was not seen is not known to be missing.
  const changes = baseline?.steps && !unseen ? changedSteps(baseline.steps, steps) : [];
  // The answers show their own difference.
  const [first, ...later] = changes.filter((change) => {
    const step = stepOf(change);
    return step.kind === 'tool' || isCall(step) || (step.text && ![response, baseline?.response].includes(step.text));
  });
  // An argument or a result may differ in every run, and must not hide a call that came or went.
  const lone = ['missing', 'added'].flatMap((kind) =>
    first?.kind === kind ? [] : (later.find((change) => change.kind === kind && isCall(stepOf(change))) ?? []),
  );
  const shown = first ? [first, ...later.filter((change) => lone.includes(change))] : [];

  const faulty = steps.findIndex((step) => step.kind !== 'user' && step.error);
  const fault = steps[faulty];
  const isTold = shown.some((change) => change.kind === 'output' && change.after.index === faulty);
  const calls = steps.filter(isCall);
  const isNamed = (call: Step): boolean => shown.some((change) => change.kind === 'added' && stepOf(change) === call);
  const lines: (StepLine | false | undefined)[] = [
    ...shown.map((change): StepLine => [`Step ${change.at.after + 1}`, describeChange(change)]),
    fault && !isTold && [`Step ${faulty + 1}`, `${nameOf(fault)} ${outcomeOf(fault)}`],
    !calls.every(isNamed) && ['Calls', listSome(calls.map(nameOf), MOST_CALLS)],
  ];
  return lines.flatMap((line) => (line ? [line] : []));
}

function describeChange(change: StepChange): string {
  const step = stepOf(change);
  if (change.kind === 'missing')
    return isCall(step) ? `no longer calls ${nameOf(step)}` : `${nameOf(step)} no longer ${outcomeOf(step, 'says')}`;
  if (change.kind === 'added')
    return isCall(step) ? `now calls ${nameOf(step)}` : `${nameOf(step)} now ${outcomeOf(step, 'says')}`;
  const was = change.before.step;
  return change.kind === 'input'
    ? `calls ${nameOf(step)}, where the baseline called ${nameOf(was)}`
    : `${nameOf(step)} ${outcomeOf(step)}, where in the baseline it ${outcomeOf(was)}`;
}

function nameOf(step: Step): string {
  if (step.kind === 'tool') return `${step.name}(${brief(step.arguments)})`;
  return step.kind === 'retrieval' ? `${step.name ?? 'retrieval'}(${brief(step.text)})` : `the ${step.kind}`;
}

function outcomeOf(step: Step, verb = 'said'): string {
  if (step.kind !== 'user' && step.error) {
    const detail = brief(step.error_message ?? (step.kind === 'tool' ? step.result : undefined));
    return `failed with ${step.error}${detail && ` (${detail})`}`;
  }
  if (step.kind === 'tool') return step.result === undefined ? 'has no recorded result' : `gave ${brief(step.result)}`;
  return step.kind === 'retrieval' ? `found ${brief(step.documents ?? [])}` : `${verb} "${brief(step.text)}"`;
}

function brief(value: unknown): string {
  return truncate(asText(value), LONGEST_VALUE);
}
