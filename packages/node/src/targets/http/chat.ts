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
  readApiError,
} from '@llm-gate/core/models';
import { createParser } from 'eventsource-parser';
import type { Backend } from '../backend.ts';
import { type BodyReader, type Outcome, wholeBody } from './body.ts';
import { httpClient } from './client.ts';

export function chatBackend(config: ModelConfig, env: Environment): Backend {
  const api = chatApiOf(config);
  const client = httpClient(config, env, api.headers);
  const url = api.chatUrl(config);
  const reader = (headers: IncomingHttpHeaders): BodyReader => replyReader(api, headers);
  return {
    complete: (request) => client.send({ url, body: api.chatBody(config, request), signal: request.signal, reader }),
    close: client.close,
  };
}

/** Goes by the content type, since a server may answer a request for a stream with a whole reply. */
function replyReader(api: Api, headers: IncomingHttpHeaders): BodyReader {
  const streamed = String(headers['content-type']).includes('text/event-stream');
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
    const completion = conclude(draft, streamed);
    // LiteLLM states 0 for a model whose price it does not know.
    const cost_usd = completion.cost_usd ?? (amountOf(Number(headers['x-litellm-response-cost'])) || undefined);
    const error = errorOf(draft);
    const content = api.turnOf(draft);
    const turn = content.length > 0 ? { api: api.name, content } : undefined;
    return Object.assign(completion, { turn, cost_usd, ttft_ms, error: error ? readApiError(200, error) : undefined });
  };

  if (!streamed) {
    return wholeBody((json) => {
      add(json);
      return outcome();
    });
  }
  const parser = createParser({
    onEvent: ({ data }) => {
      if (data === '[DONE]') draft.finish ??= 'complete';
      else if (data !== '') add(data);
    },
  });
  const decoder = new TextDecoder();
  return {
    push(bytes, elapsedMs) {
      parser.feed(decoder.decode(bytes, { stream: true }));
      if (draft.started) ttft_ms ??= elapsedMs;
    },
    end() {
      // Some servers leave out the blank line after the last event.
      parser.feed('\n\n');
      return outcome();
    },
  };
}
