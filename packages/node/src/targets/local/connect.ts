import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { GateError, messageOf } from '@llm-gate/core/base';
import type { Checker, Embedder, Environment, LocalPurpose, ModelConfig } from '@llm-gate/core/models';
import { localModelOf } from '@llm-gate/core/models';
import { cacheKeys, openCache } from '../../calls/cache.ts';
import { type CodeFunction, openCodeHost } from '../../code/host.ts';
import type { CodeResult } from '../../code/protocol.ts';
import type { ProgressOption } from '../../system/progress.ts';
import { limitsOf } from '../backend.ts';
import type { ConnectOptions } from '../options.ts';
import { findModel } from './model-folder.ts';
import { findRuntime } from './runtime.ts';
import type { Job } from './worker.ts';

/** The bundle puts this module beside the worker or one folder up. */
const WORKER_PLACES = ['./local-worker.js', './chunks/local-worker.js'];
/** Short texts gain nothing from more. */
const MOST_THREADS = 8;

export type LocalOptions = Pick<ConnectOptions, 'env' | 'folder' | 'cache'> & ProgressOption;

type Outcome = { vectors: number[][] } | { error: string };

/** A model takes seconds to load, so one process serves all runs. Idle, it does not keep this one alive. */
let worker: CodeFunction | undefined;

export async function connectLocalEmbedder(config: ModelConfig, options: LocalOptions): Promise<Embedder> {
  const run = await open(config, 'embeddings', options);
  return async (texts) => ({ ...(await run(texts)), cost_usd: 0 });
}

export async function connectChecker(config: ModelConfig, options: LocalOptions): Promise<Checker> {
  const run = await open(config, 'entailment', options);
  return async (passage, claim) => {
    const outcome = await run([passage, claim]);
    if ('error' in outcome) return outcome;
    const [supported = 0, contradicted = 0] = outcome.vectors[0] ?? [];
    return { supported, contradicted };
  };
}

async function open(
  config: ModelConfig,
  purpose: LocalPurpose,
  options: LocalOptions,
): Promise<(texts: string[]) => Promise<Outcome>> {
  const { env, folder = '.' } = options;
  const runtime = findRuntime(folder);
  const name = localModelOf(config, purpose);
  const { identity, remedy, ...model } = await findModel(name, purpose, { ...options, folder });
  const threads = Number(env.OMP_NUM_THREADS) || Math.min(availableParallelism(), MOST_THREADS);
  const run = (texts: string[]): Promise<Outcome> =>
    inWorker({ ...model, runtime, threads, texts }, limitsOf(config).timeoutMs, env);

  // Before any call is paid for.
  const trial = await run(['It works.', 'It works.']);
  if ('error' in trial)
    throw new GateError(`the model ${name} cannot be run: ${trial.error.replace(/\.$/, '')}. ${remedy}`);
  if (options.cache === undefined) return run;

  const cache = await openCache(options.cache);
  const keyOf = cacheKeys(config, [purpose, identity]);
  return async (texts) => {
    const key = keyOf({ texts });
    const { vectors } = (await cache.get(key)) ?? {};
    const outcome = vectors ? { vectors } : await run(texts);
    if (!vectors && 'vectors' in outcome) await cache.put(key, outcome);
    return outcome;
  };
}

async function inWorker(job: Job, timeoutMs: number, env: Environment): Promise<Outcome> {
  const script = WORKER_PLACES.map((place) => new URL(place, import.meta.url)).find((url) => existsSync(url));
  if (script)
    worker ??= openCodeHost().function(
      { language: 'javascript', file: fileURLToPath(script) },
      { env, keepsState: true },
    );
  const reply = await (worker?.call([job], { timeoutMs }) ?? inThisProcess(job));
  if ('error' in reply) return { error: reply.error };
  const vectors: number[][] = JSON.parse(reply.json ?? '[]');
  return vectors.flat().every(Number.isFinite) ? { vectors } : { error: 'its output is not a number' };
}

/** Run from source, as the server is, there is no worker to start. */
async function inThisProcess(job: Job): Promise<CodeResult> {
  const { default: run } = await import('./worker.ts');
  return run(job).then(
    (vectors) => ({ json: JSON.stringify(vectors), ms: 0 }),
    (error: unknown) => ({ fault: 'threw', error: messageOf(error) }),
  );
}
