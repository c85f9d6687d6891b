import { GateError, parseExactJson } from '@llm-gate/core/base';
import type { ModelConfig, ProviderRequest } from '@llm-gate/core/models';
import { applicationInput, type Completion, failed, readApplicationReply, redactor } from '@llm-gate/core/models';
import type { ChildOptions } from '../../code/child.ts';
import { codeAt } from '../../code/code.ts';
import { poolHosts } from '../../code/host-pool.ts';
import type { ModuleHost } from '../../code/module-host.ts';
import { type Backend, limitsOf, tooLarge, withDeadline } from '../backend.ts';

/** Loading is no call, so a short `timeout_ms` does not apply to it. */
const LOAD_TIMEOUT_MS = 120_000;

export async function moduleBackend(config: ModelConfig, options: ChildOptions): Promise<Backend> {
  const limits = limitsOf(config);
  const pool = poolHosts(
    codeAt(config.module ?? '', 'answer', config.provider === 'python' ? 'python' : undefined),
    options,
  );
  const load = (host: ModuleHost, cancel?: AbortSignal): Promise<Completion> =>
    withDeadline({ ...limits, timeoutMs: LOAD_TIMEOUT_MS }, cancel, async (signal) => {
      const problem = await host.load(signal);
      return problem === undefined ? {} : failed('application_error', problem);
    });
  const call = (host: ModuleHost, request: ProviderRequest): Promise<Completion> =>
    withDeadline(limits, request.signal, async (signal) => {
      const result = await host.call(applicationInput(request), signal);
      if ('error' in result) return failed('application_error', `the module failed: ${result.error}`);
      const { json = 'null', ms } = result;
      if (Buffer.byteLength(json) > limits.maxReplyBytes) return tooLarge(limits);
      return { ...readApplicationReply(parseExactJson(json), config), latency_ms: Math.round(ms * 1000) / 1000 };
    });

  const first = pool.take();
  const { failure } = await load(first);
  if (failure) {
    first.close();
    const problem = redactor(options.env)(failure.message);
    throw new GateError(`model "${config.id}": the module ${config.module} did not load: ${problem}`);
  }
  pool.giveBack(first);

  // An application may remember a conversation, so all of its turns go to one process.
  const conversations = new Map<string, ModuleHost>();
  return {
    async complete(request) {
      const id = request.isConversation ? request.conversationId : undefined;
      const earlier = id === undefined ? undefined : conversations.get(id);
      const host = earlier ? await pool.takeAgain(earlier) : pool.take();
      if (id !== undefined) conversations.set(id, host);
      const loaded = await load(host, request.signal);
      const completion = loaded.failure ? loaded : await call(host, request);
      pool.giveBack(host);
      return completion;
    },
    close: async () => pool.close(),
  };
}
