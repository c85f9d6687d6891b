import { mapTexts } from '../base/fields.ts';
import { getOrCreate } from '../base/maps.ts';
import type { Source } from '../base/source.ts';
import type { ModelConfig } from '../models/model-config.ts';
import type { ProviderRequest } from '../models/provider.ts';
import { applicationInput } from '../models/providers/application-input.ts';
import { withStandIns } from '../models/providers/environment.ts';
import { compileText, compileValue, type Template } from './template.ts';

const LIQUID_WORD = /^(empty|blank|nil|null|true|false|and|or|not|contains)$/;
const isPlain = (name: string): boolean => /^[a-z_][\w-]*$/i.test(name) && !LIQUID_WORD.test(name);

const TAG = /\{\{\s*(.*?)\s*\}\}/g;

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
    const scope: Record<string, unknown> = { ...input.vars, ...input, conversation_id };
    const fill = <T>(
      known: Map<string, Template<T>>,
      compile: (text: string, at: Source) => Template<T>,
      text: string,
    ): T => {
      // A column may have a name that Liquid cannot spell, such as `a/b`, or one of its own words, such as `empty`.
      const named: unknown[] = [];
      const spelt = text.replace(TAG, (tag, name) =>
        Object.hasOwn(scope, name) && !isPlain(name) ? `{{ _[${named.push(scope[name]) - 1}] }}` : tag,
      );
      return getOrCreate(known, spelt, () => compile(spelt, written)).fill(
        named.length > 0 ? { ...scope, _: named } : scope,
        source,
      );
    };
    const inBody = (text: string): unknown => fill(values, compileValue, text);
    const inUrl = (tag: string): string => {
      const text = fill(texts, compileText, tag);
      // Half of a surrogate pair cannot be put in a URL.
      return encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd'));
    };
    return {
      url: withStandIns(url).replace(TAG, inUrl),
      body: method === 'GET' ? undefined : body ? mapTexts(body, inBody) : input,
    };
  };
}
