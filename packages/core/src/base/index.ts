// Errors, text, and the reading of documents and values. Other packages may use only what is listed here.

export { hashOf } from './digest.ts';
export { AJV_OPTIONS } from './documents/compile-schema.ts';
export {
  type Document,
  documentOf,
  type Path,
  parseDocument,
  subdocument,
  withLongIntegers,
} from './documents/document.ts';
export type { JsonSchema } from './documents/json-schema.ts';
export { foldName } from './documents/shape.ts';
export { explainErrors } from './documents/validate.ts';
export { formatSource, GateError, isGateError, messageOf } from './errors.ts';
export { amountOf, type Fields, fieldsOf, isRecord, itemsOf, mapTexts, textOf } from './fields.ts';
export { getOrCreate } from './maps.ts';
export {
  BOOLEAN,
  checkOptions,
  DOLLARS,
  FUNCTION,
  OBJECT,
  OBJECT_OR_TEXT,
  type OptionKind,
  oneOf,
  PATH,
  PATHS,
  required,
  SCORE,
  TEXT,
  TEXTS,
  wholeNumber,
} from './options.ts';
export { MAX_REPEAT, refuseTooManyCalls } from './run-size.ts';
export type { Source } from './source.ts';
export { escapeLog, escapeLogLines, oneLine, quoteForShell } from './text/escape.ts';
export { withoutReasoning } from './text/reasoning.ts';
export { unguardCell } from './text/spreadsheet.ts';
export { didYouMean, nearest } from './text/suggest.ts';
export { capitalize, compareText, groupDigits, listSome, plural, shortCommit, truncate } from './text/words.ts';
export { isLongInteger, parseExactJson } from './values/exact-json.ts';
export { lookUp } from './values/lookup.ts';
export { describeTooDeep, isDeeperThan, MAX_DOCUMENT_DEPTH, MAX_NESTING, refuseDeepRecord } from './values/nesting.ts';
export { type DecimalMark, decimalMarkOf } from './values/numbers.ts';
export { parseTimestamp } from './values/timestamps.ts';
export { AmbiguousValue, asText, decoded, MalformedRecord, readLabel } from './values/values.ts';
export { VERSION } from './version.ts';
