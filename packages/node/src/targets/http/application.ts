import { compileHttpRequest } from '@llm-gate/core/evals';
import type { Environment, ModelConfig } from '@llm-gate/core/models';
import { readApplicationOutput } from '../application-output.ts';
import type { Backend } from '../backend.ts';
import { wholeBody } from './body.ts';
import { type Exchange, httpClient } from './client.ts';

export function applicationBackend(config: ModelConfig, env: Environment): Backend {
  const client = httpClient(config, env);
  const fillRequest = compileHttpRequest(config);
  const reader: Exchange['reader'] = (headers) =>
    wholeBody((text) => readApplicationOutput(text, config, headers['content-type']));
  return {
    async complete(request) {
      const { url, body } = fillRequest({ ...request, traceparent: undefined });
      const headers = request.traceparent === undefined ? undefined : { traceparent: request.traceparent };
      return client.send({ url: new URL(url), body, headers, signal: request.signal, reader });
    },
    close: client.close,
  };
}
