import { bareName } from '../base/values/lookup.ts';
import { parseTimestamp } from '../base/values/timestamps.ts';
import { isBlank, readLabel } from '../base/values/values.ts';
import { isCoreField, isOwnName, nativeKeyOf, quantityOf } from '../measure/fields/native-fields.ts';

/** What keys that mean a native field tend to look like. These only ever make suggestions. */
const LOOKALIKES = {
  timestamp: /^(time|ts|date|datetime|when|created|start(ed)?(at|time)?)$|timestamp/,
  route: /route|endpoint|^(url)?path$|^feature$/,
  model: /model(name|id)?$|^(engine|llm)$/,
  status: /status(code)?$|success(ful)?$|^(outcome|succeeded|ok|httpcode)$/,
  latency_ms: /latency|duration|elapsed|responsetime|^took|^delay|^(total|wall)time/,
  input_tokens: /(input|prompt|context|request)tok(s|ens?|encount)?$|^intok(s|ens)?$|^tok(s|ens)?(in|sent)$/,
  output_tokens:
    /(output|completion|generated|response)tok(s|ens?|encount)?$|^outtok(s|ens)?$|^tok(s|ens)?(out|received)$/,
  cost_usd: /cost(in)?(usd|dollars|cents|micros|microusd)?$|^(price|spend|usd)/,
};

export type HintedField = keyof typeof LOOKALIKES;

export const HINTED_FIELDS = Object.keys(LOOKALIKES) as HintedField[];

/** A setting or a part, and not the figure itself. */
const NOT_THE_FIGURE = /^max|cache|limit|budget|timeout|pertoken|per1[km]/;

/** The field that a key or path may be meant for, unless it is our own name for one. */
export function lookalikeOf(path: string): HintedField | undefined {
  if (isOwnName(path) && isCoreField(nativeKeyOf(path)?.field)) return undefined;
  const names = [path, path.replace(/.*\./, '')].map(bareName);
  if (names.some((name) => NOT_THE_FIGURE.test(name))) return undefined;
  return HINTED_FIELDS.find((field) => names.some((name) => LOOKALIKES[field].test(name)));
}

/** Whether mapping the field to such a value would work. */
export function fitsField(field: HintedField, value: unknown): boolean {
  if (isBlank(value)) return true;
  const text = readLabel(value);
  if (text === undefined) return false;
  if (field === 'timestamp') return /^\d\d?[-/.]/.test(text) || parseTimestamp(value, { order: 'dmy' }) !== undefined;
  return quantityOf(field) === undefined || /^\$?\s*[\d.,]+(e-?\d+)?\s*([mµn]?s|sec|seconds|min|usd)?$/i.test(text);
}
