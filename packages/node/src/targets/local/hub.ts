import { fieldsOf, GateError, isGateError, messageOf } from '@llm-gate/core/base';
import { type Environment, redactor } from '@llm-gate/core/models';
import type { ProgressOption } from '../../system/progress.ts';
import { dispatcherFor } from '../http/dispatcher.ts';

const STALLED_MS = 120_000;

export interface HubOptions extends ProgressOption {
  env: Environment;
}

/** Gives a file of a model at one revision, or `undefined` if it has no such file. */
export async function downloadFile(
  model: string,
  revision: string,
  file: string,
  { env, onProgress }: HubOptions,
): Promise<Buffer | undefined> {
  const hub = (env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');
  const stall = new AbortController();
  const timer = setTimeout(() => stall.abort(new Error('it stalled')), STALLED_MS);
  try {
    const url = new URL(`${hub}/${model}/resolve/${encodeURIComponent(revision)}/${file}`);
    const dispatcher = dispatcherFor(url, env);
    try {
      const headers = env.HF_TOKEN ? { authorization: `Bearer ${env.HF_TOKEN.trim()}` } : undefined;
      // Node's types describe another version of undici.
      const reply = await fetch(url, { headers, dispatcher, signal: stall.signal } as unknown as RequestInit);
      if (reply.status === 404) return undefined;
      if (reply.status === 401 || reply.status === 403) {
        throw new GateError(
          `the hub refuses the model ${model} (HTTP ${reply.status}). Check its name, set HF_TOKEN if it is private, or name a folder in "api_model".`,
        );
      }
      if (!reply.ok) throw new Error(`HTTP ${reply.status}`);
      const total = Number(reply.headers.get('content-length')) || undefined;
      const chunks: Uint8Array[] = [];
      let done = 0;
      for await (const chunk of reply.body ?? []) {
        timer.refresh();
        chunks.push(chunk);
        done += chunk.length;
        onProgress?.({ task: `Downloading ${model}`, done, total, unit: 'bytes' });
      }
      return Buffer.concat(chunks);
    } finally {
      await dispatcher.destroy();
    }
  } catch (error) {
    if (isGateError(error)) throw error;
    const cause = redactor(env, env.HF_TOKEN?.trim() ?? '')(messageOf(fieldsOf(error).cause ?? error));
    throw new GateError(
      `the download of ${file} of ${model} failed: ${cause}. Run again, or name a folder that holds the model in "api_model".`,
    );
  } finally {
    clearTimeout(timer);
  }
}
