import type { IncomingHttpHeaders } from 'node:http';
import { fieldsOf, GateError, messageOf } from '@llm-gate/core/base';
import { type ApiError, askedPause, type ModelConfig, readApiError } from '@llm-gate/core/models';
import { type BodyReader, type Outcome, wholeBody } from './body.ts';

/** Reads the body of a 4xx or 5xx reply. */
export function errorReader(config: ModelConfig, status: number, headers: IncomingHttpHeaders): BodyReader {
  return wholeBody((text) => {
    const error = readApiError(status, errorIn(text));
    // An application may well forbid or not find one case, and answer the next.
    const isOneCase = config.provider === 'http' && (status === 403 || error.fatal === 'model');
    const advice = headers['x-should-retry'];
    return {
      error: {
        ...error,
        fatal: isOneCase ? undefined : error.fatal,
        retryable: advice === 'true' || (advice !== 'false' && error.retryable),
        isRefusal: advice !== 'false' && error.isRefusal,
        retryAfterMs: askedPause(headers, Date.now()) ?? error.retryAfterMs,
      },
    };
  });
}

export function lostConnection(cause: unknown, host: string): Outcome {
  // A host with several addresses fails with a code and an empty message.
  const reason = messageOf(cause) || fieldsOf(cause).code;
  return { error: { type: 'connection_error', message: `no reply from ${host}: ${reason}`, retryable: true } };
}

/** The server's own words are left out, as they may hold a part of the key or of the prompt. */
export function fatalError(error: ApiError, config: ModelConfig, host: string, credential?: string): GateError {
  const [problem, remedy] = explain(error, config, credential);
  return new GateError(`model "${config.id}": ${host} ${problem} (HTTP ${error.status}). ${remedy}`);
}

function explain({ fatal }: ApiError, config: ModelConfig, credential?: string): [problem: string, remedy: string] {
  if (fatal === 'quota') return ['says that the quota is exhausted', "Check the account's credit and limits."];
  if (fatal === 'account')
    return ['refuses every call of this account', 'Check its status and settings with the vendor.'];
  if (fatal === 'model') {
    const remedy = 'Check "api_model" and "base_url", that the model is not retired, and that this account may use it.';
    return [`does not serve the model ${config.api_model ?? config.id}`, remedy];
  }
  if (credential === undefined) return ['wants a key, and none was sent', 'Name its variable in api_key_env.'];
  return [`rejected ${credential}`, 'Check that it is valid, and may use this model.'];
}

export function errorIn(text: string): unknown {
  try {
    // Gemini's endpoint in OpenAI's style wraps its error body in a list.
    const [body] = [JSON.parse(text)].flat();
    return body.error ?? body;
  } catch {
    return text;
  }
}
