import type { Source } from '@llm-gate/core/base';
import { GateError, getOrCreate } from '@llm-gate/core/base';
import type { EpisodeOptions, EvalCase, ToolSession } from '@llm-gate/core/evals';
import { Interruption } from '@llm-gate/core/evals';
import { redactor } from '@llm-gate/core/models';
import type { ChildOptions } from '../code/child.ts';
import { codeAt } from '../code/code.ts';
import type { HostPool } from '../code/host-pool.ts';
import { FUNCTION_TIMEOUT_MS, inTime, poolHosts, returnedBy } from '../code/host-pool.ts';
import type { WorkerReply, WorkerRequest } from '../code/protocol.ts';
export interface ToolModules extends Required<Pick<EpisodeOptions, 'openTools'>> {
  close(): void;
}

/** Loads the `tool_module` of each case once, so that one which is broken is found before any call. */
export async function openToolModules(cases: EvalCase[], options: ChildOptions): Promise<ToolModules> {
  const redact = redactor(options.env);
  const pools = new Map<string, HostPool>();

  const openTools = async (file: string, source?: Source): Promise<ToolSession> => {
    const pool = getOrCreate(pools, file, () => poolHosts(codeAt(file), options));
    const host = pool.take();
    const send = (request: WorkerRequest): Promise<WorkerReply> =>
      inTime(FUNCTION_TIMEOUT_MS, (signal) => host.ask(request, signal));
    const ask = async (request: WorkerRequest): Promise<WorkerReply> => {
      // A process that died between requests would be replaced by one with a fresh, empty state.
      const ending = host.ending();
      const reply = ending === undefined ? await send(request) : { error: ending, lost: true };
      if ('error' in reply && reply.lost)
        throw new Interruption('tools', 'The tool_module stopped, and its state is lost.', redact(reply.error));
      return reply;
    };
    let loaded = await send({ action: 'reset' });
    // What an earlier episode left running may have ended the process just now.
    if ('error' in loaded && loaded.lost && source === undefined) loaded = await send({ action: 'reset' });
    if ('error' in loaded) throw new GateError(`the tool_module ${file} did not load: ${redact(loaded.error)}`, source);
    return {
      async call(name, input) {
        // Its state is for evaluators, and no tool.
        const reply = name === 'state' ? undefined : await ask({ action: 'call', name, input });
        if (!reply || !('error' in reply))
          return reply && { result: returnedBy(reply, redact) ?? null, ms: Number(reply.ms.toFixed(3)) };
        return reply.absent ? undefined : { error: redact(reply.error) };
      },
      async state() {
        const reply = await ask({ action: 'state' });
        if ('error' in reply)
          throw new GateError(`the state of the tool_module ${file} cannot be read: ${redact(reply.error)}`, source);
        return returnedBy(reply, redact);
      },
      close: () => pool.giveBack(host),
    };
  };
  const close = (): void => {
    for (const pool of pools.values()) pool.close();
  };

  try {
    for (const { script } of cases) {
      if (script?.toolModule !== undefined && !pools.has(script.toolModule))
        (await openTools(script.toolModule, script.toolSource)).close();
    }
  } catch (error) {
    close();
    throw error;
  }
  return { openTools, close };
}
