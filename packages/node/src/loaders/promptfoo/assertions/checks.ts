// Assertions as the scorer's evaluators.

import { resolve } from 'node:path';
import type { Fields, Source } from '@llm-gate/core/base';
import { fieldsOf, GateError, getOrCreate, isGateError, mapTexts, messageOf, plural } from '@llm-gate/core/base';
import type { WrittenEvaluator } from '@llm-gate/core/policy';
import type { AdaptedCheck, Answer, Evaluate, Judges, Verdict } from '@llm-gate/core/scoring';
import { NoVerdict } from '@llm-gate/core/scoring';
import type { CheckAdapter, CheckContext } from '../../../scoring/open-scorer.ts';
import { readText } from '../../../system/files/read-text.ts';
import { MAX_SUITE_MEGABYTES } from '../../input-files.ts';
import type { Runtime } from '../runtime.ts';
import type { Script } from '../script.ts';
import { asText } from '../templates.ts';
import type { Assertion, AssertionType, CallContext, Subject } from './assertion.ts';
import { runWithContext } from './code.ts';
import type { Grader } from './graders.ts';
import { openGrader } from './graders.ts';
import { schemaIn } from './json.ts';
import { assertionType, withValue } from './table.ts';
import { termsOf } from './text.ts';

/** Describes an assertion in the terms by which a later run tells whether it got weaker. */
export function evaluatorOf(runtime: Runtime, assertion: Assertion): WrittenEvaluator {
  const { type, inverse, metric, weight, members, transform, config, script, rubricPrompt } = assertion;
  const { bound, usual }: Partial<AssertionType> = members ? { bound: 'least' } : inverse ? {} : assertionType(type);
  const { threshold = usual } = assertion;
  const isList = /contains-(any|all)$/.test(type) && !assertion.template && !script;
  const value =
    members?.map((member) => printOfMember(evaluatorOf(runtime, member))) ??
    (isList ? termsOf(assertion.value) : assertion.value);
  return {
    type: 'javascript',
    source: assertion.written?.sourceOf([]),
    // A set of weight 0 stays out of the score, and still must pass.
    weight: members && weight === 0 ? Number.MIN_VALUE : weight,
    value: mapTexts(value, runtime.redact) as WrittenEvaluator['value'],
    threshold: bound === 'least' ? threshold : undefined,
    max: bound === 'most' ? threshold : undefined,
    options: { transform, config, rubricPrompt, threshold: bound ? undefined : threshold },
    adapted: {
      kind: `${inverse ? 'not-' : ''}${type}`,
      metric,
      needsEach: members ? threshold === undefined : isList && type.endsWith('all') !== inverse,
      spec: specOf(assertion),
    },
  };
}

function printOfMember({ adapted, value, threshold, max, options, weight }: WrittenEvaluator): unknown {
  return { kind: adapted?.kind, value, threshold, max, options, weight };
}

/** Without its place, so that what many tests assert is compiled once. */
function specOf({ written: _written, members, ...assertion }: Assertion): Assertion {
  return { ...assertion, members: members?.map(specOf) };
}

export function openChecks(runtime: Runtime): CheckAdapter {
  const graders = new Map<string, Promise<Grader>>();

  const compile = async (
    assertion: Assertion,
    source: Source | undefined,
    context: CheckContext,
  ): Promise<AdaptedCheck> => {
    const { type, members, grader: named, script, transform, value, template } = assertion;
    if (members) {
      const checks: AdaptedCheck[] = [];
      for (const member of members) checks.push(await compile(member, source, context));
      return setOf(assertion, members, checks);
    }
    const { calls: role, check } = assertionType(type);
    const grader =
      role &&
      (await getOrCreate(graders, JSON.stringify([role, named]), () => openGrader(runtime, role, named, context)));
    const files = [script, transform].filter((one): one is Script => one?.file !== undefined);
    if (context.access) for (const one of files) await runtime.load(one, source);
    if (type.endsWith('-json') && value && !template && !script) {
      await runtime.work('misfits', { schema: fieldsOf(schemaIn(value)), values: [] }).catch((error) => {
        throw new GateError(
          `the ${type} assertion cannot use its schema: ${messageOf(error)}. Correct the schema.`,
          source,
        );
      });
    }
    const texts = await Promise.all(
      files.map(({ file = '' }) => readText(resolve(runtime.folder, file), MAX_SUITE_MEGABYTES)),
    );
    const evaluate: Evaluate = async (answer) => {
      try {
        const verdict = await check(await subjectOf(runtime, assertion, answer, grader?.judges ?? context.judges));
        return { ...verdict, detail: verdict.detail && runtime.redact(verdict.detail) };
      } catch (error) {
        if (role && isGateError(error)) throw error;
        const { message, detail } =
          error instanceof NoVerdict ? error : new NoVerdict('The assertion stopped with an error.', messageOf(error));
        return { score: null, reason: message, detail: detail && runtime.redact(detail) };
      }
    };
    return {
      evaluate,
      judged: Boolean(role),
      skipped: grader?.skipped,
      reliesOn: [...(grader ? [grader.identity] : []), ...texts.map((text) => text.replaceAll('\r\n', '\n'))],
    };
  };

  return {
    compile: ({ adapted, source }, context) => compile(adapted?.spec as Assertion, source, context),
    async close() {
      for (const opened of await Promise.allSettled(graders.values()))
        if (opened.status === 'fulfilled') await opened.value.close?.();
      graders.clear();
    },
  };
}

