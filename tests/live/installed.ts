import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/** The folder that `tests/live/install` filled. Without it, every test here skips. */
const LIVE = process.env.LLM_GATE_LIVE;

export const installed = (path) => resolve(LIVE ?? '', path);

export const describeWith = (path) => (LIVE && existsSync(installed(path)) ? describe : describe.skip);

/** Whether the hub lets this machine have a model. Any other failure is not a reason to skip. */
export async function hubServes(model) {
  if (!LIVE) return false;
  const hub = process.env.HF_ENDPOINT ?? 'https://huggingface.co';
  const { status } = await fetch(`${hub}/${model}/resolve/main/config.json`, { method: 'HEAD' });
  return ![401, 403, 404].includes(status);
}
