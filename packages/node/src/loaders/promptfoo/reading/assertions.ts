import { type Document, type Fields, fieldsOf, GateError, readLabel, type Source, textOf } from '@llm-gate/core/base';
import { type Assertion, type Role, shareOf } from '../assertions/assertion.ts';
import { assertionType, withValue } from '../assertions/table.ts';
import { patternFault } from '../assertions/text.ts';
import type { ProviderEntry } from '../providers/provider.ts';
import { isFileReference, type Script, scriptAt } from '../script.ts';
import { hasTags, render, withEnv } from '../templates.ts';
import type { ProviderReader } from './providers.ts';
import { partOf, type Reader, withItemFiles } from './reader.ts';

const ASSERTION_KEYS = [
  'type',
  'value',
  'threshold',
  'weight',
  'metric',
  'transform',
  'contextTransform',
  'config',
  'provider',
  'rubricPrompt',
  'normalizeUnicode',
  'description',
];

/** Where a test's grader may be named, the first that is set winning. */
export interface Grading {
  providers: (Document | undefined)[];
  rubricPrompt?: Document;
  factuality?: unknown;
}

export async function readAssertions(reader: Reader, items: Document[]): Promise<Assertion[]> {
  const assertions: Assertion[] = [];
  for (const item of items) {
    const assertion = await reader.problems.attempt(item.sourceOf([]), () => readAssertion(reader, item));
    if (assertion) assertions.push(assertion);
  }
  return assertions;
}

async function readAssertion(reader: Reader, written: Document): Promise<Assertion> {
  const fields = fieldsOf(written.value);
  const { type: name, normalizeUnicode: form, config } = fields;
  if (typeof name !== 'string') {
    throw new GateError(
      fields.$ref
        ? `${fields.$ref} points at nothing. Correct it.`
        : 'this assertion has no "type". Check that no dash stands before its "value".',
    );
  }
  const isSet = name === 'assert-set';
  const type = name.replace(/^not-/, '');
  if (!isSet && assertionType(type).compares && type !== name) throw new GateError(`${type} has no "not-" form.`);
  reader.problems.checkKeys(
    written,
    'an assertion',
    [...ASSERTION_KEYS, ...(isSet ? ['assert'] : [])],
    ['value', 'threshold', 'transform', 'contextTransform', 'weight'],
  );
  const amount = (key: string): number | undefined => {
    const value = fields[key] ?? undefined;
    if (value === undefined || (typeof value === 'number' && (value >= 0 || key === 'threshold'))) return value;
    throw new GateError(`"${key}" must be a number of 0 or more.`, written.sourceOf([key]));
  };
  const code = (key: string): Script | undefined =>
    fields[key] === undefined ? undefined : reader.script(fields[key], ['output', 'context'], 'get_transform');
  const common = {
    type,
    inverse: type !== name,
    weight: amount('weight') ?? 1,
    metric: readLabel(fields.metric),
    written,
  };
  if (isSet) {
    const items = await withItemFiles(reader, partOf(written, 'assert'));
    if (!items.some((item) => partOf(item, 'weight').value !== 0))
      throw new GateError('this assert-set checks nothing. Give it an assertion with a weight.');
    const threshold = amount('threshold');
    return {
      ...common,
      threshold: threshold === undefined ? undefined : shareOf(threshold),
      members: await readAssertions(reader, items),
    };
  }
  return {
    ...common,
    ...(await valueOfAssertion(reader, type, partOf(written, 'value'))),
    threshold: amount('threshold'),
    transform: code('transform'),
    contextTransform: code('contextTransform'),
    config,
    normalizeUnicode: form === true ? 'NFC' : textOf(form),
  };
}

async function valueOfAssertion(
  reader: Reader,
  type: string,
  { value, sourceOf }: Document,
): Promise<Pick<Assertion, 'value' | 'script' | 'template'>> {
  const source = sourceOf([]);
  const fromFile = async (reference: string): Promise<unknown> => {
    const content = await reader.content((await withEnv(reader.runtime, reference)).value);
    return typeof content === 'string' ? content.trim() : content;
  };
  if (isFileReference(value))
    return scriptAt(value)
      ? { value, script: reader.script(value, [], 'get_assert') }
      : { value: await fromFile(value) };
  if (typeof value === 'string' && value.startsWith('package:'))
    throw new GateError('a "package:" value is not supported. Name a file that imports it.');
  const filled = Array.isArray(value)
    ? await Promise.all(value.map((item) => (isFileReference(item) ? fromFile(item) : item)))
    : value;
  if ([value].flat().some((item) => typeof item === 'string' && hasTags(item)))
    return { value: filled, template: /\.ya?ml$/.test(source.file) || source.file === reader.file ? 'config' : 'data' };
  const fault = type === 'regex' && typeof value === 'string' && patternFault(value);
  if (fault) reader.problems.warn(`This assertion always fails. ${fault}.`, source);
  return { value: filled };
}

