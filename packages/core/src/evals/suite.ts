import { type Document, subdocument } from '../base/documents/document.ts';
import { validateDocument } from '../base/documents/validate.ts';
import { GateError } from '../base/errors.ts';
import { isRecord } from '../base/fields.ts';
import { refuseTooManyCalls } from '../base/run-size.ts';
import type { Source } from '../base/source.ts';
import { at } from '../base/values/values.ts';
import type { Labels } from '../measure/observation.ts';
import { type ModelConfig, withId } from '../models/model-config.ts';
import { checkModel } from '../models/providers/check-model.ts';
import type { Requirements } from '../policy/policy.ts';
import { readRequirements } from '../policy/requirements.ts';
import { refuseUnknownTools } from './episodes/script.ts';
import { type CaseDefaults, type EvalCase, resolveCases, withSources } from './eval-case.ts';
import { compileEvaluator } from './evaluator-template.ts';
import { crossWithVariants, type SuiteFiles, templateOf, variantsOf } from './prompts.ts';
import { readLibrary } from './rag/retrieval.ts';
import { listAsJson } from './rows/cells.ts';
import { readRow, type WrittenCase } from './rows/row.ts';
import validateSuite from './suite.validator.ts';
import type { SuiteFile } from './suite-file.ts';

export interface SuiteModel {
  id: string;
  labels: Labels;
  config: ModelConfig;
}

/** A suite in the native format, read and checked. */
export interface NativeSuite {
  name?: string;
  /** As written, for what only a run needs: judges, prices, concurrency and the like. */
  settings: Omit<SuiteFile, CaseList>;
  models: SuiteModel[];
  cases: EvalCase[];
  gates?: Requirements;
  /** Where the settings were written that only a run can check. */
  sources: Record<string, Source>;
}

const CASE_LISTS = ['cases', 'prompts', 'questions'] as const;
type CaseList = (typeof CASE_LISTS)[number];

export async function readSuite(typed: Document, files: SuiteFiles): Promise<NativeSuite> {
  const document = validateDocument({ ...typed, value: withoutUnsetSettings(typed.value) }, validateSuite);
  const { value, sourceOf } = document;
  const { cases: _cases, prompts: _prompts, questions: _questions, ...settings } = value;
  const models = modelsOf(document);
  const hasGates = Object.keys(value.gates ?? {}).length > 0;
  const gates = hasGates ? readRequirements(subdocument(document, ['gates'], value.gates)) : undefined;
  const defaults = {
    ...settings,
    evaluators: withSources(document),
    template: await templateOf(document, files),
    tools: document,
    openFile: files.openFile,
    library: readLibrary(subdocument(document, ['documents'], value.documents ?? [])),
  } satisfies CaseDefaults;

  const written: WrittenCase[] = CASE_LISTS.flatMap((key) =>
    (value[key] ?? []).map((one, index) => ({
      ...subdocument(document, [key, index], one),
      // Validation has turned the list's numbers into text.
      expectedList: listAsJson(at(typed.value, key, index, 'expected') ?? one.expected),
    })),
  );
  const variants = await variantsOf(document, files);
  const variables = [
    defaults.template,
    ...variants.map(({ template }) => template),
    ...defaults.evaluators.map(compileEvaluator),
  ].flatMap((template) => template?.variables ?? []);
  for (const path of [value.dataset ?? []].flat()) {
    for await (const { record, source, translated } of files.readDataset(path))
      written.push({ ...readRow(record, source, variables), translated });
  }
  if (written.length === 0) {
    throw new GateError('the suite has no cases. List them under "cases", or name a "dataset".', sourceOf(['cases']));
  }

  if (value.simulator) checkModel(withId(value.simulator), { sourceOf: (path) => sourceOf(['simulator', ...path]) });
  refuseTooManyCalls(written, (one) => ({
    calls: (one.value.repeat ?? value.repeat ?? 1) * (variants.length || 1) * models.length,
    source: one.sourceOf([]),
  }));
  const cases = variants.length > 0 ? crossWithVariants(written, defaults, variants) : resolveCases(written, defaults);
  for (const one of cases) refuseUnplayable(one, value);
  const sources = {
    judge: sourceOf(['judge']),
    embedder: sourceOf(['embedder']),
    checker: sourceOf(['checker']),
    simulator: sourceOf(['simulator']),
    models: sourceOf(['models']),
  };
  return { name: value.name ?? value.run_name, settings, models, cases, gates, sources };
}

/** pangolin-eval writes `null` for a setting that is not set. In a limit or a case, an empty value stays a slip. */
function withoutUnsetSettings(suite: unknown): unknown {
  const set = (settings: unknown): unknown =>
    isRecord(settings) ? Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== null)) : settings;
  if (!isRecord(suite) || !Array.isArray(suite.models)) return suite;
  return { ...suite, models: suite.models.map(set), pricing_catalog: suite.pricing_catalog ?? undefined };
}

function modelsOf({ value, sourceOf }: Document<SuiteFile>): SuiteModel[] {
  return value.models.map((config, index) => {
    const { id, model_group } = config;
    if (value.models.findIndex((other) => other.id === id) < index) {
      throw new GateError(`two models have the id "${id}". Rename one.`, sourceOf(['models', index]));
    }
    checkModel(config, { sourceOf: (path) => sourceOf(['models', index, ...path]) });
    return { id, config, labels: { model: id, provider: config.provider, ...(model_group && { model_group }) } };
  });
}

function refuseUnplayable({ messages, script, source }: EvalCase, { simulator, models }: SuiteFile): void {
  if (
    !script?.turns.length &&
    !script?.user &&
    messages.every(({ content, parts }) => content.trim() === '' && !parts)
  ) {
    throw new GateError(
      'this case asks nothing. Give it a "question", "messages" or "turns", or give the suite a "prompt" template.',
      source,
    );
  }
  const [unanswered] = messages.at(-1)?.tool_calls ?? [];
  if (unanswered)
    throw new GateError(
      `its messages end with a call of ${unanswered.name}. Add the result, with the role "tool".`,
      source,
    );
  if (script?.user && !simulator)
    throw new GateError('this case has a simulated user. Name the model that plays it under "simulator".', source);
  // A server's tools are known only once it has started.
  if (script && !script.mcp) refuseUnknownTools(script, models);
}