async function subjectOf(
  runtime: Runtime,
  assertion: Assertion,
  { response, vars = {}, question, call }: Answer,
  judges: Judges,
): Promise<Subject> {
  // A row of a dataset was not answered by promptfoo's kind of provider.
  const context = (call?.data ?? {
    prompt: question,
    vars,
    test: { vars },
    providerResponse: { output: response },
  }) as CallContext;
  const { script, transform, type } = assertion;
  let { output } = context.providerResponse;
  try {
    if (transform)
      output = await transformed(runtime, transform, output, {
        vars: context.vars,
        prompt: { label: context.prompt },
        metadata: context.metadata,
      });
    const subject = { ...assertion, output, text: asText(output), context, call, runtime, judges };
    const givesValue = script && type !== 'javascript' && type !== 'python';
    const given = givesValue
      ? { ...assertion, script: undefined, value: await runWithContext(script, subject) }
      : assertion;
    return { ...subject, ...(await withValue(runtime, given, context.vars)) };
  } catch (error) {
    throw new NoVerdict('Its transform or its value failed.', messageOf(error));
  }
}

export async function transformed(
  runtime: Runtime,
  script: Script,
  output: unknown,
  context: Fields,
): Promise<unknown> {
  const { value } = await runtime.run(script, [output, context]).catch((error) => {
    throw new Error(`the transform failed: ${messageOf(error)}`);
  });
  if (value === undefined || value === null)
    throw new Error('the transform returned nothing. Code of several lines needs "return".');
  return value;
}

/** A set is scored as a test is, and then counts as one assertion. */
function setOf({ threshold }: Assertion, members: Assertion[], checks: AdaptedCheck[]): AdaptedCheck {
  const counted = members.flatMap((member, index) =>
    checks[index] && member.weight > 0 ? [{ ...member, ...checks[index] }] : [],
  );
  const evaluate: Evaluate = async (answer) => {
    const verdicts: Verdict[] = [];
    let sum = 0;
    for (const { evaluate, weight, type, skipped, runsInPart } of counted) {
      const verdict = skipped && !runsInPart ? { score: null, reason: `Skipped: ${skipped}.` } : await evaluate(answer);
      verdicts.push({ ...verdict, reason: `${type}: ${verdict.reason}` });
      // A missing verdict counts as a perfect one, so that the set fails only where none could have saved it.
      sum += (verdict.score ?? 1) * weight;
    }
    const score = sum / counted.reduce((total, { weight }) => total + weight, 0);
    const first = verdicts.find((verdict) => verdict.score !== null && !verdict.passed);
    const passed = threshold === undefined ? !first : score >= threshold;
    const missing = verdicts.find((verdict) => verdict.score === null);
    if (passed && missing) return missing;
    const count = verdicts.filter((verdict) => verdict.passed).length;
    return {
      score,
      passed,
      reason: `${count} of ${plural(counted.length, 'assertion')} passed.${first ? ` ${first.reason}` : ''}`,
      detail: first?.detail,
    };
  };
  return {
    evaluate,
    judged: counted.some(({ judged }) => judged),
    skipped: counted.find(({ skipped }) => skipped)?.skipped,
    runsInPart: true,
    reliesOn: counted.flatMap(({ reliesOn }) => reliesOn),
  };
}
