// The `extensions` of a config: the user's functions that run around the suite and each test.

import { isDeepStrictEqual } from 'node:util';
import { type Document, type Fields, fieldsOf, GateError, itemsOf, messageOf } from '@llm-gate/core/base';
import type { Attempt } from '@llm-gate/core/evals';
import { SCORE_PREFIX } from '@llm-gate/core/measure';
import { placed, type Reader } from './reading/reader.ts';
import { type Test, viewOf } from './reading/tests.ts';
import type { Script } from './script.ts';

type HookName = 'beforeAll' | 'beforeEach' | 'afterEach' | 'afterAll';

const HOOK_NAME = /^(before|after)(All|Each)$/;

export class Extensions {
  /** What `afterAll` is told. */
  private readonly results: Fields[] = [];
  private readonly reader: Reader;
  private readonly scripts: Script[];
  private suite: Fields | undefined;

  constructor(reader: Reader, scripts: Script[]) {
    this.reader = reader;
    this.scripts = scripts;
  }

  has(name: HookName): boolean {
    return this.scriptsFor(name).length > 0;
  }

  /** Gives the config with the tests that the hooks added, changed or removed. */
  async beforeAll(
    config: Document,
    tests: Document[],
    defaults: Document,
  ): Promise<{ tests: Document[]; defaults: Document }> {
    if (this.scripts.length === 0 || !this.reader.runsCode) return { tests, defaults };
    const given: Fields = JSON.parse(
      JSON.stringify({
        ...fieldsOf(config.value),
        tests: tests.map(({ value }) => value),
        defaultTest: defaults.value ?? {},
      }),
    );
    const suite = fieldsOf((await this.call('beforeAll', { suite: given })).suite);
    const changed = ['prompts', 'scenarios'].find((key) => !isDeepStrictEqual(suite[key], given[key]));
    if (changed)
      throw new GateError(
        `a beforeAll hook changes "${changed}", which is not supported. It may change "tests" and "defaultTest".`,
      );
    this.suite = suite;
    const written = new Map(tests.map((test) => [JSON.stringify(test.value), test]));
    return {
      tests: itemsOf(suite.tests).map(
        (test) => written.get(JSON.stringify(test)) ?? placed(test, config.sourceOf(['extensions'])),
      ),
      defaults: { ...defaults, value: suite.defaultTest },
    };
  }

  /** Gives the test's variables. Its assertions are compiled by now. */
  async beforeEach(test: Fields): Promise<Fields> {
    const { vars, assert } = fieldsOf((await this.call('beforeEach', { test })).test);
    if (JSON.stringify(assert) !== JSON.stringify(test.assert))
      throw new GateError('a beforeEach hook changes "assert", which is not supported. Do that in beforeAll.');
    return fieldsOf(vars);
  }

  async afterEach(of: Test, provider: Fields, { status, reply, observation }: Attempt): Promise<void> {
    const { vars = of.vars, providerResponse: response, prompt: raw } = reply.raw?.context ?? {};
    const { quality: score = 0, latency_ms: latencyMs, cost_usd: cost } = observation;
    const test = viewOf(of, fieldsOf(vars));
    const named = Object.entries(observation.measures ?? {}).flatMap(([name, value]) =>
      name.startsWith(SCORE_PREFIX) ? [[name.slice(SCORE_PREFIX.length), value]] : [],
    );
    const outcome = {
      success: status === 'passed',
      score,
      error: reply.error,
      response,
      latencyMs,
      cost,
      namedScores: Object.fromEntries(named),
    };
    const result = { ...outcome, vars, provider, prompt: { raw }, testCase: test, metadata: of.metadata };
    if (this.has('afterAll')) this.results.push(result);
    await this.call('afterEach', { test, result });
  }

  async afterAll(): Promise<void> {
    const { suite, results } = this;
    this.suite = undefined;
    if (suite) await this.call('afterAll', { suite, results });
  }

  /** A function that is named after a hook is that hook alone. Any other is told which hook it is called for. */
  private scriptsFor(hook: HookName): Script[] {
    return this.scripts.filter(({ name = '' }) => name === hook || !HOOK_NAME.test(name));
  }

  private async call(hookName: HookName, given: Fields): Promise<Fields> {
    const { runtime } = this.reader;
    let context = given;
    for (const script of this.scriptsFor(hookName)) {
      const isNamed = script.name === hookName;
      const args = isNamed ? [context, { hookName }] : [hookName, context];
      const { value } = await runtime.run(script, args, { edits: isNamed ? 0 : 1, keepsState: true }).catch((error) => {
        throw new GateError(`the ${hookName} hook in ${script.file} failed: ${runtime.redact(messageOf(error))}`);
      });
      context = { ...context, ...fieldsOf(value) };
    }
    return context;
  }
}
