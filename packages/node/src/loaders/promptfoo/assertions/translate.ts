import { resolve } from 'node:path';
import { fieldsOf, GateError, getOrCreate, mapTexts, messageOf, type Source } from '@llm-gate/core/base';
import type { WrittenEvaluator } from '@llm-gate/core/policy';
import type { Answer, EvaluatorSpec, FunctionEvaluator, KnownAs, Verdict } from '@llm-gate/core/scoring';
import { readText } from '../../../system/files/read-text.ts';
import type { Grader } from '../../../targets/spec.ts';
import { MAX_SUITE_MEGABYTES } from '../../input-files.ts';
import type { Runtime } from '../runtime.ts';
import { nameOfScript, type Script } from '../script.ts';
import { sourceDigestIn } from '../worker/config.ts';
import type { Assertion, AssertionType } from './assertion.ts';
import { entryOf } from './comparison.ts';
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

  /** Those of one test. One that compares outputs adds nothing to the score, and must pass whatever the threshold. */
  async evaluatorsOf(assertions: Assertion[]): Promise<EvaluatorSpec[]> {
    const plain = new Map<Assertion, EvaluatorSpec>();
    for (const one of assertions)
      if (one.members || !assertionType(one.type).compares) plain.set(one, await this.evaluatorOf(one));
    const leavesOf = (spec: EvaluatorSpec): EvaluatorSpec[] =>
      spec.type === 'group' ? spec.members.flatMap(leavesOf) : [spec];
    const others = [...plain.values()].flatMap(leavesOf);
    if (others.length === 0 && assertions.some(({ type }) => type === 'max-score'))
      throw new GateError("max-score adds up the scores of a test's other assertions, and there are none. Add some.");
    return Promise.all(
      assertions.map(
        async (one) =>
          plain.get(one) ?? { ...(await this.evaluatorOf(one, undefined, others)), weight: 0, mustPass: true },
      ),
    );
  }

  async evaluatorOf(
    assertion: Assertion,
    source = assertion.written?.sourceOf([]),
    others?: EvaluatorSpec[],
  ): Promise<EvaluatorSpec> {
    const { members, weight, threshold, script, transform, contextTransform, type } = assertion;
    if (!members && !others && assertionType(type).compares)
      throw new GateError(
        `${type} works only directly under the "assert" of a test in a promptfoo config. Move it there.`,
        source,
      );
    // A config's own function is known by its source, so that an edit elsewhere in the config changes no check.
    const files = [script, transform, contextTransform].flatMap((one) =>
      one?.file && !sourceDigestIn(one.name) ? one : [],
    );
    const code = await Promise.all(files.map((one) => this.textOf(one, source)));
    const common = { source, weight, knownAs: { ...knownAsOf(this.runtime, assertion), code } };
    if (members) {
      const translated = await Promise.all(members.map((member) => this.evaluatorOf(member, source)));
      // A set of weight 0 stays out of the score, and still must pass.
      return { ...common, type: 'group', members: translated, threshold, weight: weightOf(assertion) };
    }
    const native = isLate(assertion) ? undefined : assertionType(assertion.type).becomes(assertion);
    return {
      ...common,
      ...(typeof native === 'object' ? asAsserted(native, assertion) : this.functionOf(assertion, source, others)),
    };
  }

  /** Throws unless each file of code loads. */
  async load(): Promise<void> {
    for (const [script, source] of this.scripts.values()) await this.runtime.load(script, source);
  }

  private functionOf(
    { written: _written, ...assertion }: Assertion,
    source: Source | undefined,
    others: EvaluatorSpec[] = [],
  ): FunctionEvaluator {
    const { runtime } = this;
    const { calls = [], becomes } = assertionType(assertion.type);
    const graders = calls.map((role) => {
      const named = role === 'judge' ? assertion.grader : assertion.embedder;
      const id = JSON.stringify([role, named]);
      getOrCreate(this.graders, id, () => graderOf(runtime, role, named));
      return { role, id };
    });
    const identity = JSON.stringify([assertion, ...others.map((other) => ({ ...other, source: undefined }))]);
    return {
      type: 'function',
      identity,
      graders,
      async prepare(surroundings) {
        await refuseBadSchema(runtime, assertion, source);
        const evaluate = async (answer: Answer): Promise<Verdict> => {
          const subject = await subjectOf(runtime, assertion, answer, { ...surroundings, others });
          const evaluator = becomes(subject);
          if (typeof evaluator === 'function') return evaluator(subject);
          return subject.check(asAsserted(evaluator, assertion), { ...answer, call: { ...answer.call, raw: subject } });
        };
        // max-score asks for the verdicts on every output, and must get those that the report shows.
        return (answer) => {
          const entry = entryOf(answer);
          return entry ? entry.comparison.once(`${entry.place} ${identity}`, () => evaluate(answer)) : evaluate(answer);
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
  const { type, inverse, metric, members, config, script, rubricPrompt, categoryScores } = assertion;
  const known = (code?: Script): unknown => sourceDigestIn(code?.name) ?? code;
  const [transform, contextTransform] = [assertion.transform, assertion.contextTransform].map(known);
  const value = sourceDigestIn(script?.name) ?? assertion.value;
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
    value: mapTexts(members?.map(ofMember) ?? (isList ? termsOf(value) : value), runtime.redact),
    needsEach: members ? threshold === undefined : isList && type.endsWith('all') !== inverse,
    threshold: bound === 'least' ? threshold : undefined,
    max: bound === 'most' ? threshold : undefined,
    options: {
      transform,
      config,
      rubricPrompt,
      threshold: bound ? undefined : threshold,
      contextTransform,
      categoryScores,
    },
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
