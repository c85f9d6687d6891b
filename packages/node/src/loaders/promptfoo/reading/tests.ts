import { randomUUID } from 'node:crypto';
import type { Document, Fields, Source } from '@llm-gate/core/base';
import { fieldsOf, GateError, isRecord, messageOf, readLabel } from '@llm-gate/core/base';
import { type Assertion, shareOf } from '../assertions/assertion.ts';
import type { ProviderEntry } from '../providers/provider.ts';
import { MODEL_SETTINGS } from '../providers/vendor-settings.ts';
import { isFileReference, type Script } from '../script.ts';
import { readAssertions, withGrader } from './assertions.ts';
import { repeatIn } from './expansion.ts';
import type { Problems } from './problems.ts';
import { providerReader } from './providers.ts';
import { partOf, placed, type Reader, withItemFiles } from './reader.ts';
import { findTests } from './test-files.ts';

/** One set of variables, with what is asserted of its answers. */
export interface Test {
  source: Source;
  description?: string;
  /** Without those of `defaultTest`, and before any file is read or any transform is run. */
  ownVars: Fields;
  vars: Fields;
  /** `transformVars` was not run, so variables may be missing. */
  lacksVars?: boolean;
  assertions: Assertion[];
  /** As they were written, for the user's code. */
  assert: unknown[];
  /** The user's code may read keys of its own in a test. */
  written: Fields;
  threshold?: number;
  repeat?: number;
  options: Fields;
  metadata: Fields;
  transform?: Script;
  prompts?: string[];
  providers?: string[];
  /** Answers in place of each of the config's providers. */
  provider?: ProviderEntry;
  providerOutput?: unknown;
  /** The variable in which later calls find its output. */
  storesAs?: string;
}

const TEST_KEYS = [
  'description',
  'vars',
  'assert',
  'threshold',
  'options',
  'metadata',
  'prompts',
  'providers',
  'provider',
  'providerOutput',
  'assertScoringFunction',
];
const OPTION_KEYS = [
  'provider',
  'rubricPrompt',
  'transform',
  'postprocess',
  'transformVars',
  'prefix',
  'suffix',
  'repeat',
  'disableVarExpansion',
  'disableDefaultAsserts',
  'disableConversationVar',
  'runSerially',
  'storeOutputAs',
  'factuality',
];

/** A test's layers: `defaultTest`, perhaps an entry of a scenario, and the test itself. */
export type Layers = Document[];

export async function scenarioLayers(
  reader: Reader,
  written: Document,
): Promise<{ layers: Layers[]; isPartial: boolean }> {
  const layers: Layers[] = [];
  let isPartial = false;
  for (const [index, scenario] of (await withItemFiles(reader, written)).entries()) {
    reader.problems.checkKeys(scenario, 'a scenario', ['description', 'config', 'tests'], ['config', 'tests']);
    const configs = await findTests(reader, partOf(scenario, 'config'));
    const own = await findTests(reader, partOf(scenario, 'tests'));
    const source = scenario.sourceOf([]);
    isPartial ||= configs.isPartial || own.isPartial;
    if (configs.tests.length === 0 && !configs.isPartial)
      reader.problems.refuse('this scenario has no "config", so none of its tests would run. Add one.', source);
    reader.expansion.add(configs.tests.length * (own.tests.length || 1), source);
    for (const [place, config] of configs.tests.entries()) {
      const conversation = placed({ metadata: { conversationId: `scenario-${index}-${place}` } }, source);
      if (own.tests.length === 0 && !own.isPartial) layers.push([conversation, config]);
      for (const test of own.tests) layers.push([conversation, config, test]);
    }
  }
  return { layers, isPartial };
}

