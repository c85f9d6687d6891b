import { resolve } from 'node:path';
import { getOrCreate, parseDocument } from '@llm-gate/core/base';
import { redactor } from '@llm-gate/core/models';
import type { EvaluatorFiles, EvaluatorFunction, EvaluatorResult } from '@llm-gate/core/scoring';
import type { ChildOptions } from '../code/child.ts';
import { codeAt } from '../code/code.ts';
import type { HostPool } from '../code/host-pool.ts';
import { FUNCTION_TIMEOUT_MS, inTime, poolHosts, returnedBy } from '../code/host-pool.ts';
import type { WorkerRequest } from '../code/protocol.ts';
import { readText } from '../system/files/read-text.ts';

const MAX_SCHEMA_MEGABYTES = 2;

export interface EvaluatorFilesOptions extends ChildOptions {
  /** For loading a module, and for each call of its function. */
  timeoutMs?: number;
  /** Evaluators that a program gave as functions, by the names that stand in for their paths. */
  functions?: Map<string, EvaluatorFunction>;
}

/** A user's function runs in a process of its own, without the CI runner's tokens. */
export function openEvaluatorFiles(options: EvaluatorFilesOptions): EvaluatorFiles & { close(): void } {
  const { folder = '.', timeoutMs = FUNCTION_TIMEOUT_MS } = options;
  const redact = redactor(options.env);
  const pools = new Map<string, HostPool>();

  return {
    async loadFunction(path, language) {
      const given = options.functions?.get(path);
      if (given) return given;
      const code = codeAt(path, 'evaluate', language);
      const pool = getOrCreate(pools, path, () => poolHosts(code, options));
      const ask = async (request: WorkerRequest): Promise<unknown> => {
        const host = pool.take();
        // JavaScript can wait for many calls in one process, which saves starting more.
        if (language === 'javascript') pool.giveBack(host);
        const reply = await inTime(timeoutMs, (signal) => host.ask(request, signal));
        if (language === 'python') pool.giveBack(host);
        if ('error' in reply) throw new Error(redact(reply.error));
        return returnedBy(reply, redact) ?? {};
      };
      const { name = 'default' } = code;
      await ask({ action: 'load', name });
      return (input) => ask({ action: 'call', name, input }) as Promise<EvaluatorResult>;
    },
    async loadSchema(path) {
      const file = resolve(folder, path);
      return parseDocument(await readText(file, MAX_SCHEMA_MEGABYTES), file).value;
    },
    readSource: (path) => readText(resolve(folder, codeAt(path).file), MAX_SCHEMA_MEGABYTES).catch(() => undefined),
    close() {
      for (const pool of pools.values()) pool.close();
    },
  };
}
