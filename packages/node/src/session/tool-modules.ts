import { GateError, type Source } from '@llm-gate/core/base';
import { Interruption, type ToolSession } from '@llm-gate/core/evals';
import { redactor } from '@llm-gate/core/models';
import type { ChildOptions } from '../code/child.ts';
import { codeAt } from '../code/code.ts';
import { type CodeHost, isUnfinished, returnedBy } from '../code/host.ts';
import type { Fault } from '../code/protocol.ts';
import { roundMs } from '../targets/backend.ts';

/** Loads a `tool_module` in a process of its own. */
export async function openToolModule(
  file: string,
  { host, secrets = [], ...options }: ChildOptions & { host: CodeHost; secrets?: string[] },
  source?: Source,
): Promise<ToolSession> {
  const redact = redactor(options.env, ...secrets);
  const lost = ({ error }: Fault): Interruption =>
    new Interruption('tool_module', 'The tool_module stopped, and its state is lost.', redact(error));

  const module = await host.module(codeAt(file), options);
  if ('fault' in module) throw new GateError(`the tool_module ${file} did not load: ${redact(module.error)}`, source);
  return {
    definitions: [],
    async call(name, input) {
      // Its state is for evaluators, and no tool.
      if (name === 'state') return undefined;
      const result = await module.call(name, [input]);
      if (!('fault' in result)) return { result: returnedBy(result, redact) ?? null, ms: roundMs(result.ms) };
      if (isUnfinished(result)) throw lost(result);
      return result.fault === 'absent' ? undefined : { error: redact(result.error) };
    },
    async state() {
      const result = await module.read('state');
      if (!('fault' in result)) return returnedBy(result, redact);
      if (isUnfinished(result)) throw lost(result);
      throw new Interruption('tool_module', 'The state of the tool_module cannot be read.', redact(result.error));
    },
    close: module.close,
  };
}
