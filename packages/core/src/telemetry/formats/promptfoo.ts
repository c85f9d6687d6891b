import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Fields, isRecord } from '../../base/fields.ts';
import { compareText } from '../../base/text/words.ts';
import { at, firstOf, readLabel } from '../../base/values/values.ts';
import { SCORE_PREFIX } from '../../measure/metrics/measures.ts';
import type { ReadOptions, TelemetryFormat } from '../format.ts';
import { promptOf } from '../messages.ts';
import { sessionIn } from '../session.ts';
import { withKeptReply } from './kept-reply.ts';
import { translating, unlessZero } from './translated.ts';

const FAILED_WITH_ERROR = 2;

/** The rows of promptfoo's results file. */
export const promptfooFormat: TelemetryFormat = {
  name: 'promptfoo',
  detect: (row) => row.namedScores !== undefined || (row.promptIdx !== undefined && row.testIdx !== undefined),
  createReader: translating(translate),
};

function translate(row: Fields, { text }: ReadOptions): Fields {
  const { response, gradingResult } = row;
  // A failed assertion also sets `error`, but the call itself went well.
  const isError =
    row.failureReason === FAILED_WITH_ERROR || Boolean(at(response, 'error') ?? (!gradingResult && row.error));
  const isCached = at(response, 'cached') === true;
  const isScored = !isError && Boolean(gradingResult) && at(gradingResult, 'reason') !== 'No assertions';
  const usage = isError || (isCached && !at(response, 'tokenUsage', 'prompt')) ? undefined : at(response, 'tokenUsage');
  const [provider, ...rest] = (readLabel(at(row.provider, 'id') ?? row.provider) ?? '').split(':');
  const httpStatus = Number(at(response, 'metadata', 'http', 'status'));
  const scores = Object.entries(isScored && isRecord(row.namedScores) ? row.namedScores : {});
  const output = at(response, 'output');
  const native = {
    ...Object.fromEntries(scores.map(([name, score]) => [SCORE_PREFIX + name, score])),
    route: at(row.testCase, 'metadata', 'route') ?? at(row.metadata, 'route') ?? 'promptfoo',
    model: firstOf(at(row.provider, 'label'), modelOf(rest), at(row.provider, 'id'), provider),
    provider,
    status: isError ? 'error' : 'success',
    error_type: isError && httpStatus >= 400 ? `http_${httpStatus}` : undefined,
    // The row's own time would be that of reading the cache.
    latency_ms: isCached ? at(response, 'latencyMs') : isError ? unlessZero(row.latencyMs) : row.latencyMs,
    input_tokens: at(usage, 'prompt'),
    output_tokens: at(usage, 'completion'),
    cost_usd: unlessZero(row.cost),
    case_id: caseIdOf(row),
    session_id: sessionIn(at(row.testCase, 'metadata')),
    quality: isScored ? row.score : undefined,
    passed: isScored ? row.success : isError ? false : undefined,
    ...(text && {
      prompt: promptOf(at(row.prompt, 'raw')),
      response: typeof output === 'object' && output !== null ? JSON.stringify(output) : output,
    }),
  };
  return withKeptReply(native, { finishReason: at(response, 'finishReason') });
}

/** From the rest of an id such as `openai:chat:gpt-4o` or `ollama:llama3:8b`. A URL or a script names no model. */
function modelOf(parts: string[]): string | undefined {
  const model = parts.join(':').replace(/^(chat|completion|responses|messages|embeddings?):/, '');
  return model.startsWith('//') ? undefined : model;
}

/** The same when tests are added or reordered. Variables go in as a hash, as they may hold customers' text. */
function caseIdOf(row: Fields): string | undefined {
  const description = readLabel(at(row.testCase, 'description') ?? row.description);
  const vars = at(row.testCase, 'vars') ?? row.vars;
  const entries = Object.entries(isRecord(vars) ? vars : {}).sort(([a], [b]) => compareText(a, b));
  if (entries.length === 0) return description ?? readLabel(row.testIdx);
  const hash = bytesToHex(sha256(utf8ToBytes(JSON.stringify(entries)))).slice(0, 12);
  return description === undefined ? hash : `${description} ${hash}`;
}
