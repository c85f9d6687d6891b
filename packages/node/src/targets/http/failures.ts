import type { IncomingHttpHeaders } from 'node:http';
import { fieldsOf, GateError, messageOf } from '@llm-gate/core/base';
import { type ApiError, type ModelConfig, readApiError } from '@llm-gate/core/models';
import { type BodyReader, type Outcome, wholeBody } from './body.ts';
import { askedPause } from './retry.ts';

/** Reads the body of a 4xx or 5xx reply. */
export function errorReader(config: ModelConfig, status: number, headers: IncomingHttpHeaders): BodyReader {
  return wholeBody((text) => {
    const error = readApiError(status, errorIn(text));
    // An application may well forbid one case and answer the next.
    const fatal = config.provider === 'http' && status === 403 ? undefined : error.fatal;
    return { error: { ...error, fatal, retryAfterMs: askedPause(headers, Date.now()) ?? error.retryAfterMs } };
  });
}

export function lostConnection(cause: unknown, host: string): Outcome {
  // A host with several addresses fails with a code and an empty message.
  const reason = messageOf(cause) || fieldsOf(cause).code;
  return { error: { type: 'connection_error', message: `no reply from ${host}: ${reason}`, retryable: true } };
}

/** The server's own words are left out, as they may hold a part of the key or of the prompt. */
export function fatalError({ fatal, status }: ApiError, server: string, keyVariable: string | undefined): GateError {
  const [problem, remedy] =
    fatal === 'quota'
      ? ['says that the quota is exhausted', "Check the account's credit and limits."]
      : keyVariable === undefined
        ? ['wants a key, and none was sent', 'Name its variable in api_key_env.']
        : [`rejected the key in ${keyVariable}`, 'Check that it is valid, and may use this model.'];
  return new GateError(`${server} ${problem} (HTTP ${status}). ${remedy}`);
}

function errorIn(text: string): unknown {
  try {
    // Gemini's endpoint in OpenAI's style wraps its error body in a list.
    const [body] = [JSON.parse(text)].flat();
    return body.error ?? body;
  } catch {
    return text;
  }
}
