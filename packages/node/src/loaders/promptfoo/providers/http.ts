import { STATUS_CODES } from 'node:http';
import {
  asText,
  decoded,
  type Fields,
  fieldsOf,
  getOrCreate,
  isGateError,
  isRecord,
  mapTexts,
  messageOf,
  VERSION,
} from '@llm-gate/core/base';
import { type Completion, failed, failureOfDepth, type ModelConfig } from '@llm-gate/core/models';
import type { Backend } from '../../../targets/backend.ts';
import { wholeBody } from '../../../targets/http/body.ts';
import { type Exchange, type HttpClient, httpClient } from '../../../targets/http/client.ts';
import type { Runtime } from '../runtime.ts';
import type { Script } from '../script.ts';
import { parsedJson, render } from '../templates.ts';
import { completionOf } from './code.ts';
import type { HttpRoute, QuestionRequest } from './provider.ts';

type Request = HttpRoute['request'];

/** Unlike promptfoo, it takes an error's status for an error, unless `validateStatus` allows it. */
export function httpBackend(runtime: Runtime, route: HttpRoute, model: ModelConfig): Backend<QuestionRequest> {
  const { transformRequest, transformResponse, validateStatus } = route;
  const clients = new Map<string, HttpClient>();
  const run = async (script: Script, ...args: unknown[]): Promise<unknown> => (await runtime.run(script, args)).value;

  // A reply is read as it arrives, so the user's code is asked about every status beforehand.
  let allowed: Promise<number[]> | undefined;
  const allowedBy = async (script: Script): Promise<number[]> => {
    const statuses = Object.keys(STATUS_CODES).map(Number);
    const verdicts = await Promise.all(statuses.map((status) => run(script, status)));
    return statuses.filter((_, index) => verdicts[index]);
  };

  const answer = async ({
    question: { prompt, context },
    signal,
    traceparent,
  }: QuestionRequest): Promise<Completion> => {
    const sent = transformRequest ? await run(transformRequest, prompt, context.vars, context) : prompt;
    const { url, ...verbatim } = await fillHttpRequest(runtime, route.request, { ...context.vars, prompt }, sent);
    if (traceparent) verbatim.headers = { ...verbatim.headers, traceparent };
    const client = getOrCreate(clients, url.origin, () => httpClient({ ...model, url: url.origin }, runtime.env));
    allowed ??= validateStatus && allowedBy(validateStatus);
    const statuses = await allowed;
    const reply = await client.send({
      url,
      verbatim,
      signal,
      isAnswer: statuses && ((status) => statuses.includes(status)),
      reader: (headers, status) =>
        wholeBody((text) => ({
          text,
          raw: { output: text, context: { status, statusText: STATUS_CODES[status], headers } },
        })),
    });
    const { text = '', raw, latency_ms, retries, failure } = reply;
    const http = raw?.context;
    if (failure) return reply;
    const json = parsedJson(text) ?? null;
    const tooDeep = failureOfDepth(json);
    if (tooDeep) return tooDeep;
    const output = transformResponse
      ? await run(transformResponse, json, text, { response: { ...http, data: text } })
      : json || text;
    const response: Fields =
      transformResponse && isRecord(output) && ('output' in output || 'error' in output) ? output : { output };
    if (output === undefined || output === null)
      return failed('invalid_reply', `transformResponse found nothing in the reply: ${text}`);
    return {
      ...completionOf({ raw: text, ...response, metadata: { http, ...fieldsOf(response.metadata) } }),
      latency_ms,
      retries,
    };
  };

  return {
    complete: (request) =>
      answer(request).catch((error) =>
        isGateError(error) ? Promise.reject(error) : failed('application_error', messageOf(error)),
      ),
    async close() {
      for (const client of clients.values()) await client.close();
    },
  };
}

/** `sent` is the prompt after `transformRequest`, which only the body sees. */
async function fillHttpRequest(
  runtime: Runtime,
  { body, ...head }: Request,
  vars: Fields,
  sent: unknown,
): Promise<NonNullable<Exchange['verbatim']> & { url: URL }> {
  const filled = (await render(runtime, { templates: head, vars })).value as Request;
  if (!URL.canParse(filled.url)) throw new Error('its "url" is not a full address, such as https://example.com/chat.');
  const url = new URL(filled.url);
  for (const [name, value] of Object.entries(filled.queryParams)) url.searchParams.append(name, String(value));
  const method = filled.method.toUpperCase();
  const hasBody = method !== 'GET' && (body ?? (isRecord(sent) ? sent : undefined)) !== undefined;
  const headers: Record<string, string> = {
    'user-agent': `llm-gate/${VERSION}`,
    ...(url.username && { authorization: `Basic ${btoa(decodeURIComponent(`${url.username}:${url.password}`))}` }),
    ...(hasBody && {
      'content-type': typeof body === 'string' ? 'application/x-www-form-urlencoded' : 'application/json',
    }),
    ...Object.fromEntries(Object.entries(filled.headers).map(([name, value]) => [name.toLowerCase(), String(value)])),
  };
  if (!hasBody) return { url, method, headers };
  const scope = { ...vars, prompt: sent };
  if (headers['content-type']?.includes('json'))
    return { url, method, headers, body: asText(await jsonBody(runtime, body, scope)) };
  return { url, method, headers, body: asText((await render(runtime, { templates: body, vars: scope })).value).trim() };
}

async function jsonBody(runtime: Runtime, written: unknown, vars: Fields): Promise<unknown> {
  const body = typeof written === 'string' ? (parsedJson(written) ?? written) : written;
  if (isRecord(vars.prompt)) return { ...fieldsOf(body), ...vars.prompt };
  const { value } = await render(runtime, { templates: body, vars });
  // A text that is itself a JSON object or list is sent as one.
  if (typeof value !== 'string')
    return mapTexts(value, (text) => (typeof decoded(text.trim()) === 'string' ? text : decoded(text.trim())));
  if (parsedJson(value) !== undefined) return value;
  // A quote or a line break in a variable has broken it.
  const escaped = fieldsOf(mapTexts(vars, (text) => JSON.stringify(text).slice(1, -1)));
  return parsedJson(String((await render(runtime, { templates: body, vars: escaped })).value)) ?? value;
}
