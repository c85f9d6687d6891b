import { GateError, parseExactJson } from '@llm-gate/core/base';
import type { ModelConfig } from '@llm-gate/core/models';
import {
  applicationInput,
  CANCELLED,
  type Completion,
  failed,
  readApplicationReply,
  redactor,
} from '@llm-gate/core/models';
import { withoutStandIns } from '../../calls/stand-ins.ts';
import { codeAt } from '../../code/code.ts';
import type { Fault } from '../../code/protocol.ts';
import { type Backend, type Limits, limitsOf, timedOut, tooLarge } from '../backend.ts';
import type { ConnectOptions } from '../options.ts';

export async function moduleBackend(config: ModelConfig, options: ConnectOptions): Promise<Backend> {
  const { env, folder, host } = options;
  const limits = limitsOf(config);
  const code = codeAt(config.module ?? '', 'answer', config.provider === 'python' ? 'python' : undefined);
  const isObserved = config.observe !== false;
  const answer = host.function(code, { env: isObserved ? env : withoutStandIns(env), folder, observes: isObserved });
  const fault = await answer.load();
  if (fault) {
    const problem = redactor(env, ...(options.secrets ?? []))(fault.error);
    throw new GateError(`model "${config.id}": the module ${config.module} did not load: ${problem}`);
  }

  return {
    isObserved,
    async complete(request, watcher) {
      const result = await answer.call([applicationInput(request)], {
        timeoutMs: limits.timeoutMs,
        signal: request.signal,
        watcher,
        // An application may remember a conversation.
        conversation: request.isConversation ? request.conversationId : undefined,
      });
      if ('fault' in result) return failureOf(result, 'the module', limits);
      const { json = 'null', ms, retries } = result;
      if (Buffer.byteLength(json) > limits.maxReplyBytes) return tooLarge(limits);
      return {
        ...readApplicationReply(parseExactJson(json), config),
        latency_ms: Math.round(ms * 1000) / 1000,
        retries,
      };
    },
  };
}

export function failureOf({ fault, error }: Fault, name: string, limits: Limits): Completion {
  if (fault === 'cancelled') return CANCELLED;
  return fault === 'timeout' ? timedOut(limits) : failed('application_error', `${name} failed: ${error}`);
}
