import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { AJV_OPTIONS, type JsonSchema } from '@llm-gate/core/base';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import type { Plugin } from 'rolldown';

/** From this many keys that take the same value, one pattern checks them all. */
const MANY_KEYS = 20;

/** Replaces each `<name>.validator.ts` with ajv's output, since compiling a schema would double the start-up time. */
export const precompiledValidators: Plugin = {
  name: 'precompiled-validators',
  load(path) {
    if (!path.endsWith('.validator.ts')) return undefined;
    const text = readFileSync(`schemas/${basename(path, '.validator.ts')}.schema.json`, 'utf8');
    const schema: JsonSchema = JSON.parse(text, (key, value) =>
      key === 'description' && typeof value === 'string' ? undefined : value,
    );
    const folded = structuredClone(schema);
    for (const definition of Object.values(folded.definitions ?? {})) foldLikeKeys(definition);
    const ajv = new Ajv({ ...AJV_OPTIONS, code: { source: true, esm: true } });
    const code = withLeanErrors(standalone.default(ajv, ajv.compile(folded)));
    return {
      code: `${code}validate.schema = JSON.parse(${JSON.stringify(JSON.stringify(schema))});`,
      moduleType: 'js',
    };
  },
};

/** Ajv writes code for each key, and a policy has hundreds. They stay listed, for the suggestions in errors. */
function foldLikeKeys(definition: JsonSchema): void {
  const { properties = {}, patternProperties = {} } = definition;
  for (const [pattern, { $ref }] of Object.entries(patternProperties)) {
    const keys = Object.keys(properties).filter((key) => properties[key]?.$ref === $ref);
    if (keys.length < MANY_KEYS) continue;
    for (const key of keys) properties[key] = {};
    delete patternProperties[pattern];
    patternProperties[`${pattern}|^(${keys.join('|')})$`] = { $ref };
  }
}

const ERROR =
  /,schemaPath:"[^"]*",keyword:"(\w+)",params:(\{.*?\}),message:(.*?),schema:.*?,parentSchema:(.*?),(data[:}])/g;
const PUSH =
  /const (err\d+) = (\{instancePath.*?\});if\(vErrors === null\)\{vErrors = \[\1\];\}else \{vErrors\.push\(\1\);\}/g;
const WORDED_BY_US = ['additionalProperties', 'required', 'minItems', 'enum', 'const', 'type'];

/** Most of ajv's code builds errors. This keeps of each what `explainErrors` reads. */
function withLeanErrors(code: string): string {
  const lean = (_: string, keyword: string, params: string, message: string, parent: string, data: string): string =>
    [
      `,keyword:"${keyword}",params:${params},`,
      WORDED_BY_US.includes(keyword) ? '' : `message:${message},`,
      keyword === 'additionalProperties' ? `parentSchema:${parent},` : '',
      data,
    ].join('');
  return code.replace(ERROR, lean).replace(PUSH, '(vErrors ??= []).push($2);');
}
