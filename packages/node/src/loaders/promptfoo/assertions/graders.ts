import { type ComposedTarget, configuredTarget, type Grader } from '../../../targets/spec.ts';
import { checkProvider, modelOf, openProvider } from '../providers/open.ts';
import type { ProviderEntry, Route, VendorName } from '../providers/provider.ts';
import { VENDORS } from '../providers/vendors.ts';
import type { Runtime } from '../runtime.ts';
import type { Role } from './assertion.ts';

// The models that grade assertions.

/** promptfoo's own choices, by the first key that is set. */
const USUAL: Record<Role, [vendor: VendorName, model: string][]> = {
  judge: [
    ['openai', 'gpt-6-sol'],
    ['anthropic', 'claude-sonnet-5'],
    ['google', 'gemini-3.8-flash'],
  ],
  embedder: [
    ['openai', 'text-embedding-3-large'],
    ['google', 'gemini-embedding-001'],
  ],
};

/** Without a `named` one it is the run's own, or else the usual one. */
export function graderOf(runtime: Runtime, role: Role, named: ProviderEntry | undefined): Grader {
  const entry = named ?? usualGrader(runtime, role);
  if (named) checkProvider(runtime, named, role === 'judge' ? 'chat' : 'embeddings');
  const { config, env } = modelOf(runtime, entry);
  const identity = [
    entry.route.kind === 'vendor' ? config.api_model : entry.name,
    config.temperature,
    config.extra_body,
  ];
  const common = { identity, isFallback: !named };
  const target = { ...configuredTarget(config), env };
  if (role === 'embedder') return { ...common, role, target };
  const open: ComposedTarget['open'] = async (connector) => {
    const { ask } = await openProvider(runtime, entry, {}, connector);
    return {
      call({ messages, vars = {}, fresh, replySchema }) {
        const prompt = messages.length === 1 ? (messages[0]?.content ?? '') : JSON.stringify(messages);
        return ask({ prompt, context: { vars } }, { fresh, replySchema });
      },
    };
  };
  return { ...common, role, target: { ...target, kind: 'composed', identity: JSON.stringify(identity), open } };
}

function usualGrader({ env }: Runtime, role: Role): ProviderEntry {
  const [vendor = 'openai', model = ''] =
    USUAL[role].find(([name]) => VENDORS[name].keys.some((key) => env[key])) ?? USUAL[role][0] ?? [];
  const id = `${vendor}:${model}`;
  const route: Route = { kind: 'vendor', vendor, model, mode: role === 'embedder' ? 'embedding' : 'chat' };
  return { id, name: id, route, config: {}, env: {}, unset: [], source: { file: id } };
}
