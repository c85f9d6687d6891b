// Slow to load: import it only for a suite whose tools are run.
import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { GateError, messageOf } from '../../base/errors.ts';
import { mapTexts } from '../../base/fields.ts';
import type { Source } from '../../base/source.ts';
import { isLongInteger } from '../../base/values/exact-json.ts';
import type { ModelConfig } from '../../models/model-config.ts';

export function argumentChecksOf({ id, tools = [] }: ModelConfig, source: Source | undefined): ArgumentChecks {
  // Vendors accept keywords and formats of their own, so unknown ones are let be.
  const options = { strict: false, logger: false, validateFormats: false } as const;
  const [draft7, draft2020] = [new Ajv(options), new Ajv2020(options)];
  return new Map(
    tools.map(({ name, parameters: { $schema, ...rules } = {} }) => {
      const ajv = String($schema).includes('draft-07') ? draft7 : draft2020;
      try {
        const validate = ajv.compile(rules);
        return [
          name,
          (input: unknown) =>
            validate(input) || validate(withNumbers(input))
              ? undefined
              : ajv.errorsText(validate.errors, { dataVar: 'arguments' }),
        ];
      } catch (error) {
        throw new GateError(
          `model "${id}": the parameters of ${name} are not a JSON Schema: ${messageOf(error)}. Correct them.`,
          source,
        );
      }
    }),
  );
}

/** A long integer is kept as text, though the model wrote a number. */
function withNumbers(input: unknown): unknown {
  return mapTexts(input, (text) => (isLongInteger(text) ? Number(text) : text));
}

/** Says what is wrong with a call's arguments. */
export type ArgumentChecks = Map<string, (input: unknown) => string | undefined>;
