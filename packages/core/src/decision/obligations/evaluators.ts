import { getOrCreate } from '../../base/maps.ts';
import type { CaseResult } from '../../report/case-result.ts';
import { type CasePrint, evaluatorOf } from '../../report/check-print.ts';
import type { EvaluatorTally } from '../../report/evidence.ts';
import type { Run } from '../run.ts';
import { tallyPreferences } from './preferences.ts';

type Named = Pick<EvaluatorTally, 'name' | 'source'>;

/** The evaluators that were asked for, whether or not they ran. */
export function evaluatorsOf({ cases, evidence, policy }: Run): Named[] {
  const ofCases = (cases ?? []).flatMap(({ test, source }) => namesIn(test).map((name) => ({ name, source })));
  // A policy may also serve a suite, which has evaluators of its own, but nothing sets a required one aside.
  const unapplied = evidence.applied?.includes('scoring') ? [] : (policy.scoring?.evaluators ?? []);
  const all: Named[] = [
    ...ofCases,
    ...(evidence.coverage?.evaluators ?? []),
    ...unapplied.filter(({ required }) => required).map(({ name, type, source }) => ({ name: name ?? type, source })),
  ];
  return [...new Map(all.toReversed().map((one) => [one.name, one])).values()].reverse();
}

/** How each evaluator fared, over the cases that got an answer or over the answers in telemetry. */
export function talliesOf(run: Run): EvaluatorTally[] {
  const { cases, evidence } = run;
  return cases ? [...tallyCases(cases), ...tallyPreferences(run)] : (evidence.coverage?.evaluators ?? []);
}

function tallyCases(cases: CaseResult[]): EvaluatorTally[] {
  const tallies = new Map<string, EvaluatorTally>();
  for (const { test, status, scores, failed, source } of cases) {
    for (const name of namesIn(test)) {
      const tally = getOrCreate(tallies, name, () => ({ name, source, calls: 0, failed: 0, unscored: 0 }));
      if (status === 'errored') continue;
      tally.calls += 1;
      if (failed?.includes(name)) tally.failed += 1;
      else if (typeof scores[name] !== 'number') tally.unscored += 1;
    }
  }
  return [...tallies.values()];
}

function namesIn(test: CasePrint | undefined): string[] {
  return [...new Set(test?.checks.map((print) => evaluatorOf(print, test)))];
}
