import { type Document, type Path, subdocument } from '../base/documents/document.ts';
import { foldName } from '../base/documents/shape.ts';
import { formatSource, GateError } from '../base/errors.ts';
import type { Source } from '../base/source.ts';
import type { Labels } from '../measure/observation.ts';
import { type MetricsFile, runsUserCode, type WrittenEvaluator } from '../policy/evaluator-file.ts';
import { withDefaultEvaluators } from '../scoring/evaluators/defaults.ts';
import { shortDigest } from '../scoring/evaluators/short-digest.ts';
import type { EvaluatorSpec } from '../scoring/evaluators/spec.ts';
import type { Attachment } from '../trace/attachment.ts';
import { filesIn, type Message } from '../trace/message.ts';
import type { Step } from '../trace/step.ts';
import { filesOf, NO_FILES, type OpenFile, openListed, openParts, withCaseFiles } from './case-files.ts';
import { conversationOf, derivedIds } from './case-ids.ts';
import type { ToolSettings } from './episodes/episode-file.ts';
import { readHistory } from './episodes/history.ts';
import { awaitsAnswer, FIRST_MESSAGE, type Script, scriptOf, turnEvaluators } from './episodes/script.ts';
import { compileEvaluator } from './evaluator-template.ts';
import { labelsOf } from './labels.ts';
import { askPlainly } from './plain-prompt.ts';
import { joinPassages, type Library, lookUp, passageOf, type Retrieval } from './rag/retrieval.ts';
import { listAsJson } from './rows/cells.ts';
import { FOREIGN_COLUMNS, OWN_COLUMNS } from './rows/columns.ts';
import type { WrittenCase } from './rows/row.ts';
import type { CaseFile, CaseSettings } from './suite-file.ts';
import { compileMessages, type MessagesTemplate, type Template } from './template.ts';

/** A case with everything that it inherits, and its template filled in. */
export interface EvalCase {
  id: string;
  source: Source;
  labels: Labels;
  /** Cases that share it are one unit of evidence. */
  cluster?: string;
  /** Empty when the case asks nothing, which will do only for a saved answer. */
  messages: Message[];
  /** What an application of the user's own receives. It never holds the expected answer. */
  vars: Record<string, unknown>;
  question?: string;
  contexts?: string[];
  reference?: string;
  references?: string[];
  retrieval?: Retrieval;
  variant?: string;
  /** The ids of the targets that it runs on, if not all. */
  models?: string[];
  script?: Script;
  /** As it was written. Without a script, only a turn that the vendor pauses takes more than one call. */
  maxSteps?: number;
  /** What came before a saved answer, which is scored with it. */
  earlier?: Step[];
  /** The case whose answer this one's prompt reads, which is therefore called first, in any part of a suite. */
  follows?: string;
  evaluators: EvaluatorSpec[];
  threshold?: number;
  repeat: number;
  minPasses?: number;
  /** A digest of what the case itself says, apart from the suite's prompt and variables. */
  asks: string;
}

/** What the cases of one suite or dataset share. */
export interface CaseDefaults extends CaseSettings {
  evaluators?: WrittenEvaluator[];
  metrics?: MetricsFile;
  template?: MessagesTemplate;
  openFile?: OpenFile;
  library?: Library;
  /** The suite itself, whose tools every case inherits. */
  tools?: Document<ToolSettings>;
  max_context_tokens?: number;
}

export function resolveCases(written: WrittenCase[], defaults: CaseDefaults = {}): EvalCase[] {
  const taken = new Map<string, Source>();
  const derived = derivedIds(written);
  const shared = (defaults.evaluators ?? []).map(compileEvaluator);
  return written.map((one) => {
    const id = derived.get(one) ?? one.value.id?.trim() ?? '';
    const source = one.sourceOf([]);
    const first = taken.get(id);
    if (first) throw new GateError(`the id "${id}" is already used at ${formatSource(first)}. Rename one.`, source);
    taken.set(id, source);
    return resolveCase(one, { id, source }, defaults, shared);
  });
}

export function withSources({ value, sourceOf }: Document<CaseSettings>): WrittenEvaluator[] {
  return (value.evaluators ?? []).map((evaluator, index) => ({
    ...evaluator,
    source: sourceOf(['evaluators', index]),
  }));
}

