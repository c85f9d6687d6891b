import { basename } from 'node:path';
import { type Document, fieldsOf, readLabel } from '@llm-gate/core/base';
import type { InputFile } from '@llm-gate/core/report';
import type { TargetSpec } from '../../targets/spec.ts';
import type { LoadOptions, Suite } from '../suite.ts';
import { Translator } from './assertions/translate.ts';
import { Calls } from './calls.ts';
import { buildCases, countIn } from './cases.ts';
import { addDotEnv, addEnvironment } from './environment.ts';
import { Extensions } from './hooks.ts';
import { repeatIn } from './reading/expansion.ts';
import { distinctNames } from './reading/names.ts';
import type { Problems } from './reading/problems.ts';
import { readPrompts } from './reading/prompts.ts';
import { providerReader } from './reading/providers.ts';
import { partOf, partsOf, placed, Reader, withItemFiles } from './reading/reader.ts';
import { findTests, withVarFiles } from './reading/test-files.ts';
import { scenarioLayers, type Test, testReader } from './reading/tests.ts';
import { withoutScheme } from './script.ts';
import { targetOf } from './target.ts';
import { readTracing } from './tracing.ts';

// Reads a promptfoo config as a suite. Nothing outside this folder knows promptfoo's format.

const READ = [
  'description',
  'providers',
  'targets',
  'prompts',
  'tests',
  'defaultTest',
  'scenarios',
  'env',
  'extensions',
  'evaluateOptions',
  'commandLineOptions',
  'assertionTemplates',
  'tracing',
];
/** They say where promptfoo keeps and shows its results. */
const IGNORED = ['outputPath', 'sharing', 'writeLatestResults', 'tags', 'metadata', 'definitions'];
/** promptfoo acts on these, and no assertion depends on them. */
const LEFT_OUT: Record<string, string> = {
  redteam: 'No attacks are generated from "redteam". Only the tests that are written here run.',
  derivedMetrics: '"derivedMetrics" are not computed. Set limits on score.<metric> in a policy.',
};
const RUN_OPTIONS = [
  'maxConcurrency',
  'repeat',
  'delay',
  'timeoutMs',
  'grader',
  'envPath',
  'cache',
  'noCache',
  'showProgressBar',
  'progressBar',
  'share',
  'write',
  'table',
  'verbose',
];

/** Without its `text`, the config is a module, which is run. */
export async function loadConfig(
  text: string | undefined,
  file: string,
  inputs: InputFile[],
  options: LoadOptions,
): Promise<Suite> {
  const reader = new Reader(file, inputs, options);
  try {
    await addDotEnv(reader.runtime, options.dotEnv);
    const config = await (text === undefined ? reader.importConfig() : reader.parse(text, file));
    await addEnvironment(reader, config, options.envFile);
    return await readConfig(reader, config);
  } catch (error) {
    await reader.runtime.close();
    throw error;
  }
}

async function readConfig(reader: Reader, config: Document): Promise<Suite> {
  const { problems, runtime, file, inputs } = reader;
  checkTopLevel(problems, config);
  const option = (key: string): unknown =>
    partOf(config, 'commandLineOptions', key).value ?? partOf(config, 'evaluateOptions', key).value;
  runtime.timeoutMs = countIn(option('timeoutMs'));
  const delay = countIn(option('delay'));
  const repeats = ['commandLineOptions', 'evaluateOptions'].map((key) => partOf(config, key, 'repeat'));
  const repeat = repeatIn(repeats.find(({ value }) => value !== undefined)) ?? 1;

  const listed = partOf(config, partOf(config, 'targets').value === undefined ? 'providers' : 'targets');
  const found = await providerReader(reader).all(listed);
  const names = distinctNames(found.map(({ name }) => name));
  const targets = found.map((target, index) => ({
    ...target,
    name: names[index] ?? target.name,
    delay: target.delay ?? delay,
  }));
  if (partsOf(listed).length === 0) problems.refuse('there are no providers. List at least one.', listed.sourceOf([]));
  const prompts = await readPrompts(reader, partOf(config, 'prompts'));
  const scripts = await Promise.all(
    partsOf(partOf(config, 'extensions')).map(({ value, sourceOf }) =>
      problems.attempt(sourceOf([]), () => reader.script(`file://${withoutScheme(String(value))}`, [])),
    ),
  );
  const hooks = new Extensions(
    reader,
    scripts.filter((script) => script !== undefined),
  );
  const { tests, isPartial } = await readTests(reader, config, hooks);
  runtime.otlp = readTracing(reader, config, tests);
  const translator = new Translator(runtime);
  const { cases, jobs } = await buildCases(reader, {
    translator,
    tests,
    prompts,
    targets,
    hooks,
    repeat,
  });
  const counts = cases.some(({ evaluators }) => evaluators.some(({ weight, mustPass }) => weight !== 0 || mustPass));
  const calls = new Calls(jobs);
  const specs: TargetSpec[] = [];
  for (const entry of targets)
    await problems.attempt(entry.source, () => specs.push(targetOf({ reader, hooks, targets, jobs, calls }, entry)));

  const isSerial = delay !== undefined || tests.some(({ options, storesAs }) => options.runSerially || storesAs);
  const testsById = new Map(jobs.map(({ id, test }) => [id, test]));
  return {
    file,
    folder: runtime.folder,
    inputs,
    name: readLabel(partOf(config, 'description').value),
    settings: { concurrency: isSerial ? 1 : countIn(option('maxConcurrency')) },
    targets: specs,
    cases,
    notices: problems.finish(runtime.redact),
    mustAllPass: true,
    assertsNothing: counts || isPartial ? undefined : config.sourceOf(['tests']),
    host: runtime.host,
    sources: { models: listed.sourceOf([]) },
    graders: translator.graders,
    secrets: runtime.secrets,
    code: [basename(file), ...codeIn([targets, tests, prompts, scripts])],
    hooks: {
      beforeRun: () => translator.load(),
      async afterAttempt(one, target, attempt) {
        const [test, entry] = [testsById.get(one.id), targets.find(({ name }) => name === target.id)];
        if (test && entry) await hooks.afterEach(test, { id: entry.id, label: entry.label }, attempt);
      },
      afterRun: () => hooks.afterAll(),
    },
  };
}

