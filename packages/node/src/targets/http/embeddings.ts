import { type Fields, fieldsOf } from '@llm-gate/core/base';
import { statedCostOf, totalUsage, usageOfReply } from '@llm-gate/core/measure';
import {
  APIS,
  type Completion,
  type Environment,
  failed,
  type ModelConfig,
  PROVIDERS,
  readApiError,
} from '@llm-gate/core/models';
import type { WireRequest } from '@llm-gate/core/observed';
import { currentSignal } from '../../calls/takes.ts';
import type { Backend } from '../backend.ts';
import { type Outcome, wholeBody } from './body.ts';
import { httpClient, wireRequest } from './client.ts';
import { findCredential } from './sign-in/find-credential.ts';

export async function embeddingsBackend(config: ModelConfig, env: Environment): Promise<Backend<string[]>> {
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
  const together = (texts: string[]): Promise<Completion> =>
    client.send({
      url,
      body: embeddings.body(config, texts),
      signal: currentSignal.getStore(),
      reader: () => wholeBody((json) => read(json, texts.length)),
    });
  const oneByOne = async (texts: string[]): Promise<Completion> => {
    const parts: Completion[] = [];
    for (const text of texts) {
      const part = await together([text]);
      if (part.failure) return part;
      parts.push(part);
    }
    return {
      vectors: parts.flatMap(({ vectors = [] }) => vectors),
      usage: totalUsage(parts.map(({ usage }) => usage)),
    };
  };
  const wireOf = (texts: string[]): WireRequest =>
    wireRequest(
      url,
      embeddings.takesOneText
        ? { requests: texts.map((text) => embeddings.body(config, [text])) }
        : embeddings.body(config, texts),
    );
  return { complete: embeddings.takesOneText ? oneByOne : together, wireOf, close: client.close };
}

function areVectors(values: unknown[]): values is number[][] {
  const length = Array.isArray(values[0]) ? values[0].length : 0;
  return (
    length > 0 &&
    values.every((value) => Array.isArray(value) && value.length === length && value.every(Number.isFinite))
  );
}
