import { mapTexts } from '../base/fields.ts';
import { getOrCreate } from '../base/maps.ts';
import type { Source } from '../base/source.ts';
import type { ModelConfig } from '../models/model-config.ts';
import type { ProviderRequest } from '../models/provider.ts';
import { applicationInput } from '../models/providers/application-input.ts';
import { withStandIns } from '../models/providers/environment.ts';
import { compileText, compileValue, type Template } from './template.ts';

/** `source` is the case, for the message if it lacks a variable. */
export type HttpRequestTemplate = (request: ProviderRequest, source?: Source) => { url: string; body: unknown };

/** The address and body of each call to an `http` application. Values go into the parsed body, so none can break out of its string. */
export function compileHttpRequest({ id, url = '', method, body }: ModelConfig): HttpRequestTemplate {
  const written = { file: `model "${id}"` };
  const [values, texts] = [new Map<string, Template<unknown>>(), new Map<string, Template<string>>()];
  return (request, source = written) => {
    const input = applicationInput(request);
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
