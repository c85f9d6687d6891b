import type { Fields } from '@llm-gate/core/base';
import type { Environment } from '@llm-gate/core/models';
import { secretsIn } from '@llm-gate/core/models';

/** Native models and servers take a header's secret only from the environment. */
export function headersFromEnvironment(written: Fields): { headers?: Record<string, string>; env: Environment } {
  const entries = Object.entries(written);
  const headers = entries.map(([name, value], index) => [
    name,
    secretsIn(value, name).length > 0 ? `{{ env.PROMPTFOO_HEADER_${index} }}` : String(value),
  ]);
  return {
    headers: entries.length > 0 ? Object.fromEntries(headers) : undefined,
    env: Object.fromEntries(entries.map(([, value], index) => [`PROMPTFOO_HEADER_${index}`, String(value)])),
  };
}
