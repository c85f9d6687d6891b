import { fieldsOf, itemsOf, textOf } from '../../../base/fields.ts';
import type { Failure, FailureType } from '../completion.ts';
import { failureOfDepth } from '../reply-limits.ts';

export interface ApiError extends Failure {
  status?: number;
  retryable: boolean;
  /** A rate limit turned it away, and it will be taken later. */
  isRefusal?: boolean;
  /** No other call can succeed either. */
  fatal?: 'key' | 'quota' | 'account' | 'model';
  /** The pause that the body asks for. */
  retryAfterMs?: number;
}

const KEY_CODES = /^(invalid_api_key|authentication_error|API_KEY_INVALID|UNAUTHENTICATED)$/;
const QUOTA_CODES =
  /^(insufficient_quota|billing_hard_limit_reached|billing_error|\w+_spend_limit_reached|budget_exceeded)$/;
/** Anthropic has no code for an empty account or a limit that the user set, and Bedrock none for the day's quota. */
const QUOTA_WORDS =
  /^(Your credit balance is too low|You have reached your specified (workspace )?API usage limits|Too many tokens per day)/;
const ACCOUNT_CODES = /^(organization_on_hold|account_deactivated|billing_not_active|inference_geo_required)$/;
const MODEL_CODES = /^(model_not_found|DeploymentNotFound)$/;
/** Bedrock, OpenRouter and LiteLLM answer a model that they do not serve with a plain 400. */
const MODEL_WORDS =
  /^The provided model identifier is invalid|on-demand throughput isn.t supported|is not a valid model ID$|Invalid model name passed in/;
const FILTER_CODES = /^(content_filter|content_policy_violation)$/;
const LIMIT_CODES = /^(rate_limit_(error|exceeded)|throttlingException)$/;
/** OpenAI answers with a 429 when one request has more tokens than a minute allows. */
const OVERSIZE_WORDS = /^Request too large/;
const BUSY_CODES =
  /^(overloaded_error|api_error|server_error|(serviceUnavailable|internalServer|modelStreamError)Exception)$/;

/** Classifies the `error` of a vendor's reply. With the status 200, the error's own code stands in for the status. */
export function readApiError(httpStatus: number, body: unknown): ApiError {
  const error = fieldsOf(body);
  const details = itemsOf(error.details);
  const status = httpStatus === 200 && typeof error.code === 'number' ? error.code : httpStatus;
  const codes = [error.code, error.type, error.status, fieldsOf(error.details).error_code];
  const has = (pattern: RegExp): boolean =>
    [...codes, ...details.map(({ reason }) => reason)].some((code) => pattern.test(textOf(code) ?? ''));
  const said =
    textOf(body) ??
    textOf(error.message ?? error.Message) ??
    failureOfDepth(body)?.failure?.message ??
    JSON.stringify(body) ??
    '';
  const message = `${httpStatus === 200 ? 'error inside a 200 reply' : `HTTP ${status}`}${said && `: ${said}`}`;

  // OpenRouter answers a flagged prompt with 403, which elsewhere is about the key.
  if (has(FILTER_CODES) || fieldsOf(error.metadata).flagged_input)
    return { type: 'refused', message, retryable: false };

  // Gemini has one status for the minute's quota and the day's.
  const quotas = details.flatMap(({ violations }) => itemsOf(violations));
  const spent = quotas.some(({ quotaId }) => textOf(quotaId)?.includes('PerDay')) || QUOTA_WORDS.test(said);
  const fatal = (): ApiError['fatal'] => {
    if (status === 402 || has(QUOTA_CODES) || spent) return 'quota';
    if (has(ACCOUNT_CODES)) return 'account';
    const isNotFound = httpStatus === 404 && /\bmodels?\b|^No endpoints found for/i.test(said);
    if (isNotFound || has(MODEL_CODES) || MODEL_WORDS.test(said)) return 'model';
    return status === 401 || status === 403 || has(KEY_CODES) ? 'key' : undefined;
  };
  const delay = details.map(({ retryDelay }) => Number.parseFloat(textOf(retryDelay) ?? '')).find((wait) => wait >= 0);
  return {
    type: httpStatus === 200 ? 'provider_error' : typeOfStatus(status),
    message,
    status,
    retryable: [408, 409].includes(status) || status >= 500 || has(BUSY_CODES),
    isRefusal: ((status === 429 || has(LIMIT_CODES)) && !OVERSIZE_WORDS.test(said)) || undefined,
    fatal: fatal(),
    retryAfterMs: delay === undefined ? undefined : delay * 1000,
  };
}

function typeOfStatus(status: number): FailureType {
  if (status === 429) return 'rate_limited';
  if (status === 408) return 'timeout';
  return status >= 500 ? 'server_error' : 'bad_request';
}
