// What is sent to models, what they answer, and what it costs. Other packages may use only what is listed here.

export { askedPause, type LimitSigns, limitSignsIn } from './limits/signs.ts';
export { MODEST_CONCURRENCY } from './limits/slowdown.ts';
export { Throttle, type Ticket } from './limits/throttle.ts';
export type { ModelSettings, OtlpSettings, ToolDefinition } from './model-config.ts';
export { type ModelConfig, withId } from './model-config.ts';
export { Budget } from './pricing/budget.ts';
export type { PricingCatalog, TokenPrices } from './pricing/catalog.ts';
export {
  inputTokensOf,
  loadSpendEstimator,
  mostCostOf,
  outputTokensOf,
  type SpendEstimator,
} from './pricing/estimate.ts';
export { priceOfModel, priceOfNamedModel } from './pricing/model-price.ts';
export { parsePricingCatalog } from './pricing/parse-catalog.ts';
export { costOf, type Price, type PriceSource, statedPrice } from './pricing/price.ts';
export { loadPricer, type Pricer } from './pricing/pricer.ts';
export type { Checker, Embedder, Provider, ProviderReply, ProviderRequest, RawReply } from './provider.ts';
export { type ApplicationInput, applicationInput } from './providers/application-input.ts';
export { type CheckOptions, checkModel } from './providers/check-model.ts';
export { CANCELLED, type Completion, type FailureType, failed, type ReplyBody } from './providers/completion.ts';
export { settingsInEnvironment, withEnvironment } from './providers/environment.ts';
export { problemWithFiles } from './providers/file-limits.ts';
export {
  type ExternalAccount,
  type GoogleCredentials,
  parseGoogleCredentials,
} from './providers/google-credentials.ts';
export {
  childEnvironment,
  type Environment,
  findKey,
  isLoopback,
  missingKey,
  presetOf,
  signInRemedy,
} from './providers/keys.ts';
export {
  describeUnsendable,
  fileIn,
  mediaKindAmong,
  mediaKindOf,
  unsendablePartOf,
} from './providers/message-parts.ts';
export { mockCompletion, mockVector } from './providers/mock.ts';
export {
  addressOf,
  DEFAULT_MAX_TOKENS,
  isApplication,
  type LocalPurpose,
  localModelOf,
  modelNameOf,
  PROVIDERS,
  tokenCounterOf,
} from './providers/presets.ts';
export { REDACTED, type Redact, redactor } from './providers/redact.ts';
export { readAiSdk } from './providers/replies/ai-sdk.ts';
export { type ApiError, readApiError } from './providers/replies/api-error.ts';
export { readApplicationReply, readApplicationText } from './providers/replies/application.ts';
export { readApplicationStream } from './providers/replies/application-stream.ts';
export { conclude } from './providers/replies/conclude.ts';
export { readerOf } from './providers/replies/detect.ts';
export { addText, type Draft, emptyDraft, errorOf, type ReplyReader, usageOfDraft } from './providers/replies/draft.ts';
export { isPause } from './providers/replies/endings.ts';
export { readToolCalls } from './providers/replies/tool-calls.ts';
export { failureOfDepth } from './providers/reply-limits.ts';
export type { Api } from './providers/requests/api.ts';
export { APIS, chatApiOf } from './providers/requests/apis.ts';
export { secretsIn, secretsInFile } from './providers/secrets.ts';
export { PRICE_TABLE } from './vendor-data.ts';