/** Gives a function that reads one test, which lists of variables may make several. */
export async function testReader(
  reader: Reader,
  defaults: Document,
  grader: Document,
): Promise<(own: Layers) => Promise<Test[]>> {
  const { problems } = reader;
  const read = new Map<Document, Assertion[]>();
  const targets = providerReader(reader);
  const readLayer = async (layer: Document): Promise<Assertion[]> => {
    const known = read.get(layer);
    if (known) return known;
    await problems.attempt(layer.sourceOf([]), () => checkLayer(problems, layer));
    reader.runtime.hide(partOf(layer, 'options', 'provider').value);
    const assertions = await readAssertions(reader, await withItemFiles(reader, partOf(layer, 'assert')));
    read.set(layer, assertions);
    return assertions;
  };
  await readLayer(defaults);

  return async (own) => {
    const layers = [defaults, ...own];
    const source = (own.at(-1) ?? defaults).sourceOf([]);
    const last = (...path: string[]): Document | undefined =>
      layers.map((layer) => partOf(layer, ...path)).findLast(({ value }) => value !== undefined);
    const merged = (key: string, from = layers): Fields =>
      Object.assign({}, ...from.map((layer) => fieldsOf(partOf(layer, key).value)));
    const setting = async <T>(
      part: Document | undefined,
      parse: (part: Document) => T | Promise<T>,
    ): Promise<T | undefined> => part && problems.attempt(part.sourceOf([]), () => parse(part));
    const labels = (key: string): string[] | undefined => last(key) && [last(key)?.value].flat().map(String);

    const options = merged('options');
    const asserting = options.disableDefaultAsserts === true ? own : layers;
    const grading = {
      providers: [
        last('options', 'provider'),
        grader,
        partOf(defaults, 'options', 'provider'),
        partOf(defaults, 'provider'),
      ],
      rubricPrompt: last('options', 'rubricPrompt'),
      factuality: options.factuality,
    };
    const assertions: Assertion[] = [];
    for (const layer of asserting) {
      for (const assertion of await readLayer(layer))
        assertions.push(await withGrader(reader, assertion, grading, targets));
    }
    const test: Test = {
      source,
      description:
        own.length > 0
          ? [...new Set(own.flatMap((layer) => readLabel(partOf(layer, 'description').value) ?? []))].join(': ') ||
            undefined
          : undefined,
      ownVars: merged('vars', own),
      vars: merged('vars'),
      assertions,
      written: fieldsOf(own.at(-1)?.value),
      assert: asserting.flatMap((layer) => partOf(layer, 'assert').value ?? []),
      threshold: await setting(last('threshold'), ({ value }) => shareOf(value)),
      repeat: await setting(last('options', 'repeat'), repeatIn),
      options,
      metadata: merged('metadata'),
      transform: await setting(last('options', 'transform') ?? last('options', 'postprocess'), ({ value }) =>
        reader.script(value, ['output', 'context'], 'get_transform'),
      ),
      prompts: labels('prompts'),
      providers: labels('providers'),
      provider: await setting(last('provider'), targets.one),
      providerOutput: last('providerOutput')?.value || undefined,
      storesAs: readLabel(options.storeOutputAs),
    };
    const transformVars = await setting(last('options', 'transformVars'), ({ value }) =>
      reader.script(value, ['vars', 'context'], 'get_transform'),
    );
    const whole = transformVars
      ? await problems.attempt(source, () => withVarsTransformed(reader, test, transformVars))
      : test;
    const choices = whole && (await problems.attempt(source, () => choicesOf(reader, whole)));
    // Too many tests end the reading at once, where other problems are gathered.
    return whole && choices ? expand(reader, whole, choices) : [];
  };
}

function checkLayer(problems: Problems, layer: Document): void {
  if (layer.value === undefined) return;
  if (!isRecord(layer.value)) throw new GateError('a test must be a map, with keys such as "vars" and "assert".');
  problems.checkKeys(layer, 'a test', TEST_KEYS, ['assert', 'threshold']);
  problems.checkKeys(
    partOf(layer, 'options'),
    '"options"',
    [...OPTION_KEYS, ...MODEL_SETTINGS],
    ['transform', 'threshold'],
  );
  if (partOf(layer, 'assertScoringFunction').value !== undefined)
    problems.refuse('"assertScoringFunction" is not supported. Remove it.', layer.sourceOf(['assertScoringFunction']));
  if (Array.isArray(partOf(layer, 'vars', 'assert').value))
    problems.refuse(
      '"assert" is inside "vars", so a check would be lost. Indent it less.',
      layer.sourceOf(['vars', 'assert']),
    );
}

async function withVarsTransformed({ runsCode, runtime }: Reader, test: Test, script: Script): Promise<Test> {
  if (!runsCode) return { ...test, lacksVars: true };
  const { value } = await runtime.run(script, [test.vars, { prompt: {}, uuid: randomUUID() }]).catch((error) => {
    throw new GateError(`transformVars failed for this test: ${messageOf(error)}`);
  });
  if (!isRecord(value)) throw new GateError('transformVars must return a map of variables.');
  return { ...test, vars: { ...test.vars, ...value } };
}

/** By variable: the items of its list of texts, or the files that its glob matches. */
async function choicesOf(reader: Reader, test: Test): Promise<[string, unknown[]][]> {
  if (test.options.disableVarExpansion || /^(1|true)$/.test(reader.runtime.env.PROMPTFOO_DISABLE_VAR_EXPANSION ?? ''))
    return [];
  const all: [string, unknown[]][] = [];
  for (const [name, value] of Object.entries(test.vars)) {
    const files = isFileReference(value) ? (await reader.matches(value)).map((file) => `file://${file}`) : undefined;
    const choices = files ?? (Array.isArray(value) && typeof value[0] === 'string' ? value : undefined);
    if (choices && !(files && choices[0] === value)) all.push([name, choices]);
  }
  return all;
}

/** One test for each combination of the choices. */
function expand({ expansion }: Reader, test: Test, all: [string, unknown[]][]): Test[] {
  expansion.add(all.reduce((product, [, choices]) => product * choices.length, 1) - 1, test.source);
  let tests = [test];
  for (const [name, choices] of all) {
    tests = tests.flatMap((one) =>
      choices.map((choice) => ({
        ...one,
        vars: { ...one.vars, [name]: choice },
        ownVars: { ...one.ownVars, [name]: choice },
      })),
    );
  }
  return tests;
}

/** The test as the user's code knows it. */
export function viewOf({ written, description, assert, threshold, options, metadata }: Test, vars: Fields): Fields {
  return { ...written, description, vars, assert, threshold, options, metadata };
}
