import { type Fields, fieldsOf } from '@llm-gate/core/base';
import { statedCostOf, usageOfReply } from '@llm-gate/core/measure';
import { APIS, type Environment, failed, type ModelConfig, PROVIDERS, readApiError } from '@llm-gate/core/models';
import { currentSignal } from '../../calls/takes.ts';
import type { Backend } from '../backend.ts';
import { type Outcome, wholeBody } from './body.ts';
import { httpClient, wireRequest } from './client.ts';
import { findCredential } from './sign-in/find-credential.ts';

export type EmbeddingsBackend = Backend<string[]> & { takesOneText?: boolean };

export async function embeddingsBackend(config: ModelConfig, env: Environment): Promise<EmbeddingsBackend> {
  const { embeddings } = APIS[PROVIDERS[config.provider].api ?? 'openai'];
  if (!embeddings) throw new Error(`${config.provider} is listed as having embeddings, but its API has none.`);
  const client = httpClient(config, env, {}, await findCredential(config, env));
  const url = embeddings.url(config);

  const read = (json: string, count: number): Outcome => {
    let reply: Fields;
    try {
      reply = fieldsOf(JSON.parse(json));
    } catch {
      return failed('invalid_reply', 'the reply is cut off, or is not JSON.');
    }
    if (reply.error) return { error: readApiError(200, reply.error) };
    const vectors = embeddings.vectors(reply);
    if (vectors.length !== count || !areVectors(vectors)) {
      return failed('invalid_reply', `the reply does not hold one vector for each of the ${count} texts.`);
    }
    return { vectors, usage: usageOfReply(reply) ?? embeddings.usage?.(reply), cost_usd: statedCostOf(reply.usage) };
  };
  return {
    takesOneText: embeddings.takesOneText,
    complete: (texts) =>
      client.send({
        url,
        body: embeddings.body(config, texts),
        signal: currentSignal.getStore(),
        reader: () => wholeBody((json) => read(json, texts.length)),
      }),
    wireOf: (texts) => wireRequest(url, embeddings.body(config, texts)),
    close: client.close,
  };
}

function areVectors(values: unknown[]): values is number[][] {
  const length = Array.isArray(values[0]) ? values[0].length : 0;
  return (
    length > 0 &&
    values.every((value) => Array.isArray(value) && value.length === length && value.every(Number.isFinite))
  );
}
