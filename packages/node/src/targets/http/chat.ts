import type { IncomingHttpHeaders } from 'node:http';
import { amountOf, fieldsOf, parseExactJson } from '@llm-gate/core/base';
import {
  type Api,
  chatApiOf,
  conclude,
  type Environment,
  emptyDraft,
  errorOf,
  failed,
  failureOfDepth,
  type ModelConfig,
  type ProviderRequest,
  readApiError,
  vendorsToolsIn,
} from '@llm-gate/core/models';
import type { Backend } from '../backend.ts';
import { type BodyReader, type Outcome, wholeBody } from './body.ts';
import { httpClient, wireRequest } from './client.ts';
import { findCredential } from './sign-in/find-credential.ts';
import { SERVER_SENT_EVENTS, type StreamFormat } from './streams.ts';

export async function chatBackend(config: ModelConfig, env: Environment): Promise<Backend> {
  const api = chatApiOf(config);
  const isBinary = api.name === 'bedrock' && config.stream;
  const stream = isBinary ? (await import('./aws-event-stream.ts')).AWS_EVENT_STREAM : SERVER_SENT_EVENTS;
  const client = httpClient(config, env, api.headers, await findCredential(config, env));
  const url = api.chatUrl(config);
  return {
    wireOf: (request, settings = config) => request.wire ?? wireRequest(url, api.chatBody(settings, request)),
    complete: (request) =>
      client.send({
        url: request.wire ? new URL(request.wire.address + url.search) : url,
        body: request.wire?.body ?? api.chatBody(config, request),
        signal: request.signal,
        reader: (headers) => replyReader(api, stream, request, headers),
      }),
    close: client.close,
  };
}

/** Goes by the content type, since a server may answer a request for a stream with a whole reply. */
function replyReader(
  api: Api,
  stream: StreamFormat,
  request: ProviderRequest,
  headers: IncomingHttpHeaders,
): BodyReader {
  const streamed = String(headers['content-type']).includes(stream.contentType);
  const draft = emptyDraft();
  let unreadable: string | undefined;
  let tooDeep: Outcome | undefined;
  let ttft_ms: number | undefined;

  const add = (json: string): void => {
    try {
      const parsed = parseExactJson(json);
      tooDeep ??= failureOfDepth(parsed);
      for (const payload of Array.isArray(parsed) ? parsed : [parsed]) api.read(draft, fieldsOf(payload));
    } catch {
      unreadable ??= json;
    }
  };
  const outcome = (): Outcome => {
    if (tooDeep) return tooDeep;
    if (unreadable !== undefined) return failed('invalid_reply', `the reply is cut off, or is not JSON: ${unreadable}`);
    const paused = (api.resumes && request.canResume && draft.pause !== undefined) || undefined;
    const completion = conclude(draft, streamed, paused ?? (api.mayEndSilently && continuesTurn(request)));
    // LiteLLM states 0 for a model whose price it does not know.
    const cost_usd = completion.cost_usd ?? (amountOf(Number(headers['x-litellm-response-cost'])) || undefined);
    const error = paused ? draft.error : errorOf(draft);
    const content = api.turnOf(draft);
    const turn = content.length > 0 ? { api: api.name, content } : undefined;
    return Object.assign(completion, {
      turn,
      // A search's results are long and encrypted, and a judge would be sent them.
      steps: vendorsToolsIn(draft)?.map(({ result: _result, ...call }) => call),
      paused,
      cost_usd,
      ttft_ms,
      error: error ? readApiError(200, error) : undefined,
    });
  };

  if (!streamed) {
    return wholeBody((json) => {
      add(json);
      return outcome();
    });
  }
  const parser = stream.parser((data) => {
    if (data === '[DONE]') draft.finish ??= 'complete';
    else if (data !== '') add(data);
  });
  return {
    push(bytes, elapsedMs) {
      parser.feed(bytes);
      if (draft.started) ttft_ms ??= elapsedMs;
    },
    end() {
      parser.end();
      return outcome();
    },
  };
}

/** Whether the request goes on with a turn in which the model has already acted. */
function continuesTurn({ messages }: ProviderRequest): boolean {
  const last = messages.at(-1);
  return last?.role === 'tool' || last?.turn !== undefined;
}
