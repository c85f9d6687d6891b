import type { Fields } from '../../base/fields.ts';
import { readQuantity } from '../../base/values/numbers.ts';
import { parseTimestamp } from '../../base/values/timestamps.ts';
import { isBlank, MalformedRecord, malformed } from '../../base/values/values.ts';
import type { OtelSpan } from './span.ts';

/** Whole seconds and nanoseconds apart, since nanoseconds since the epoch do not fit a double. */
type Instant = [seconds: number, nanos: number];

type Times = Pick<OtelSpan, 'start' | 'duration' | 'open'>;

/** A clock that stepped back during some HTTP span is no reason to reject a batch, so only `measured` spans throw. */
export function readTimes(span: Fields, measured: boolean): Times {
  const times = timesOf(span);
  if (times.duration === undefined || times.duration >= 0) return times;
  if (measured) throw new MalformedRecord('a span ends before it starts');
  return { start: times.start };
}

function timesOf(span: Fields): Times {
  const otlpStart = span.startTimeUnixNano ?? span.start_time_unix_nano;
  if (otlpStart !== undefined) {
    return between(instantOf(otlpStart, 9), instantOf(span.endTimeUnixNano ?? span.end_time_unix_nano, 9));
  }
  const start = span.startTime ?? span.start_time ?? span.timestamp;
  const end = span.endTime ?? span.end_time;
  if (end !== undefined || span.duration === undefined) return between(instantOf(start), instantOf(end));

  // Jaeger, Zipkin and the JS console exporter count microseconds.
  const { duration } = span;
  const micros = Array.isArray(duration)
    ? millisOf(pairOf(duration)) * 1000
    : readQuantity(duration, 'duration', 'number', {});
  const instant = instantOf(start, 6);
  return {
    start: instant && millisOf(instant),
    ...(micros === undefined ? { open: true } : { duration: micros / 1000 }),
  };
}

function between(start: Instant | undefined, end: Instant | undefined): Times {
  if (!start) return {};
  if (!end) return { start: millisOf(start), open: true };
  const duration = ((end[0] - start[0]) * 1e9 + (end[1] - start[1])) / 1e6;
  return { start: millisOf(start), duration };
}

const millisOf = (instant: Instant): number => instant[0] * 1000 + instant[1] / 1e6;

/** `decimals` says how many digits of a bare number lie below the second. Without it, the number's size does. */
function instantOf(value: unknown, decimals?: number): Instant | undefined {
  const usual = decimals === 9 && typeof value === 'string' ? fromUnixNano(value) : undefined;
  if (usual) return usual;
  if (isBlank(value)) return undefined;
  const instant = Array.isArray(value) ? pairOf(value) : parseTime(String(value), decimals);
  if (!Number.isFinite(millisOf(instant))) throw malformed("a span's time", value, 'a date or a count since 1970');
  // Zero is how protobuf, and the JS SDK before a span ends, say "not set".
  return instant[0] === 0 && instant[1] === 0 ? undefined : instant;
}

const pairOf = (pair: unknown[]): Instant => [Number(pair[0]), Number(pair[1])];

/** The 19 digits that OTLP has for any time since 2001, read without a pattern, as every span has two such times. */
function fromUnixNano(text: string): Instant | undefined {
  if (text.length !== 19) return undefined;
  let seconds = 0;
  let nanos = 0;
  for (let at = 0; at < 19; at += 1) {
    const digit = text.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9) return undefined;
    if (at < 10) seconds = seconds * 10 + digit;
    else nanos = nanos * 10 + digit;
  }
  return seconds > 0 ? [seconds, nanos] : undefined;
}

function parseTime(text: string, decimals?: number): Instant {
  const [, whole, fraction = ''] = /^(\d+)(?:\.(\d+))?$/.exec(text) ?? [];
  if (whole !== undefined) {
    const below = decimals ?? Math.max(0, Math.ceil((whole.length - 11) / 3) * 3);
    const digits = whole.padStart(below + 1, '0');
    const cut = digits.length - below;
    return [Number(digits.slice(0, cut)), Number((digits.slice(cut) + fraction).slice(0, 9).padEnd(9, '0'))];
  }
  const micros = Math.round((parseTimestamp(text) ?? Number.NaN) * 1000);
  return [Math.floor(micros / 1e6), (micros % 1e6) * 1000];
}
