import type { ModelConfig } from '@llm-gate/core/contract';
import { type Environment, fillRequest, readApplicationText } from '@llm-gate/core/models';
import type { Backend } from '../backend.ts';
import { wholeBody } from './body.ts';
import { httpClient } from './client.ts';

export function applicationBackend(config: ModelConfig, env: Environment): Backend {
  const client = httpClient(config, env);
  const reader = () => wholeBody((text) => readApplicationText(text, config));
  return {
    async complete(request) {
      const { url, body } = fillRequest(config, request);
      return client.send({ url: new URL(url), body, signal: request.signal, reader });
    },
    close: client.close,
  };
}
