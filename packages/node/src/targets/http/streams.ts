import { createParser } from 'eventsource-parser';

/** Cuts the body of a streamed reply into its events. */
export interface EventParser {
  feed(bytes: Buffer): void;
  end(): void;
}

export interface StreamFormat {
  contentType: string;
  /** `onEvent` is given the JSON of each event, or else text that tells what could not be read. */
  parser(onEvent: (data: string) => void): EventParser;
}

export const SERVER_SENT_EVENTS: StreamFormat = {
  contentType: 'text/event-stream',
  parser(onEvent) {
    const parser = createParser({ onEvent: ({ data }) => onEvent(data) });
    const decoder = new TextDecoder();
    return {
      feed: (bytes) => parser.feed(decoder.decode(bytes, { stream: true })),
      // Some servers leave out the blank line after the last event.
      end: () => parser.feed('\n\n'),
    };
  },
};
