import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { compareText, fieldsOf } from '@llm-gate/core/base';
import { type Completion, type Environment, type ModelConfig, settingsInEnvironment } from '@llm-gate/core/models';
import { fileError } from '../system/files/read-text.ts';

const FORMAT = 'llm-gate.cache.v1';

/** Fields that cannot change an answer. Any other field, a later one too, is part of the key. */
const NOT_IN_KEY =
  /price|^(pricing_.*|allow_.*|api_key_.*|model_group|timeout_ms|max_retries|max_reply_bytes|token_counter|supports_(tools|multimodal)|context_window_tokens|latency_band)$/;

/** One file for each answered call, so that shards can share a folder and a killed run loses nothing. */
export interface ResponseCache {
  /** `layout` is from `layoutOf`. An entry that has none fits any. */
  get(key: string, layout?: string): Promise<Completion | undefined>;
  put(key: string, completion: Completion, layout?: string): Promise<void>;
  remove(key: string): Promise<void>;
}

export async function openCache(folder: string): Promise<ResponseCache> {
  const entries = join(folder, 'v1');
  const fail = (error: unknown): never => {
    throw fileError(error, folder);
  };
  await mkdir(entries, { recursive: true }).catch(fail);
  return {
    async get(key, layout) {
      try {
        const {
          format,
          completion,
          layout: stored = layout,
        } = JSON.parse(await readFile(join(entries, `${key}.json`), 'utf8'));
        const answered = typeof completion.text === 'string' || Array.isArray(completion.vectors) || completion.body;
        return format === FORMAT && answered && stored === layout ? completion : undefined;
      } catch {
        // An absent or damaged entry costs one call, which then replaces it.
        return undefined;
      }
    },
    async put(key, completion, layout) {
      const draft = join(entries, `${randomUUID()}.tmp`);
      await writeFile(draft, `${JSON.stringify({ format: FORMAT, completion, layout })}\n`, { mode: 0o600 }).catch(
        fail,
      );
      await rename(draft, join(entries, `${key}.json`)).catch(fail);
    },
    remove: (key) => rm(join(entries, `${key}.json`), { force: true }).catch(fail),
  };
}

/** The keys for a model that may take settings from the environment. A new key or token keeps its answers. */
export function modelKeys(written: ModelConfig, filled: ModelConfig, env: Environment): (request: unknown) => string {
  const { headers } = written;
  return cacheKeys({ ...filled, headers }, settingsInEnvironment(headers ?? {}, env));
}

/** A key ignores the order of fields, but a model writes those of a schema in their order. */
export function layoutOf({ tools, extra_body = {} }: ModelConfig, replySchema: unknown): string | undefined {
  const orders: string[][] = [];
  JSON.stringify([tools, extra_body, replySchema], (key, value) => {
    if (key === 'properties') orders.push(Object.keys(fieldsOf(value)));
    return value;
  });
  return orders.length > 0 ? digest(orders.map(String).sort()) : undefined;
}

/** Gives the key of each request to one model. `more` is whatever else its answers depend on. */
export function cacheKeys(config: ModelConfig, more: string[]): (request: unknown) => string {
  const model = digest([Object.fromEntries(Object.entries(config).filter(([field]) => !NOT_IN_KEY.test(field))), more]);
  return (request) => digest([model, request]);
}

function digest(value: unknown): string {
  const inOrder = (_: string, inner: unknown): unknown =>
    fieldsOf(inner) === inner && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(fieldsOf(inner)).sort(([a], [b]) => compareText(a, b)))
      : inner;
  return createHash('sha256').update(JSON.stringify(value, inOrder)).digest('hex');
}
