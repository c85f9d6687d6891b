import { GateError } from '../../base/errors.ts';
import { didYouMean } from '../../base/text/suggest.ts';
import type { Message } from '../../trace/message.ts';
import type { ModelConfig } from '../model-config.ts';
import type { ProviderRequest } from '../provider.ts';
import { withStandIns } from './environment.ts';

const PLACEHOLDER = /\{\{\s*([^{}\s]+)\s*\}\}/g;
const LONE_PLACEHOLDER = new RegExp(`^${PLACEHOLDER.source}$`);

/** What an application of the user's own is given for one case. */
export interface ApplicationInput {
  /** The last user message. */
  prompt: string;
  messages: Message[];
  vars: Record<string, unknown>;
  case_id: string | null;
  /** Only in a conversation, since an application may refuse a field that it does not know. */
  conversation_id?: string;
}

export function applicationInput(request: ProviderRequest): ApplicationInput {
  const { vars = {}, caseId, conversationId, isConversation } = request;
  const messages = request.messages.map(({ turn: _turn, ...message }) => message);
  const prompt = messages.findLast(({ role }) => role === 'user')?.content ?? '';
  return {
    prompt,
    messages,
    vars,
    case_id: caseId ?? null,
    ...(isConversation && { conversation_id: conversationId }),
  };
}

/** Follows a path such as `data.items[0].text`. A leading `$.` is allowed, and `[*]` takes every item. */
export function atPath(root: unknown, path: string): unknown {
  const follow = (value: unknown, [step, ...rest]: string[]): unknown => {
    if (step === undefined) return value;
    if (step === '*' && Array.isArray(value)) return value.map((item) => follow(item, rest));
    const found = typeof value === 'object' && value !== null && Object.hasOwn(value, step);
    return found ? follow((value as Record<string, unknown>)[step], rest) : undefined;
  };
  return follow(root, path.replace(/^\$(?=$|[.[])/, '').match(/[^.[\]]+/g) ?? []);
}

/**
 * The address and body of one call to an `http` application. Values go into the parsed body, so no prompt can break
 * out of its string. Throws when the case lacks a variable, which lets a suite find that out before any call.
 */
export function fillRequest(config: ModelConfig, request: ProviderRequest): { url: string; body: unknown } {
  const input = applicationInput(request);
  // A variable of the case may have this name too, and then it is what the author means.
  const conversation_id = input.vars.conversation_id ?? request.conversationId ?? null;
  const scope = { ...input.vars, ...input, conversation_id };
  const lookUp = (name: string): unknown => {
    const value = atPath(scope, name);
    if (value !== undefined) return value;
    const remedy = didYouMean(name, Object.keys(scope)) || ' Add it to the case.';
    throw new GateError(`model "${config.id}" uses {{${name}}}, which case "${input.case_id}" lacks.${remedy}`);
  };
  const asText = (name: string): string => {
    const value = lookUp(name);
    return typeof value === 'string' ? value : JSON.stringify(value);
  };
  const fill = (part: unknown): unknown => {
    if (Array.isArray(part)) return part.map(fill);
    if (typeof part === 'object' && part !== null) {
      return Object.fromEntries(Object.entries(part).map(([key, inner]) => [key, fill(inner)]));
    }
    if (typeof part !== 'string') return part;
    const lone = LONE_PLACEHOLDER.exec(part)?.[1];
    return lone === undefined ? part.replace(PLACEHOLDER, (_, name) => asText(name)) : lookUp(lone);
  };
  // Half of a surrogate pair cannot be put in a URL.
  const inUrl = (name: string): string => encodeURIComponent(asText(name).replace(/\p{Cs}/gu, '\ufffd'));
  return {
    url: withStandIns(config.url ?? '').replace(PLACEHOLDER, (_, name) => inUrl(name)),
    body: config.method === 'GET' ? undefined : config.body ? fill(config.body) : input,
  };
}
