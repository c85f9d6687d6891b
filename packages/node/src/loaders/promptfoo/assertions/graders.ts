import type { Provider } from '@llm-gate/core/models';
import { missingKey } from '@llm-gate/core/models';
import type { Judges } from '@llm-gate/core/scoring';
import type { CheckContext } from '../../../scoring/open-scorer.ts';
import { modelOfTarget, openCaller } from '../providers/caller.ts';
import type { ProviderEntry, Route, VendorName } from '../providers/provider.ts';
import { VENDORS } from '../providers/vendors.ts';
import type { Runtime } from '../runtime.ts';
import type { AssertionType } from './assertion.ts';

// Connects the models that grade assertions.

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

type Role = NonNullable<AssertionType['calls']>;

export interface Grader {
  judges: Judges;
  /** Why it cannot be called. */
  skipped?: string;
  identity: unknown;
  close?(): Promise<void>;
}

/** Without a `named` one it is the run's own, or else the usual one. */
export async function openGrader(
  runtime: Runtime,
  role: Role,
  named: ProviderEntry | undefined,
  { judges, access, isFresh }: CheckContext,
): Promise<Grader> {
  if (!named && judges.models[role])
    return { judges, skipped: judges.whyUnavailable(role), identity: judges.models.identities?.[role] };
  const target = named ?? usualGrader(runtime, role);
  const { model, env } = modelOfTarget(runtime, target);
  const identity = [
    target.route.kind === 'vendor' ? model.api_model : target.name,
    model.temperature,
    model.extra_body,
  ];
  if (!access) return { judges, identity };
  const variable = missingKey(model, env);
  if (variable) return { judges, identity, skipped: `the ${role}'s key ${variable} is not set` };
  if (role === 'embedder') {
    const { embed, close } = await (await import('../../../targets/embedder.ts')).connectEmbedder(model, {
      ...access,
      env,
      secrets: runtime.secrets,
    });
    return { judges: judges.withModels({ embedder: embed }), identity, close };
  }
  const { call, close } = await openCaller(runtime, target, {}, access);
  const judge: Provider = async ({ messages, vars = {} }) => {
    const prompt = messages.length === 1 ? (messages[0]?.content ?? '') : JSON.stringify(messages);
    return call({ prompt, context: { vars } }, { fresh: isFresh() });
  };
  return { judges: judges.withModels({ judge }), identity, close };
}

function usualGrader({ env }: Runtime, role: Role): ProviderEntry {
  const [vendor = 'openai', model = ''] =
    USUAL[role].find(([name]) => VENDORS[name].keys.some((key) => env[key])) ?? USUAL[role][0] ?? [];
  const id = `${vendor}:${model}`;
  const route: Route = { kind: 'vendor', vendor, model, mode: role === 'embedder' ? 'embedding' : 'chat' };
  return { id, name: id, route, config: {}, env: {}, unset: [], source: { file: id } };
}
