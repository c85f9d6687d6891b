import { didYouMean, type Fields, GateError, readLabel, refuseTooManyCalls, type Source } from '@llm-gate/core/base';
import type { EvalCase } from '@llm-gate/core/evals';
import type { Labels } from '@llm-gate/core/measure';
import { shortDigest } from '@llm-gate/core/scoring';
import { withoutEncodedFiles, withTexts } from '@llm-gate/core/trace';
import type { Assertion } from './assertions/assertion.ts';
import { assertionType } from './assertions/table.ts';
import type { Translator } from './assertions/translate.ts';
import { fillEarly } from './early-prompt.ts';
import type { Extensions } from './hooks.ts';
import { filesOfVariables } from './media.ts';
import type { ProviderEntry } from './providers/provider.ts';
import { hasScriptVars, resolveVars } from './questions.ts';
import { forTest } from './reading/assertions.ts';
import { isAllowed } from './reading/names.ts';
import type { Problems } from './reading/problems.ts';
import type { Prompt } from './reading/prompts.ts';
import type { Reader } from './reading/reader.ts';
import { idsOf } from './reading/test-ids.ts';
import type { Test } from './reading/tests.ts';

// Each test with each of its prompts is one case.

/** What a provider needs to answer a case. */
export interface Job {
  id: string;
  variant?: string;
  test: Test;
  prompt: Prompt;
  /** The names of the providers that answer it. */
  models: string[];
  /** Absent where the user's code or an earlier answer decides them, at each call, and where they hold a file. */
  vars?: Fields;
  text?: string;
  /** For a prompt that reads `_conversation`: the test before it. */
  previous?: Job;
  /** By provider: the variables that earlier turns have stored. */
  stores: Map<string, Stores>;
  /** All turns of its test, if an assertion compares them. */
  rivals?: Turn[];
}

/** One job on one provider. */
export interface Turn {
  job: Job;
  model: string;
}

/** By variable: the last turn that stores it, and through that the ones before. */
type Stores = ReadonlyMap<string, Store>;

export interface Store {
  turn: Turn;
  before?: Store;
}

interface Parts {
  tests: Test[];
  prompts: Prompt[];
  targets: ProviderEntry[];
  hooks: Extensions;
  translator: Translator;
  repeat: number;
}

