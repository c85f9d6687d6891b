// Finds the tests of a config: inline, in files, and from generators.

import { dirname, extname, join } from 'node:path';
import type { Document, Fields, Source } from '@llm-gate/core/base';
import { fieldsOf, GateError, messageOf, refuseDeepRecord } from '@llm-gate/core/base';
import { readRows } from '../../input-files.ts';
import { nameOfScript, type Script, scriptAt, withoutScheme } from '../script.ts';
import { readTable } from './csv.ts';
import { partsOf, placed, type Reader } from './reader.ts';

export interface FoundTests {
  tests: Document[];
  /** A generator was not run, so there are more. */
  isPartial: boolean;
}

export async function findTests(reader: Reader, written: Document): Promise<FoundTests> {
  const { problems } = reader;
  const found: FoundTests = { tests: [], isPartial: false };

  const generate = async (script: Script, config: unknown, source: Source): Promise<Document[]> => {
    if (!reader.runsCode) {
      found.isPartial = true;
      problems.warn(
        `The tests from ${script.file} are not checked or counted, as that would run its code.`,
        source,
        'info',
      );
      return [];
    }
    const args = config === undefined ? [] : [await reader.withFiles(config)];
    const { value } = await reader.runtime.run(script, args, { isConfig: true }).catch((error) => {
      throw new GateError(`${nameOfScript(script)} failed: ${messageOf(error)}`);
    });
    if (!Array.isArray(value)) throw new GateError(`${nameOfScript(script)} must return a list of tests.`);
    for (const test of value) refuseDeepRecord(test, source);
    return value.map((test) => placed(test, source));
  };

  const read = async (file: string, config: unknown, source: Source): Promise<Document[]> => {
    const script = scriptAt(file, 'generate_tests');
    const tests = await (script ? generate(script, config, source) : testsInFile(reader, file));
    if (tests.length === 0 && !problems.areFatal && (reader.runsCode || !script))
      throw new GateError(`${file} holds no tests. Add some, or remove it.`);
    return Promise.all(tests.map((test) => withVarFiles(reader, test, script ? '.' : dirname(file))));
  };

  for (const entry of partsOf(written)) {
    const source = entry.sourceOf([]);
    const { path = entry.value, config } = fieldsOf(entry.value);
    await problems.attempt(source, async () => {
      if (typeof path !== 'string') return void found.tests.push(await withVarFiles(reader, entry, '.'));
      if (/^(?!file:)\w+:\/\//.test(path))
        throw new GateError('tests from a service are not supported. Save them as a file.');
      for (const file of await reader.matches(path)) found.tests = found.tests.concat(await read(file, config, source));
    });
  }
  return found;
}

async function testsInFile(reader: Reader, file: string): Promise<Document[]> {
  const type = extname(file);
  if (type === '.csv') return readTable(reader, file);
  if (/^\.(json|ya?ml)$/.test(type)) return partsOf(await reader.document(file));
  if (type !== '.jsonl')
    throw new GateError(`tests in ${file} are not supported. Use YAML, JSON, JSONL, CSV, JavaScript or Python.`);
  const tests: Document[] = [];
  for await (const { record, source } of readRows(reader.pathOf(file), 'promptfoo', reader.inputs)) {
    tests.push(placed(record, { file: source.file, line: source.line }));
  }
  return tests;
}

/** `vars` may name YAML files, whose paths start at the test's own file. */
export async function withVarFiles(reader: Reader, test: Document, folder: string): Promise<Document> {
  const { vars } = fieldsOf(test.value);
  if (typeof vars !== 'string' && !Array.isArray(vars)) return test;
  const merged: Fields = {};
  for (const path of [vars].flat()) {
    if (typeof path !== 'string')
      throw new GateError('"vars" must be a map of names and values.', test.sourceOf(['vars']));
    const own = join(folder, withoutScheme(path));
    for (const file of await reader.matches(reader.exists(path) && !reader.exists(own) ? path : own)) {
      Object.assign(merged, (await reader.document(file)).value);
    }
  }
  return { ...test, value: { ...fieldsOf(test.value), vars: merged } };
}
