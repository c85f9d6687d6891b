import { GateError } from '../base/errors.ts';
import { mapTexts } from '../base/fields.ts';
import { getOrCreate } from '../base/maps.ts';
import type { Source } from '../base/source.ts';
import type { ModelConfig } from '../models/model-config.ts';
import type { ProviderRequest } from '../models/provider.ts';
import { applicationInput } from '../models/providers/application-input.ts';
import { withStandIns } from '../models/providers/environment.ts';
import { compileText, compileValue, type Template } from './template.ts';

/** Liquid reads these as its own values and operators, whatever variables there are. */
const RESERVED = /\{\{\s*(empty|blank|nil|null|true|false|and|or|not|contains|\d+)\s*\}\}/g;

/** `source` is the case, for the message if it lacks a variable. */
export type HttpRequestTemplate = (request: ProviderRequest, source?: Source) => { url: string; body: unknown };

/** The address and body of each call to an `http` application. Values go into the parsed body, so none can break out of its string. */
export function compileHttpRequest({ id, url = '', method, body }: ModelConfig): HttpRequestTemplate {
  const written = { file: `model "${id}"` };
  const [values, texts] = [new Map<string, Template<unknown>>(), new Map<string, Template<string>>()];
  const reserved = [...JSON.stringify([url, body]).matchAll(RESERVED)].map(([, name = '']) => name);
  return (request, source = written) => {
    const input = applicationInput(request);
    const hidden = reserved.find((name) => Object.hasOwn(input.vars, name));
    if (hidden)
      throw new GateError(
        `to Liquid, {{${hidden}}} in model "${id}" is no variable. Write {{ vars["${hidden}"] }}.`,
        source,
      );
    // A variable of the case may have this name too, and then it is what the author means.
    const conversation_id = input.vars.conversation_id ?? request.conversationId ?? null;
    const scope = { ...input.vars, ...input, conversation_id };
    const inBody = (text: string): unknown =>
      getOrCreate(values, text, () => compileValue(text, written)).fill(scope, source);
    const inUrl = (tag: string): string => {
      const text = getOrCreate(texts, tag, () => compileText(tag, written)).fill(scope, source);
      // Half of a surrogate pair cannot be put in a URL.
      return encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd'));
    };
    return {
      url: withStandIns(url).replace(/\{\{.*?\}\}/g, inUrl),
      body: method === 'GET' ? undefined : body ? mapTexts(body, inBody) : input,
    };
  };
}
