// What a bundle needs in order to run users' code.
import { copyFileSync } from 'node:fs';

export const CODE_WORKERS = {
  'chunks/code-worker': 'packages/node/src/code/worker/main.ts',
  'chunks/typescript-hooks': 'packages/node/src/code/worker/typescript-hooks.ts',
  'chunks/promptfoo-worker': 'packages/node/src/loaders/promptfoo/worker/main.ts',
};

export function copyPythonWorker(dir: string): void {
  const source = 'packages/node/src/code/worker';
  copyFileSync(`${source}/main.py`, `${dir}/chunks/code-worker.py`);
  for (const name of ['llm_gate_observer.py', 'llm_gate_clients.py'])
    copyFileSync(`${source}/${name}`, `${dir}/chunks/${name}`);
}
