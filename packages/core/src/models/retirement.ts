import { VENDOR_DATA } from './vendor-data.ts';

/** A vendor's announcement that it shuts a model down. */
export interface Retirement {
  vendor: string;
  date: string;
  /** The day of the SDK that announces it. */
  asOf: string;
}

const RETIREMENTS = new Map(
  VENDOR_DATA.retirements.flatMap(({ vendor, published: asOf, models }) =>
    models.flatMap(({ date, names }) => names.map((name): [string, Retirement] => [name, { vendor, date, asOf }])),
  ),
);

/** `model` may be named as a gateway, a cloud or a fine-tuning job names it. */
export function retirementOf(model: string): Retirement | undefined {
  // The name goes into a command that users paste, and it may come from telemetry.
  if (!/^\w[\w.:@/-]{0,199}$/.test(model)) return undefined;
  const name = model
    .toLowerCase()
    .replace(/^.*\/|^(openai|azure|anthropic):(\w+:)?/, '')
    .replace(/^ft:|^([a-z-]+\.)?(anthropic|openai)\./, '')
    .replace(/(-v\d+)?:.*/, '')
    .replace('@', '-')
    .replace(/^gpt-35/, 'gpt-3.5')
    .replace(/^(claude-.*\d)\.(?=\d)/, '$1-');
  return RETIREMENTS.get(name);
}