/** A grader is read only for an assertion that calls it, so one that is never used need not be supported. */
export async function withGrader(
  reader: Reader,
  assertion: Assertion,
  grading: Grading,
  targets: ProviderReader,
): Promise<Assertion> {
  const { members, type, written } = assertion;
  if (members)
    return {
      ...assertion,
      members: await Promise.all(members.map((member) => withGrader(reader, member, grading, targets))),
    };
  const { calls, takesPrompt } = assertionType(type);
  if (!calls || !written) return assertion;
  const graderFor = async (role: Role): Promise<ProviderEntry | undefined> => {
    const [named] = [partOf(written, 'provider'), ...grading.providers].flatMap((entry) => {
      const { text, embedding } = fieldsOf(entry?.value);
      const chosen = entry && (text || embedding) ? partOf(entry, role === 'judge' ? 'text' : 'embedding') : entry;
      return chosen?.value === undefined ? [] : [chosen];
    });
    if (!named || !calls.includes(role)) return undefined;
    return reader.problems.attempt(named.sourceOf([]), async () => {
      const target = await targets.one(named);
      // A grader for text says nothing of embeddings, nor the other way round. That role is then left to the usual model.
      const embeds = target.route.kind === 'vendor' && Boolean(target.route.mode?.startsWith('embedding'));
      if (target.route.kind === 'vendor' || role === 'judge')
        return embeds === (role === 'embedder') ? target : undefined;
      throw new GateError(
        'embeddings from your own provider are not supported. Name a model, such as openai:embedding:text-embedding-3-large.',
      );
    });
  };
  const prompt = [partOf(written, 'rubricPrompt'), grading.rubricPrompt].find((part) => part?.value !== undefined);
  const rubricPrompt =
    prompt && takesPrompt
      ? await reader.problems.attempt(prompt.sourceOf([]), () => rubricPromptOf(reader, prompt.value))
      : undefined;
  if (prompt && !takesPrompt && calls.includes('judge'))
    reader.problems.warn(`"rubricPrompt" has no effect on ${type}.`, prompt.sourceOf([]));
  const categoryScores = type.endsWith('factuality') && grading.factuality ? fieldsOf(grading.factuality) : undefined;
  return {
    ...assertion,
    grader: await graderFor('judge'),
    embedder: await graderFor('embedder'),
    rubricPrompt,
    categoryScores,
  };
}

async function rubricPromptOf(reader: Reader, written: unknown): Promise<unknown> {
  const script = isFileReference(written) ? scriptAt(written) : undefined;
  if (script && reader.runsCode) return (await reader.runtime.run(script, [])).value;
  return isFileReference(written) && !script ? reader.text(written) : reader.withFiles(written);
}

/** The assertion with this test's variables, or as it is if they are known only later. `undefined` if it has a fault. */
export async function forTest(
  reader: Reader,
  assertion: Assertion,
  vars: Fields | undefined,
  test: Source,
): Promise<Assertion | undefined> {
  const { members, template, written, metric } = assertion;
  // A fault that depends on the variables belongs to the test.
  const source = template ? test : (written?.sourceOf([]) ?? test);
  return reader.problems.attempt(source, async () => {
    const named =
      metric && vars && hasTags(metric)
        ? {
            ...assertion,
            metric: String((await render(reader.runtime, { templates: metric, vars, isData: true })).value),
          }
        : assertion;
    const need = !members && vars && assertionType(assertion.type).lacksVars?.(assertion, vars);
    if (need) throw new GateError(`the ${assertion.type} assertion needs ${need}.`, test);
    if (!members) return template && !vars ? named : withValue(reader.runtime, named, vars ?? {});
    const filled = await Promise.all(members.map((member) => forTest(reader, member, vars, test)));
    return { ...named, members: filled.filter((member) => member !== undefined) };
  });
}
