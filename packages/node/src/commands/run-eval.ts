import { checkOptions, documentOf, FUNCTION, GateError, required } from '@llm-gate/core/base';
import type { CaseFile, SuiteFile } from '@llm-gate/core/evals';
import type { ModelConfig } from '@llm-gate/core/models';
import type { Report } from '@llm-gate/core/report';
import type { EvaluatorFunction } from '@llm-gate/core/scoring';
import { loadNative } from '../loaders/native.ts';
import type { TaskFunction } from '../targets/code/task.ts';
import type { TargetSpec } from '../targets/spec.ts';
import type { GateOptions } from './gate-options.ts';
import { type InlineEvaluator, withFunctionsNamed } from './inline-evaluators.ts';
import { GATE_OPTIONS } from './options.ts';
import { gateSuite } from './run-suite.ts';

/** Reports know the task as a module. */
const TASK: ModelConfig = { id: 'task', provider: 'module', module: 'task', token_counter: 'char_4' };

export interface EvalOptions
  extends GateOptions,
    Omit<SuiteFile, 'models' | 'cases' | 'evaluators' | 'policy' | '$schema'> {
  /** The application under test. It gets what a `module` gets, and returns what one does. */
  task: TaskFunction;
  cases?: (Omit<CaseFile, 'evaluators'> & { evaluators?: InlineEvaluator[] })[];
  evaluators?: InlineEvaluator[];
}

/**
 * Runs a suite that a program wrote on a function of that program, as a test does. With neither gates nor a policy,
 * every case must pass.
 */
export async function runEval(given: EvalOptions): Promise<Report> {
  const kinds = { task: required(FUNCTION), ...GATE_OPTIONS };
  const entries = Object.entries(given ?? {});
  const options = checkOptions(
    Object.fromEntries(entries.filter(([key]) => key in kinds)) as Pick<EvalOptions, keyof typeof kinds>,
    kinds,
  );
  const suite: Partial<EvalOptions> = Object.fromEntries(entries.filter(([key]) => !(key in kinds)));
  if ('models' in suite)
    throw new GateError('runEval calls its "task", and takes no "models". Use runSuite for those.');

  const functions = new Map<string, EvaluatorFunction>();
  const value = {
    ...suite,
    models: [TASK],
    evaluators: withFunctionsNamed(suite.evaluators, functions),
    cases: Array.isArray(suite.cases)
      ? suite.cases.map((one) =>
          one?.evaluators ? { ...one, evaluators: withFunctionsNamed(one.evaluators, functions) } : one,
        )
      : suite.cases,
  };
  const loaded = await loadNative(documentOf(JSON.parse(JSON.stringify(value)), 'runEval'), 'runEval');
  const labels = { model: TASK.id, provider: TASK.provider };
  const targets: TargetSpec[] = [{ kind: 'function', id: TASK.id, labels, config: TASK, task: options.task }];
  return gateSuite({ ...options, config: { ...loaded, targets, functions, mustAllPass: true } });
}