export async function buildCases(reader: Reader, parts: Parts): Promise<{ cases: EvalCase[]; jobs: Job[] }> {
  const { problems, runtime } = reader;
  const { tests, prompts, targets, hooks } = parts;
  refuseOversizeRun(tests, prompts, targets, parts.repeat);
  const ids = idsOf(tests);
  const cases: EvalCase[] = [];
  const jobs: Job[] = [];
  const lastTurns = new Map<string, Job>();
  let stores: Stores = new Map();
  refuseIdleFilters(problems, parts);
  for (const { vars } of tests) for (const name of Object.keys(vars)) runtime.declared.add(name);

  for (const [index, test] of tests.entries()) {
    const { source, options, threshold } = test;
    const id = runtime.redact(ids[index] ?? '');
    const resolved = await problems.attempt(source, () => resolveVars(reader, test.vars));
    const files = resolved ? filesOfVariables(reader, test.vars) : [];
    const isLate =
      test.lacksVars || hasScriptVars(test.vars) || hooks.has('beforeEach') || stores.size > 0 || test.storesAs;
    const vars = isLate ? undefined : resolved;
    const assertions: Assertion[] = [];
    for (const assertion of test.assertions) {
      const filled = await forTest(reader, assertion, vars, source);
      if (filled) assertions.push(filled);
    }
    const evaluators = (await problems.attempt(source, () => parts.translator.evaluatorsOf(assertions))) ?? [];
    if (Object.values(test.vars).some((value) => typeof value === 'string' && /\{\{\s*env\b/.test(value))) {
      problems.warn(
        'A variable cannot read the environment, so its {{ env.… }} stays as it is. Move the tag to the prompt or the provider.',
        source,
      );
    }

    const before = cases.length;
    for (const prompt of prompts.filter(({ label, id }) => isAllowed(test.prompts, label, id))) {
      const answering = targets.filter(
        (target) =>
          isAllowed(test.providers, target.label, target.id) && isAllowed(target.prompts, prompt.label, prompt.id),
      );
      if (answering.length === 0) continue;
      const variant = prompts.length > 1 ? prompt.variant : undefined;
      const job: Job = {
        id,
        variant,
        test,
        prompt,
        vars: files.length > 0 ? undefined : vars,
        stores: new Map(),
        models: answering.map(({ name }) => name),
      };
      if (prompt.template?.includes('_conversation') && !options.disableConversationVar) {
        const conversation = JSON.stringify([variant, test.metadata.conversationId]);
        job.previous = lastTurns.get(conversation);
        lastTurns.set(conversation, job);
      }
      const early = await problems.attempt(prompt.source, () =>
        fillEarly(reader, job, test.provider ? [test.provider] : answering, {
          vars: resolved ?? {},
          isLate: !vars,
          files,
        }),
      );
      if (job.vars && !job.previous) job.text = early?.text;
      jobs.push(job);
      cases.push({
        id,
        source,
        variant,
        labels: { ...labelsIn(test.metadata), ...(variant && { variant }) },
        models: answering.length < targets.length ? job.models : undefined,
        messages: (early?.messages ?? []).map((message) =>
          withTexts(message, (text) => runtime.redact(withoutEncodedFiles(text))),
        ),
        vars: { ...test.metadata, ...test.ownVars },
        follows: (job.previous ?? [...stores.values()].at(-1)?.turn.job)?.id,
        evaluators,
        threshold,
        repeat: test.repeat ?? parts.repeat,
        asks: shortDigest(files.length > 0 ? [test.ownVars, files.map(({ sha256 }) => sha256)] : test.ownVars, id),
      });
    }
    if (cases.length === before && !problems.areFatal)
      problems.refuse(
        'no prompt and provider are left for this test, so it would not run. Check its "prompts" and "providers".',
        source,
      );
    // In promptfoo's order, which decides whose output is stored last, and who wins a tie.
    const turns = targets.flatMap(({ name: model }) =>
      jobs.slice(before).flatMap((job) => (job.models.includes(model) ? { job, model } : [])),
    );
    stores = withStores(turns, stores);
    await problems.attempt(source, () => setRivals(turns, assertions));
  }
  return { cases, jobs };
}

/** Tells each turn what was stored before it, and gives what is stored after the last. */
function withStores(turns: Turn[], earlier: Stores): Stores {
  let stores = earlier;
  for (const turn of turns) {
    const name = turn.job.test.storesAs;
    if (stores.size > 0) turn.job.stores.set(turn.model, stores);
    if (name) stores = new Map(stores).set(name, { turn, before: stores.get(name) });
  }
  return stores;
}

function setRivals(turns: Turn[], assertions: Assertion[]): void {
  const comparing = assertions.find(({ type, members }) => !members && assertionType(type).compares);
  if (comparing && turns.length === 1)
    throw new GateError(
      `${comparing.type} compares a test's outputs, and this test has one. Add a prompt or a provider.`,
    );
  if (comparing) for (const { job } of turns) job.rivals = turns;
}

export function countIn(value: unknown): number | undefined {
  return Number.isInteger(Number(value)) && Number(value) > 0 ? Number(value) : undefined;
}

/** A policy can set limits by these. Any other key of `metadata` becomes a label when the policy groups by it. */
function labelsIn(metadata: Fields): Labels {
  return Object.fromEntries(
    ['route', 'feature'].flatMap((key) => [readLabel(metadata[key]) ?? []].flat().map((label) => [key, label])),
  );
}

/** A name that matches nothing is a slip, and would leave a prompt or a provider untested. */
function refuseIdleFilters(problems: Problems, { tests, prompts, targets }: Parts): void {
  if (problems.areFatal) return;
  const refuse = (
    noun: string,
    filter: string[] | undefined,
    known: { label?: string; id?: string }[],
    source: Source,
  ): void => {
    for (const name of filter ?? []) {
      if (known.some(({ label, id }) => isAllowed([name], label, id))) continue;
      problems.refuse(
        `no ${noun} has the label "${name}".${didYouMean(
          name,
          known.flatMap(({ label, id }) => label ?? id ?? []),
        )}`,
        source,
      );
    }
  };
  for (const { prompts: filter, source } of [...targets, ...tests]) refuse('prompt', filter, prompts, source);
  for (const { providers: filter, source } of tests) refuse('provider', filter, targets, source);
}

function refuseOversizeRun(tests: Test[], prompts: Prompt[], targets: ProviderEntry[], repeat: number): void {
  refuseTooManyCalls(tests, (test) => {
    const asked = prompts.filter(({ label, id }) => isAllowed(test.prompts, label, id));
    const pairs = targets
      .filter(({ label, id }) => isAllowed(test.providers, label, id))
      .reduce((sum, target) => sum + asked.filter(({ label, id }) => isAllowed(target.prompts, label, id)).length, 0);
    return { calls: pairs * (test.repeat ?? repeat), source: test.source };
  });
}
