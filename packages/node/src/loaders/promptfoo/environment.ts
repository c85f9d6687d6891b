// The variables of a config's run. Each source overrides those before it: `.env`, the process, `envPath`, and `env`.

import { statSync } from 'node:fs';
import { type Document, fieldsOf } from '@llm-gate/core/base';
import { secretsInFile } from '@llm-gate/core/models';
import { readEnvFile } from '../../system/files/env-file.ts';
import { partOf, partsOf, type Reader } from './reading/reader.ts';
import type { Runtime } from './runtime.ts';
import { withEnv } from './templates.ts';

/** As in promptfoo, it is the one in the working directory. A folder of that name is a Python environment. */
export async function addDotEnv(runtime: Runtime, file = '.env'): Promise<void> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return;
  const variables = await readEnvFile(file);
  runtime.conceal(secretsInFile(variables));
  await runtime.setVariables(
    Object.fromEntries(Object.entries(variables).filter(([name]) => runtime.env[name] === undefined)),
  );
}

/** `envFile` is the run's own file, which takes the place of those that the config names. */
export async function addEnvironment(reader: Reader, config: Document, envFile?: string): Promise<void> {
  const { runtime, problems } = reader;
  const named = envFile === undefined ? partsOf(partOf(config, 'commandLineOptions', 'envPath')) : [];
  for (const { value, sourceOf } of named) {
    await problems.attempt(sourceOf([]), async () => {
      for (const path of String(value).split(',')) {
        const variables = await readEnvFile(reader.require(path.trim()));
        runtime.conceal(secretsInFile(variables));
        await runtime.setVariables(variables);
      }
    });
  }
  const { value } = await withEnv(runtime, fieldsOf(partOf(config, 'env').value));
  const set = Object.entries(value).filter(([, text]) => text !== null && !String(text).includes('{{'));
  runtime.hide(value);
  await runtime.setVariables(Object.fromEntries(set.map(([name, text]) => [name, String(text)])));
}
