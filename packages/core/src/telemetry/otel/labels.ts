import { isRecord } from '../../base/fields.ts';
import { decoded, readLabel } from '../../base/values/values.ts';
import { OWN } from '../../measure/fields/own-attributes.ts';
import type { Labels } from '../../measure/observation.ts';
import { SESSION_KEYS } from '../session.ts';
import { type Attributes, textAt } from './attributes.ts';
import { KEYS } from './conventions.ts';

/** Where each convention puts an application's own metadata. */
const PREFIXES = [OWN.label_prefix, '', 'ai.telemetry.metadata.', 'traceloop.association.properties.', 'metadata.'];

/** The same as one JSON object. */
const BAGS = ['metadata', 'traceloop.association.properties'];

const ALIASES = new Map([
  ['tenant', ['tenant.id', 'tenant_id', 'tenantId', 'user.id', 'user_id', 'userId', 'enduser.id']],
  ['session_id', ['gen_ai.conversation.id', 'session.id', 'langfuse.session.id', ...SESSION_KEYS]],
  ['service', ['service.name']],
  ['version', ['service.version']],
  ['environment', ['deployment.environment.name', 'deployment.environment']],
]);

export type LabelReader = (attributes: Attributes, resource: Attributes) => Labels;

/** Reads the route, model and provider, and those of `fields` that a span or its resource has. */
export function labelReader(fields: readonly string[]): LabelReader {
  const cohorts = fields
    .filter((field) => !['route', 'model', 'provider'].includes(field))
    .map((field) => ({ field, read: fieldReader(field) }));
  return (attributes, resource) => {
    const labels: Labels = {};
    const route = textAt(attributes, KEYS.route);
    const model = textAt(attributes, KEYS.model);
    const provider = providerOf(attributes);
    if (route !== undefined) labels.route = route;
    if (model !== undefined) labels.model = model;
    if (provider !== undefined) labels.provider = provider;
    for (const { field, read } of cohorts) {
      const label = read(attributes, resource);
      if (label !== undefined) labels[field] = label;
    }
    return labels;
  };
}

/** Reads one of an application's own fields, wherever its convention puts it. */
export function fieldReader(field: string): (attributes: Attributes, resource: Attributes) => string | undefined {
  const names = [...new Set([field, ...(ALIASES.get(field) ?? [])])];
  const keys = names.flatMap((name) => PREFIXES.map((prefix) => prefix + name));
  return (attributes, resource) => textAt(attributes, keys) ?? fromBags(attributes, names) ?? textAt(resource, keys);
}

/** Vercel appends the API, as in `openai.responses`, where GenAI's own dots are part of a name: `aws.bedrock`. */
function providerOf(attributes: Attributes): string | undefined {
  const provider = textAt(attributes, KEYS.provider);
  if (provider === 'unknown') return undefined;
  const isVercels = provider !== undefined && provider === attributes.get('ai.model.provider');
  return (isVercels ? provider.replace(/\.[^.]*$/, '') : provider)?.toLowerCase();
}

function fromBags(attributes: Attributes, names: string[]): string | undefined {
  if (!attributes.hasAny(BAGS)) return undefined;
  return BAGS.map((key) => decoded(attributes.get(key)))
    .filter(isRecord)
    .flatMap((bag) => names.map((name) => readLabel(bag[name])))
    .find((value) => value !== undefined);
}
