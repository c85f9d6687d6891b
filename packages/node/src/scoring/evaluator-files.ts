import { resolve } from 'node:path';
import { parseDocument } from '@llm-gate/core/base';
import { redactor } from '@llm-gate/core/models';
import type { EvaluatorFiles } from '@llm-gate/core/scoring';
import { readText } from '../system/files/read-text.ts';
import type { ChildOptions } from '../system/processes/child.ts';
import { hostModule, type ModuleHost } from '../system/processes/module-host.ts';

const MAX_SCHEMA_MEGABYTES = 2;

export interface EvaluatorFilesOptions extends ChildOptions {
  /** For loading a module, and for each call of its function. */
  timeoutMs?: number;
}

/** A user's function runs in a process of its own, without the CI runner's tokens. */
export function openEvaluatorFiles(options: EvaluatorFilesOptions): EvaluatorFiles & { close(): void } {
  const { folder = '.', timeoutMs = 60_000 } = options;
  const redact = redactor(options.env);
  const hosts = new Map<string, ModuleHost>();

  const inTime = async <T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> => {
    const deadline = new AbortController();
    // Unlike AbortSignal.timeout, this timer keeps the process alive while the child works.
    const timer = setTimeout(() => deadline.abort(), timeoutMs);
    const result = await work(deadline.signal).finally(() => clearTimeout(timer));
    if (deadline.signal.aborted) throw new Error(`It did not finish within ${timeoutMs / 1000} s.`);
    return result;
  };

  return {
    async loadFunction(path) {
      const host = hosts.get(path) ?? hostModule(path, options);
      hosts.set(path, host);
      const problem = await inTime(host.load);
      if (problem !== undefined) throw new Error(redact(problem));
      return async (input) => {
        const result = await inTime((signal) => host.call(input, signal));
        if ('error' in result) throw new Error(redact(result.error));
        return JSON.parse(result.json ?? '{}', (_, value) => (typeof value === 'string' ? redact(value) : value));
      };
    },
    async loadSchema(path) {
      const file = resolve(folder, path);
      return parseDocument(await readText(file, MAX_SCHEMA_MEGABYTES), file).value;
    },
    readSource: (path) => readText(resolve(folder, path), MAX_SCHEMA_MEGABYTES).catch(() => undefined),
    close() {
      for (const host of hosts.values()) host.close();
    },
  };
}
