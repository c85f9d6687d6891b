import { type Fields, messageOf } from '@llm-gate/core/base';
import type { Runtime } from '../runtime.ts';
import type { Script } from '../script.ts';

export async function transformed(
  runtime: Runtime,
  script: Script,
  output: unknown,
  context: Fields,
): Promise<unknown> {
  const { value } = await runtime.run(script, [output, context]).catch((error) => {
    throw new Error(`the transform failed: ${messageOf(error)}`);
  });
  if (value === undefined || value === null)
    throw new Error('the transform returned nothing. Code of several lines needs "return".');
  return value;
}
