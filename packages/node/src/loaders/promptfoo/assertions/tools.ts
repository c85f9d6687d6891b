// Assertions on the tool calls that an output holds.

import { type Fields, fieldsOf, itemsOf, messageOf, textOf } from '@llm-gate/core/base';
import { NoVerdict, type Verdict } from '@llm-gate/core/scoring';
import { parsedJson } from '../templates.ts';
import { type AssertionType, finding, type Subject } from './assertion.ts';
import { objectsIn } from './json.ts';

const expectedIn = (value: unknown): string[] =>
  (Array.isArray(value) ? value : (textOf(value)?.split(',') ?? [])).map((name) => String(name).trim()).filter(Boolean);

export const toolCallF1: AssertionType = {
  lacks: ({ value }) => (expectedIn(value).length > 0 ? undefined : 'a "value" that lists the names of tools'),
  bound: 'least',
  usual: 1,
  becomes:
    () =>
    async ({ value, threshold, inverse, output, answer, check }) => {
      const named = namesIn(output).map((name) => ({ name, arguments: undefined }));
      const toolCalls = named.length > 0 ? named : (answer.toolCalls ?? []);
      const verdict = await check(
        { type: 'tool_call_f1', value: expectedIn(value), threshold },
        { response: '', toolCalls },
      );
      return { ...verdict, passed: verdict.passed !== inverse };
    },
};

/** The tools that an output calls, in the form of any vendor. In a list, a bare `name` is a call too. */
function namesIn(output: unknown, isListed = false): string[] {
  if (typeof output === 'string' && !isListed) {
    const json = parsedJson(output);
    return json === undefined ? objectsIn(output).flatMap((one) => namesIn(one)) : namesIn(json);
  }
  if (Array.isArray(output)) return itemsOf(output).flatMap((item) => namesIn(item, true));
  const { tool_calls, toolCall, functionCall, function: called, type, name } = fieldsOf(output);
  const list = tool_calls ?? fieldsOf(toolCall).functionCalls;
  if (Array.isArray(list)) return namesIn(list);
  const isCall = isListed || type === 'tool_use' || type === 'function_call';
  const inner = functionCall ?? (isListed ? called : undefined);
  return [textOf(fieldsOf(inner).name ?? (isCall ? name : undefined)) ?? []].flat();
}

export const validToolsCall: AssertionType = {
  becomes: () => (subject) => {
    const { text, output } = subject;
    if (/MCP Tool (Error|Result)/.test(text)) {
      const holds = !text.includes('MCP Tool Error');
      return finding(subject, holds, `The answer reports that an MCP tool ${holds ? 'gave a result' : 'failed'}.`);
    }
    const calls = itemsOf(fieldsOf(output).tool_calls ?? output).map((call) => fieldsOf(call.function));
    const offered = itemsOf(offeredTo(subject).tools).map((tool) => fieldsOf(tool.function ?? tool));
    return checkCalls(subject, calls, offered, 'tools');
  },
};

export const validFunctionCall: AssertionType = {
  becomes: () => (subject) => {
    const { output } = subject;
    const { functions, tools } = offeredTo(subject);
    const declared = itemsOf(tools).flatMap(({ functionDeclarations }) => itemsOf(functionDeclarations));
    if (declared.length === 0)
      return checkCalls(subject, [fieldsOf(fieldsOf(output).function_call ?? output)], itemsOf(functions), 'functions');
    // Gemini's arguments are a value, and its schemas may spell types in capitals.
    const calls = itemsOf(output)
      .flatMap(({ functionCall }) => itemsOf([functionCall ?? []].flat()))
      .map(({ name, args = {} }) => ({ name, arguments: JSON.stringify(args) }));
    const lowered = JSON.stringify(declared).replace(/"type":"[A-Z]+"/g, (type) => type.toLowerCase());
    return checkCalls(subject, calls, JSON.parse(lowered), 'tools');
  },
};

function offeredTo({ context }: Subject): Fields {
  return fieldsOf(fieldsOf(context.provider).offers);
}

async function checkCalls(subject: Subject, calls: Fields[], offered: Fields[], setting: string): Promise<Verdict> {
  const invalid = (reason: string, detail?: string): Verdict => finding(subject, false, reason, detail);
  if (calls.length === 0 || !calls.every((call) => typeof call.name === 'string' && typeof call.arguments === 'string'))
    return invalid('The answer is not a call with a name and arguments.');
  if (offered.length === 0)
    return { passed: false, score: 0, reason: `The provider's config has no "${setting}" to check the call against.` };
  for (const { name, arguments: text } of calls) {
    const definition = offered.find((one) => one.name === name);
    const input = parsedJson(String(text));
    if (!definition) return invalid('It calls a tool that was not offered.', `It is ${JSON.stringify(name)}.`);
    if (input === undefined) return invalid('The arguments of a call are not JSON.');
    const schema = fieldsOf(definition.parameters ?? { type: 'object', additionalProperties: false });
    const [misfit] = await subject.runtime.work('misfits', { schema, values: [input] }).catch((error) => {
      throw new NoVerdict("The tool's schema cannot be used.", messageOf(error));
    });
    if (misfit) return invalid("The arguments of a call do not fit the tool's schema.", `${name}: ${misfit}`);
  }
  return finding(subject, true, 'Every call fits a tool that was offered.');
}