function resolveCase(
  written: WrittenCase,
  { id, source }: Pick<EvalCase, 'id' | 'source'>,
  defaults: CaseDefaults,
  shared: Template<WrittenEvaluator>[],
): EvalCase {
  const { value } = written;
  const {
    threshold = defaults.threshold,
    repeat = defaults.repeat ?? 1,
    min_passes: minPasses = defaults.min_passes,
  } = value;
  refuseConflicts(value, source);
  if (minPasses !== undefined && minPasses > repeat) {
    throw new GateError(`min_passes is ${minPasses}, but repeat is only ${repeat}. Raise "repeat".`, source);
  }

  const retrieval = value.context_ids && {
    documents: lookUp(value.context_ids, defaults.library ?? new Map(), written.sourceOf(['context_ids'])),
    keywords: value.expected_keywords ?? [],
    maxTokens: defaults.max_context_tokens,
  };
  const contexts =
    retrieval?.documents.map(passageOf) ?? (value.context === undefined ? undefined : [value.context].flat());
  const asked = value.question ?? value.prompt;
  const isOpenEnded =
    asked === undefined &&
    !value.messages &&
    Boolean(value.turns || value.user) &&
    !('question' in { ...defaults.vars, ...value.vars });
  const history = value.messages && readHistory(value.messages, written.sourceOf(['messages']));
  const vars = {
    ...defaults.vars,
    ...value.vars,
    ...(asked !== undefined && { question: asked }),
    ...(contexts && { context: joinPassages(contexts), contexts }),
  };
  const scope = { ...defaults.vars, ...(written.columns ?? value), ...vars };
  const ownTemplate = history && value.vars && !written.columns && compileMessages(history, source);
  const template = ownTemplate || (value.messages ? undefined : defaults.template);
  const asking =
    template?.fill(isOpenEnded ? { ...scope, question: FIRST_MESSAGE } : scope, source) ??
    history ??
    askPlainly(isOpenEnded ? FIRST_MESSAGE : asked, contexts, retrieval !== undefined);
  const { openFile = NO_FILES } = defaults;
  const openFiles = (paths: string[] | undefined, at: Path): Attachment[] =>
    openListed(subdocument(written, at, paths), openFile);
  const opened = openParts(asking, (file) => openFile(file, file.source ?? written.sourceOf(['messages'])));
  const messages = withCaseFiles(opened, openFiles(value.files, ['files']), value);
  const script = scriptOf(written, defaults.tools, scope, openFiles);
  // A file that the suite's prompt sends with every case is a part of the prompt.
  const ofPrompt = filesIn(opened).filter((_, place) => !ownTemplate && filesIn(asking)[place]?.isConstant);
  const digests = filesOf({ messages, script }).flatMap((file) => (ofPrompt.includes(file) ? [] : file.sha256));

  // A row's keywords are data. In a suite they are as much a template as the evaluators that they stand for.
  const shorthands = shorthandsOf(written).map((one) =>
    written.columns ? { variables: [], fill: () => one } : compileEvaluator(one),
  );
  const own = [
    ...shorthands,
    ...[...turnEvaluators(written, Number(awaitsAnswer(messages))), ...withSources(written)].map(compileEvaluator),
  ];
  const evaluators = [...shared, ...own].map((one) => withExpected(one.fill(scope, source), one.variables, written));
  refuseUnread(written, own, evaluators.some(runsUserCode));
  const references = [value.expected ?? []].flat().filter((text) => text.trim() !== '');
  const row = { contexts, reference: references[0], references: references.length > 1 ? references : undefined };
  return {
    id,
    source,
    labels: { ...labelsOf(defaults), ...labelsOf(value) },
    messages,
    vars,
    question:
      typeof vars.question === 'string' ? vars.question : messages.findLast(({ role }) => role === 'user')?.content,
    ...row,
    retrieval,
    script,
    maxSteps: value.max_steps ?? defaults.tools?.value.max_steps,
    evaluators: withDefaultEvaluators([...evaluators, ...(written.translated ?? [])], row, defaults.metrics),
    threshold,
    repeat,
    minPasses,
    asks: shortDigest([asked, value.messages, value.vars, ...conversationOf(value), ...digests], id),
  };
}

/** Tells an evaluator what it has to do with the case's expected answer. */
function withExpected(
  evaluator: WrittenEvaluator,
  variables: string[],
  { expectedList, value }: WrittenCase,
): WrittenEvaluator {
  if (evaluator.type === 'json_fields' && evaluator.value === undefined)
    return { ...evaluator, structure: expectedList ?? listAsJson(value.expected) };
  const isExpected = (name: string): boolean =>
    (OWN_COLUMNS.get(foldName(name)) ?? FOREIGN_COLUMNS.get(foldName(name)))?.column.field === 'expected';
  return variables.some(isExpected) ? { ...evaluator, readsExpected: true } : evaluator;
}

function refuseConflicts(value: CaseFile, source: Source): void {
  for (const [one, other] of [
    ['question', 'prompt'],
    ['context', 'context_ids'],
  ] as const) {
    if (value[one] === undefined || value[other] === undefined) continue;
    throw new GateError(`this case has both "${one}" and "${other}". Keep one.`, source);
  }
}

function shorthandsOf({ value: fields, sourceOf }: WrittenCase): WrittenEvaluator[] {
  const keywords = (fields.expected_keywords ?? []).map(
    (value): WrittenEvaluator => ({ type: 'keyword', value, source: sourceOf(['expected_keywords']) }),
  );
  const terms = (['required_terms', 'forbidden_terms'] as const)
    .filter((type) => fields[type]?.length)
    .map((type) => ({ type, value: fields[type], source: sourceOf([type]) }));
  return [...keywords, ...terms];
}

/** A column such as `must_contain` would otherwise be a variable, and the row would pass without it. */
function refuseUnread({ unread = [], sourceOf }: WrittenCase, own: Template<unknown>[], hasCode: boolean): void {
  const used = own.flatMap(({ variables }) => variables.map(foldName));
  const name = unread.find(
    (column) => !used.includes(foldName(column)) && (!hasCode || /^(assert$|__expected)/.test(column)),
  );
  if (name === undefined) return;
  throw new GateError(
    `the column "${name}" looks like a check, but nothing applies it. Use it in an evaluator, such as ` +
      `{ type: contains, value: "{{ ${name} }}" }, or rename it to "expected". If it is only a note, give it another name.`,
    sourceOf([]),
  );
}

export function runsOn({ models }: Pick<EvalCase, 'models'>, target: { id: string }): boolean {
  return models?.includes(target.id) ?? true;
}
