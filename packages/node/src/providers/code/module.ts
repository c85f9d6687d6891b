import { GateError } from '@llm-gate/core/errors';
import { failed } from '@llm-gate/core/providers/completion';
import type { ModelConfig } from '@llm-gate/core/providers/model-config';
import { redactor } from '@llm-gate/core/providers/redact';
import { readApplicationReply } from '@llm-gate/core/providers/replies/application';
import { applicationInput } from '@llm-gate/core/providers/template';
import { type Backend, limitsOf, tooLarge, withDeadline } from '../backend.ts';
import type { ChildOptions } from './child.ts';
import { hostModule } from './module-host.ts';

/** Loading is no call, so a short `timeout_ms` does not apply to it. */
const LOAD_TIMEOUT_MS = 120_000;

export async function moduleBackend(config: ModelConfig, options: ChildOptions): Promise<Backend> {
  const limits = limitsOf(config);
  const host = hostModule(config.module ?? '', options);
  const { failure } = await withDeadline({ ...limits, timeoutMs: LOAD_TIMEOUT_MS }, undefined, async (signal) => {
    const problem = await host.load(signal);
    return problem === undefined ? {} : failed('application_error', problem);
  });
  if (failure) {
    host.close();
    const problem = redactor(options.env)(failure.message);
    throw new GateError(`model "${config.id}": the module ${config.module} did not load: ${problem}`);
  }

  return {
    complete: (request) =>
      withDeadline(limits, request.signal, async (signal) => {
        const result = await host.call(applicationInput(request), signal);
        if ('error' in result) return failed('application_error', `the module failed: ${result.error}`);
        const { json = 'null', ms } = result;
        if (Buffer.byteLength(json) > limits.maxReplyBytes) return tooLarge(limits);
        return { ...readApplicationReply(JSON.parse(json), config), latency_ms: Math.round(ms * 1000) / 1000 };
      }),
    close: async () => host.close(),
  };
}
