// What a bundle needs in order to run users' code.
import { copyFileSync } from 'node:fs';

export const CODE_WORKERS = {
  'chunks/code-worker': 'packages/node/src/code/worker/main.ts',
  'chunks/typescript-hooks': 'packages/node/src/code/worker/typescript-hooks.ts',
  'chunks/promptfoo-worker': 'packages/node/src/loaders/promptfoo/worker/main.ts',
};

export function copyPythonWorker(dir: string): void {
  copyFileSync('packages/node/src/code/worker/main.py', `${dir}/chunks/code-worker.py`);
}
