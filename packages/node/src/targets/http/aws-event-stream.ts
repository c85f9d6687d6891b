import { EventStreamCodec } from '@smithy/core/event-streams';
import type { StreamFormat } from './streams.ts';

/** A frame starts with its length. */
const LENGTH_BYTES = 4;

const textOf = (bytes: Uint8Array | string): string => Buffer.from(bytes).toString();
const codec = new EventStreamCodec(textOf, (text) => Buffer.from(text));

/** Bedrock streams binary frames. Each event is passed on under its type, as the AWS SDK does. */
export const AWS_EVENT_STREAM: StreamFormat = {
  contentType: 'application/vnd.amazon.eventstream',
  parser(onEvent) {
    let rest: Buffer = Buffer.alloc(0);
    return {
      feed(bytes) {
        rest = Buffer.concat([rest, bytes]);
        while (rest.length >= LENGTH_BYTES && rest.length >= rest.readUInt32BE()) {
          const length = Math.max(rest.readUInt32BE(), LENGTH_BYTES);
          onEvent(eventOf(rest.subarray(0, length)));
          rest = rest.subarray(length);
        }
      },
      end() {
        if (rest.length > 0) onEvent('half a frame');
      },
    };
  },
};

function eventOf(frame: Buffer): string {
  try {
    const { headers, body } = codec.decode(frame);
    const header = (name: string): unknown => headers[`:${name}`]?.value;
    if (header('message-type') === 'event') return `{${JSON.stringify(header('event-type'))}:${textOf(body)}}`;
    const type = header('exception-type') ?? header('error-code');
    return JSON.stringify({ error: { type, message: header('error-message') ?? JSON.parse(textOf(body)).message } });
  } catch {
    return 'a damaged frame';
  }
}
