import { resolve } from 'node:path';
import { fieldsOf, GateError, getOrCreate, mapTexts, messageOf, type Source } from '@llm-gate/core/base';
import type { WrittenEvaluator } from '@llm-gate/core/policy';
import type { EvaluatorSpec, FunctionEvaluator, KnownAs } from '@llm-gate/core/scoring';
import { readText } from '../../../system/files/read-text.ts';
import type { Grader } from '../../../targets/spec.ts';
import { MAX_SUITE_MEGABYTES } from '../../input-files.ts';
import type { Runtime } from '../runtime.ts';
import { nameOfScript, type Script } from '../script.ts';
import type { Assertion, AssertionType } from './assertion.ts';
import { graderOf } from './graders.ts';
import { schemaIn } from './json.ts';
import { isLate, subjectOf } from './subject.ts';
import { assertionType } from './table.ts';
import { termsOf } from './text.ts';

/** Turns assertions into evaluators, and gathers the graders and the code that they name. */
export class Translator {
  readonly graders = new Map<string, Grader>();
  private readonly scripts = new Map<string, [Script, Source | undefined]>();
  private readonly texts = new Map<string, Promise<string>>();
  private readonly runtime: Runtime;

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  async evaluatorOf(assertion: Assertion, source = assertion.written?.sourceOf([])): Promise<EvaluatorSpec> {
    const { members, weight, threshold, script, transform } = assertion;
    const code = await Promise.all([script, transform].flatMap((one) => (one?.file ? this.textOf(one, source) : [])));
    const common = { source, weight, knownAs: { ...knownAsOf(this.runtime, assertion), code } };
    if (members) {
      const translated = await Promise.all(members.map((member) => this.evaluatorOf(member, source)));
      // A set of weight 0 stays out of the score, and still must pass.
      return { ...common, type: 'group', members: translated, threshold, weight: weightOf(assertion) };
    }
    const native = isLate(assertion) ? undefined : assertionType(assertion.type).becomes(assertion);
    return {
      ...common,
      ...(typeof native === 'object' ? asAsserted(native, assertion) : this.functionOf(assertion, source)),
    };
  }

  /** Throws unless each file of code loads. */
  async load(): Promise<void> {
    for (const [script, source] of this.scripts.values()) await this.runtime.load(script, source);
  }

  private functionOf({ written: _written, ...assertion }: Assertion, source: Source | undefined): FunctionEvaluator {
    const { runtime, graders } = this;
    const { calls: role, becomes } = assertionType(assertion.type);
    const grader = role && { role, id: JSON.stringify([role, assertion.grader]) };
    if (grader) getOrCreate(graders, grader.id, () => graderOf(runtime, grader.role, assertion.grader));
    return {
      type: 'function',
      identity: JSON.stringify(assertion),
      grader,
      async prepare({ judges, check }) {
        await refuseBadSchema(runtime, assertion, source);
        return async (answer) => {
          const subject = await subjectOf(runtime, assertion, answer, judges);
          const evaluator = becomes(subject);
          if (typeof evaluator === 'function') return evaluator(subject);
          return check(asAsserted(evaluator, assertion), { ...answer, call: { ...answer.call, raw: subject } });
        };
      },
    };
  }

  private textOf(script: Script, source: Source | undefined): Promise<string> {
    getOrCreate(this.scripts, nameOfScript(script), () => [script, source]);
    const path = resolve(this.runtime.folder, script.file ?? '');
    return getOrCreate(this.texts, path, async () =>
      (await readText(path, MAX_SUITE_MEGABYTES)).replaceAll('\r\n', '\n'),
    );
  }
}

function asAsserted(native: WrittenEvaluator, { inverse }: Assertion): WrittenEvaluator {
  return { ...native, negate: inverse, verbatim: true };
}

function weightOf({ members, weight }: Assertion): number {
  return members && weight === 0 ? Number.MIN_VALUE : weight;
}

/** The terms by which a later run tells whether it got weaker. Stored baselines hold digests of exactly these. */
function knownAsOf(runtime: Runtime, assertion: Assertion): Omit<KnownAs, 'code'> {
  const { type, inverse, metric, members, transform, config, script, rubricPrompt } = assertion;
  const { bound, usual }: Partial<AssertionType> = members ? { bound: 'least' } : inverse ? {} : assertionType(type);
  const { threshold = usual } = assertion;
  const isList = /contains-(any|all)$/.test(type) && !assertion.template && !script;
  const ofMember = (member: Assertion): unknown => {
    const { kind, value, threshold, max, options } = knownAsOf(runtime, member);
    return { kind, value, threshold, max, options, weight: weightOf(member) };
  };
  return {
    kind: `${inverse ? 'not-' : ''}${type}`,
    metric,
    value: mapTexts(members?.map(ofMember) ?? (isList ? termsOf(assertion.value) : assertion.value), runtime.redact),
    needsEach: members ? threshold === undefined : isList && type.endsWith('all') !== inverse,
    threshold: bound === 'least' ? threshold : undefined,
    max: bound === 'most' ? threshold : undefined,
    options: { transform, config, rubricPrompt, threshold: bound ? undefined : threshold },
  };
}

async function refuseBadSchema(
  runtime: Runtime,
  { type, value, template, script }: Assertion,
  source?: Source,
): Promise<void> {
  if (!type.endsWith('-json') || !value || template || script) return;
  await runtime.work('misfits', { schema: fieldsOf(schemaIn(value)), values: [] }).catch((error) => {
    throw new GateError(
      `the ${type} assertion cannot use its schema: ${messageOf(error)}. Correct the schema.`,
      source,
    );
  });
}
