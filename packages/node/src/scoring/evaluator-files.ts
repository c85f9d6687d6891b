import { resolve } from 'node:path';
import { getOrCreate, parseDocument } from '@llm-gate/core/base';
import { redactor } from '@llm-gate/core/models';
import type { EvaluatorFiles, EvaluatorFunction, EvaluatorResult } from '@llm-gate/core/scoring';
import type { ChildOptions } from '../code/child.ts';
import { codeAt } from '../code/code.ts';
import { type CodeFunction, type CodeHost, returnedBy } from '../code/host.ts';
import { readText } from '../system/files/read-text.ts';

const MAX_SCHEMA_MEGABYTES = 2;

export interface EvaluatorFilesOptions extends ChildOptions {
  host: CodeHost;
  /** Secrets that the environment does not show by their names. */
  secrets?: string[];
  /** For each call of a function. */
  timeoutMs?: number;
  /** Evaluators that a program gave as functions, by the names that stand in for their paths. */
  functions?: Map<string, EvaluatorFunction>;
}

/** A user's function runs in another process, without the CI runner's tokens. */
export function openEvaluatorFiles(options: EvaluatorFilesOptions): EvaluatorFiles {
  const { host, env, folder = '.', timeoutMs, secrets = [] } = options;
  const redact = redactor(env, ...secrets);
  const hosted = new Map<string, CodeFunction>();

  return {
    async loadFunction(path, language) {
      const given = options.functions?.get(path);
      if (given) return given;
      const evaluate = getOrCreate(hosted, path, () =>
        host.function(codeAt(path, 'evaluate', language), { env, folder, group: 'evaluators' }),
      );
      const fault = await evaluate.load();
      if (fault) throw new Error(redact(fault.error));
      return async (input) => {
        const result = await evaluate.call([input], { timeoutMs });
        if ('fault' in result) throw new Error(redact(result.error));
        return (returnedBy(result, redact) ?? {}) as EvaluatorResult;
      };
    },
    async loadSchema(path) {
      const file = resolve(folder, path);
      return parseDocument(await readText(file, MAX_SCHEMA_MEGABYTES), file).value;
    },
    readSource: (path) => readText(resolve(folder, codeAt(path).file), MAX_SCHEMA_MEGABYTES).catch(() => undefined),
  };
}
