// Writes schemas/*.schema.json from the types, so that a file's shape is stated once.
// Each `<name>.validator.ts` is picked up: its `compileSchema<Type>` call names the type.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { LIMIT_KEYS, METRIC_NAMES, SCORE_METRIC_PATTERN } from '@llm-gate/core/measure';
import { createGenerator, type Schema } from 'ts-json-schema-generator';

const SOURCE = 'packages/core/src';

/** The types leave these keys open, and the metric table closes them. */
function nameMetricKeys({ definitions = {} }: Schema): void {
  const close = (name: string, keys: readonly string[], pattern: string, type: string): void => {
    const definition = definitions[name];
    if (typeof definition !== 'object') return;
    const value = { $ref: `#/definitions/${type}` };
    definition.properties = { ...Object.fromEntries(keys.map((key) => [key, value])), ...definition.properties };
    definition.patternProperties = { [pattern]: value };
    definition.additionalProperties = false;
  };
  close('LimitsFile', LIMIT_KEYS, `^(max|min)_${SCORE_METRIC_PATTERN}$`, 'LimitFile');
  close('ConditionFile', LIMIT_KEYS, `^(max|min)_${SCORE_METRIC_PATTERN}$`, 'Amount');
  close('RegressionFile', METRIC_NAMES, `^${SCORE_METRIC_PATTERN}$`, 'ToleranceFile');
}

const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' });
for (const path of files.filter((file) => file.endsWith('.validator.ts')).map((file) => join(SOURCE, file))) {
  const name = basename(path, '.validator.ts');
  const [, type, from] = /import type \{ (\w+) \} from '(.+)'/.exec(readFileSync(path, 'utf8')) ?? [];
  if (!type || !from) throw new Error(`${path} must import the one type that it validates.`);
  const schema = createGenerator({
    path: join(path, '..', from),
    type,
    skipTypeCheck: true,
    sortProps: false,
    // Later releases may add fields to a report, while an unknown key in a hand-written file is a typo.
    additionalProperties: name === 'report' || name === 'recording',
  }).createSchema(type);
  nameMetricKeys(schema);
  writeFileSync(`schemas/${name}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);
}
