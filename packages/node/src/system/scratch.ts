import { spawn } from 'node:child_process';
import { mkdtemp, realpath, rm } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** It waits until its input ends, which it does however this process does. A worker may write for a moment longer. */
const SWEEPER = `process.stdin.resume().on('close', () => {
  const sweep = () => require('node:fs').rmSync(process.argv[1], { recursive: true, force: true, maxRetries: 20 });
  try { sweep(); } finally { setTimeout(sweep, 3000); }
});`;

export interface Scratch {
  folder: string;
  close(): Promise<void>;
}

/** A temporary folder that is removed also if the run is interrupted or killed. */
export async function openScratch(): Promise<Scratch> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'llm-gate-')));
  const sweeper = spawn(process.execPath, ['-e', SWEEPER, folder], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    env: {},
    cwd: tmpdir(),
    windowsHide: true,
  });
  sweeper.on('error', () => {}).unref();
  (sweeper.stdin as Socket).unref();
  return {
    folder,
    async close() {
      await rm(folder, { recursive: true, force: true, maxRetries: 5 });
      sweeper.kill();
    },
  };
}
