import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fieldsOf, GateError, isGateError, messageOf } from '@llm-gate/core/base';
import { askedPause, type Environment, redactor } from '@llm-gate/core/models';
import { readText } from '../../system/files/read-text.ts';
import type { ProgressOption } from '../../system/progress.ts';
import { dispatcherFor } from '../http/dispatcher.ts';
import { pauseBefore } from '../http/retry.ts';

const STALLED_MS = 120_000;
const RETRIES = 5;
/** The hub counts requests in windows of five minutes. */
const LONGEST_PAUSE_MS = 330_000;

export interface HubOptions extends ProgressOption {
  env: Environment;
}

type Download = { bytes: Buffer | undefined } | { limited: Headers };

export function hubHome(env: Environment): string {
  return env.HF_HOME || join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'huggingface');
}

/** Gives a file of a model at one revision, or `undefined` if it has no such file. */
export async function downloadFile(
  model: string,
  revision: string,
  file: string,
  options: HubOptions,
): Promise<Buffer | undefined> {
  const { env } = options;
  if (isOn(env.HF_HUB_OFFLINE)) {
    throw new GateError(
      `the model ${model} is not on this machine, and HF_HUB_OFFLINE is set. Run once without it, or name a folder in "api_model".`,
    );
  }
  const hub = (env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');
  const token = await tokenOf(env);
  try {
    const url = new URL(`${hub}/${model}/resolve/${encodeURIComponent(revision)}/${file}`);
    for (let retries = 0; ; retries += 1) {
      const download = await attempt(url, model, token, options);
      if ('bytes' in download) return download.bytes;
      const pause = pauseBefore(retries, pauseAskedIn(download.limited), Math.random());
      if (retries === RETRIES || pause > LONGEST_PAUSE_MS) throw new Error('HTTP 429');
      options.onProgress?.({
        task: `Waiting ${Math.ceil(pause / 1000)} s for the hub's rate limit`,
        done: 0,
        unit: 'bytes',
      });
      await sleep(pause);
    }
  } catch (error) {
    if (isGateError(error)) throw error;
    const cause = redactor(env, token ?? '')(messageOf(fieldsOf(error).cause ?? error));
    throw new GateError(
      `the download of ${file} of ${model} failed: ${cause}. Run again, or name a folder that holds the model in "api_model".`,
    );
  }
}

async function attempt(
  url: URL,
  model: string,
  token: string | undefined,
  { env, onProgress }: HubOptions,
): Promise<Download> {
  const dispatcher = dispatcherFor(url, env);
  const stall = new AbortController();
  const timer = setTimeout(() => stall.abort(new Error('it stalled')), STALLED_MS);
  try {
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    // Node's types describe another version of undici.
    const reply = await fetch(url, { headers, dispatcher, signal: stall.signal } as unknown as RequestInit);
    if (reply.status === 404) return { bytes: undefined };
    if (reply.status === 429) return { limited: reply.headers };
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
    return { bytes: Buffer.concat(chunks) };
  } finally {
    clearTimeout(timer);
    await dispatcher.destroy();
  }
}

/** The hub gives the seconds until its window ends as `RateLimit: "resolvers";r=0;t=55`. */
function pauseAskedIn(headers: Headers): number | undefined {
  const [, seconds] = /\bt=(\d+)/.exec(headers.get('ratelimit') ?? '') ?? [];
  return seconds ? Number(seconds) * 1000 : askedPause(Object.fromEntries(headers), Date.now());
}

/** `HF_TOKEN`, or else what `hf auth login` saved. */
async function tokenOf(env: Environment): Promise<string | undefined> {
  if (env.HF_TOKEN?.trim()) return env.HF_TOKEN.trim();
  const file = env.HF_TOKEN_PATH || join(hubHome(env), 'token');
  return !isOn(env.HF_HUB_DISABLE_IMPLICIT_TOKEN) && existsSync(file) ? (await readText(file, 1)).trim() : undefined;
}

function isOn(value = ''): boolean {
  return /^(1|on|yes|true)$/i.test(value.trim());
}
