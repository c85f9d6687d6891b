import { type Document, type Path, subdocument } from '../../base/documents/document.ts';
import { GateError } from '../../base/errors.ts';
import { mapTexts } from '../../base/fields.ts';
import type { Source } from '../../base/source.ts';
import { didYouMean } from '../../base/text/suggest.ts';
import type { ModelConfig } from '../../models/model-config.ts';
import { isApplication } from '../../models/providers/presets.ts';
import { isTemplate, type WrittenEvaluator } from '../../policy/evaluator-file.ts';
import type { Attachment } from '../../trace/attachment.ts';
import { type Message, withFiles, withTexts } from '../../trace/message.ts';
import type { CaseFile } from '../suite-file.ts';
import { compileText } from '../template.ts';
import type { ToolSettings } from './episode-file.ts';
import { type McpServer, readServers } from './mcp-server.ts';

/** One message of the user's. */
export interface Turn {
  text: string;
  files?: Attachment[];
}

/** What makes a case more than one call. */
export interface Script {
  /** What the user says after the case's own messages. */
  turns: Turn[];
  user?: { goal: string; maxTurns: number };
  toolResults?: Record<string, unknown>;
  toolModule?: string;
  /** Never empty. */
  mcp?: McpServer[];
  maxSteps: number;
  /** Where the tools were written. */
  toolSource?: Source;
}

/** Holds the place of the user's first message in a case's messages, until that is known. */
export const FIRST_MESSAGE = '\ue000';

export const DEFAULT_MAX_STEPS = 20;

const DEFAULTS = { maxSteps: DEFAULT_MAX_STEPS, maxTurns: 6 };

/** `undefined` for a case of one call. `suite` has the suite's own settings. */
export function scriptOf(
  { value, sourceOf }: Document<CaseFile>,
  suite: Document<ToolSettings> | undefined,
  scope: Record<string, unknown>,
  openFiles: (paths: string[], at: Path) => Attachment[],
): Script | undefined {
  const {
    turns = [],
    user,
    tool_module: toolModule = suite?.value.tool_module,
    max_steps: maxSteps = suite?.value.max_steps ?? DEFAULTS.maxSteps,
  } = value;
  const results = (value.tool_results ?? suite?.value.tool_results) && {
    ...suite?.value.tool_results,
    ...value.tool_results,
  };
  const owner = value.mcp ? { value, sourceOf } : suite;
  const mcp = owner?.value.mcp?.length ? readServers(subdocument(owner, ['mcp'], owner.value.mcp)) : undefined;
  if (turns.length === 0 && !user && !results && toolModule === undefined && !mcp) return undefined;
  if (user && turns.length > 0)
    throw new GateError('this case has both "turns" and "user". Keep one.', sourceOf(['user']));
  if (turns.length > maxSteps)
    throw new GateError(
      `its ${turns.length} turns need more than ${maxSteps} model calls. Raise "max_steps".`,
      sourceOf(['turns']),
    );

  const fill = (text: string, path: Path): string =>
    isTemplate(text) ? compileText(text, sourceOf(path)).fill(scope, sourceOf(path)) : text;
  const say = (text: string, path: Path): string => {
    const filled = fill(text, path);
    if (filled.trim() === '')
      throw new GateError('this text is empty. Write what the user says or wants.', sourceOf(path));
    return filled;
  };
  const key = results ? 'tool_results' : 'tool_module';
  return {
    turns: turns.map((turn, index) => {
      const { user: text, files } = typeof turn === 'string' ? { user: turn, files: undefined } : turn;
      return { text: say(text, ['turns', index]), files: files && openFiles(files, ['turns', index, 'files']) };
    }),
    user: user && { goal: say(user.goal, ['user', 'goal']), maxTurns: user.max_turns ?? DEFAULTS.maxTurns },
    toolResults: results && (mapTexts(results, (text) => fill(text, ['tool_results'])) as Script['toolResults']),
    toolModule,
    mcp,
    maxSteps,
    toolSource: value[key] === undefined ? suite?.sourceOf([key]) : sourceOf([key]),
  };
}

/** Whether the tools that the model calls are answered. Otherwise the case ends at the first call. */
export function runsTools(script: Script | undefined): boolean {
  return (script?.toolResults ?? script?.toolModule ?? script?.mcp) !== undefined;
}

/** `earlier` is how many turns come before the first that is written. */
export function turnEvaluators({ value, sourceOf }: Document<CaseFile>, earlier: number): WrittenEvaluator[] {
  return (value.turns ?? []).flatMap((turn, index) =>
    (typeof turn === 'string' ? [] : (turn.evaluators ?? [])).map((evaluator, place) => ({
      ...evaluator,
      turn: earlier + index + 1,
      source: sourceOf(['turns', index, 'evaluators', place]),
    })),
  );
}

/** Whether the model must answer these messages before the user says more. */
export function awaitsAnswer(messages: Message[]): boolean {
  const role = messages.at(-1)?.role;
  return (role === 'user' || role === 'tool') && !messages.some(({ content }) => content.includes(FIRST_MESSAGE));
}

/** The messages with the user's next one: in the place that is held for it, or else at the end. */
export function withUserMessage(messages: Message[], turn: Turn): Message[] {
  if (!messages.some(({ content }) => content.includes(FIRST_MESSAGE))) return [...messages, messageOfTurn(turn)];
  const filled = messages.map((message) => withTexts(message, (text) => text.split(FIRST_MESSAGE).join(turn.text)));
  return withFiles(filled, turn.files ?? []);
}

export function messageOfTurn({ text, files = [] }: Turn): Message {
  return { role: 'user', content: text, ...(files.length > 0 && { parts: [text, ...files] }) };
}

/** All that a case is known to send before it is played. */
export function writtenMessagesOf({ messages, script }: { messages: Message[]; script?: Script }): Message[] {
  const [first, ...later] = script?.turns ?? [];
  return first ? [...withUserMessage(messages, first), ...later.map(messageOfTurn)] : messages;
}

/**
 * A result for a tool that no model is offered is a slip, and the real tool would go without one. `served` are the
 * tools of the case's MCP servers.
 */
export function refuseUnknownTools(
  { toolResults = {}, toolSource }: Script,
  models: ModelConfig[],
  served: string[] = [],
): void {
  // An application has tools of its own, which the suite does not list.
  if (models.some(isApplication)) return;
  const known = models
    .flatMap(({ tools = [], mock_tool_calls = {} }) => [...tools, ...Object.values(mock_tool_calls).flat()])
    .map(({ name }) => name)
    .concat(served);
  const unknown = Object.keys(toolResults).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new GateError(
    `"tool_results" has "${unknown}", but no model has such a tool.${didYouMean(unknown, known) || ' List it under the "tools" of a model.'}`,
    toolSource,
  );
}