/** The files and commands that these parts of the config name. */
function codeIn(parts: unknown[]): string[] {
  const code = new Set<string>();
  JSON.stringify(parts, (_key, value) => {
    const { language, file, kind, command } = fieldsOf(value);
    for (const word of [kind === 'exec' ? command : language ? file : []].flat()) code.add(String(word));
    return value;
  });
  return [...code];
}

function checkTopLevel(problems: Problems, config: Document): void {
  const { value, sourceOf } = config;
  problems.checkKeys(
    config,
    'the config',
    [...READ, ...IGNORED, ...Object.keys(LEFT_OUT), 'nunjucksFilters'],
    ['tests', 'defaultTest', 'scenarios'],
  );
  for (const key of ['evaluateOptions', 'commandLineOptions'])
    problems.checkKeys(partOf(config, key), `"${key}"`, RUN_OPTIONS);
  const has = (key: string): boolean => key in fieldsOf(value);
  for (const [key, message] of Object.entries(LEFT_OUT)) if (has(key)) problems.warn(message, sourceOf([key]));
  if (has('nunjucksFilters'))
    problems.refuse('"nunjucksFilters" is not supported. Use transformVars.', sourceOf(['nunjucksFilters']));
  if (has('providers') && has('targets'))
    problems.refuse('there are both "providers" and "targets". Keep one.', sourceOf(['targets']));
}

async function readTests(
  reader: Reader,
  config: Document,
  hooks: Extensions,
): Promise<{ tests: Test[]; isPartial: boolean }> {
  const { problems } = reader;
  const written = partOf(config, 'defaultTest');
  const [loaded = placed(undefined, written.sourceOf([]))] = await withItemFiles(reader, written);
  const given = (await problems.attempt(loaded.sourceOf([]), () => withVarFiles(reader, loaded, '.'))) ?? loaded;
  if (Array.isArray(written.value))
    problems.refuse('"defaultTest" must be a map, and not a list. Remove the dash.', written.sourceOf([]));
  const found = await findTests(reader, partOf(config, 'tests'));
  const scenarios = await scenarioLayers(reader, partOf(config, 'scenarios'));
  const hooked = problems.areFatal
    ? undefined
    : await problems.attempt(config.sourceOf(['extensions']), () => hooks.beforeAll(config, found.tests, given));
  const { tests: own, defaults } = hooked ?? { tests: found.tests, defaults: given };
  const isPartial = found.isPartial || scenarios.isPartial || (!reader.runsCode && hooks.has('beforeAll'));
  const all = [...own.map((test) => [test]), ...scenarios.layers];
  const read = await testReader(reader, defaults, partOf(config, 'commandLineOptions', 'grader'));
  const tests: Test[][] = [];
  // With no tests, promptfoo runs `defaultTest` once.
  for (const layers of all.length > 0 || isPartial || problems.areFatal ? all : [[]]) tests.push(await read(layers));
  return { tests: tests.flat(), isPartial };
}
