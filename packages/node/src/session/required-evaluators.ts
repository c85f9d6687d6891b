import { dirname, relative, resolve } from 'node:path';
import { listSome } from '@llm-gate/core/base';
import { compileEvaluator, type EvalCase, runsInSuite } from '@llm-gate/core/evals';
import { JUDGE_ROLES, type Policy, type WrittenEvaluator } from '@llm-gate/core/policy';
import type { Notice } from '@llm-gate/core/report';
import { compares, EVALUATORS, type EvaluatorSpec, withMetrics } from '@llm-gate/core/scoring';
import type { Suite } from '../loaders/suite.ts';
import { withSlashes } from '../system/platform.ts';

/** The suite with the policy's required evaluators and preferences on every case. Quality stays the suite's own. */
export function withRequiredEvaluators(suite: Suite, policy: Policy | undefined): Suite {
  const scoring = policy?.scoring;
  if (!scoring?.evaluators.some(runsInSuite)) return suite;
  const required = withMetrics(scoring.evaluators, scoring.metrics).filter(runsInSuite);
  const templates = required.map((written) =>
    compileEvaluator(withPathFrom(suite.folder, written, dirname(policy?.file ?? '.'))),
  );
  const cases = suite.cases.map((one): EvalCase => {
    const vars = { id: one.id, ...one.labels, expected: one.references ?? one.reference, ...one.vars };
    return { ...one, evaluators: templates.map(({ fill }) => fill(vars, one.source)).reduce(withOne, one.evaluators) };
  });

  const [settings, sources] = [{ ...suite.settings }, { ...suite.sources }];
  for (const role of JUDGE_ROLES) {
    if (settings[role] || !required.some(({ type }) => EVALUATORS[type].calls?.includes(role))) continue;
    settings[role] = scoring[role];
    if (scoring.source) sources[role] = scoring.source;
  }
  const others = scoring.evaluators.filter((written) => !runsInSuite(written)).map(({ name, type }) => name ?? type);
  const message = `A suite runs only the policy's required evaluators, and so not ${listSome(others)}.`;
  const notices: Notice[] = others.length > 0 ? [{ level: 'info', message, source: scoring.source }] : [];
  return { ...suite, cases, settings, sources, notices: [...(suite.notices ?? []), ...notices] };
}

function withPathFrom(folder: string, written: WrittenEvaluator, policyFolder: string): WrittenEvaluator {
  const { type, value } = written;
  if (!EVALUATORS[type].namesFile || typeof value !== 'string') return written;
  // The path is part of the check's digest.
  return { ...written, value: withSlashes(relative(folder, resolve(policyFolder, value))) };
}

/** A check that the case has already becomes required, and is not run twice. */
function withOne(evaluators: EvaluatorSpec[], required: WrittenEvaluator): EvaluatorSpec[] {
  const settingsOf = (written: EvaluatorSpec): string => {
    const { source: _source, weight: _weight, required: _required, ...settings } = written;
    return JSON.stringify(Object.entries(settings).sort());
  };
  const same = evaluators.find((written) => settingsOf(written) === settingsOf(required));
  if (!same) return [...evaluators, compares(required) ? required : { ...required, weight: 0 }];
  return evaluators.map((written) =>
    written === same
      ? {
          ...same,
          ...(compares(required) && { weight: Math.max(same.weight ?? 1, required.weight ?? 1) }),
          required: same.required || required.required,
        }
      : written,
  );
}
