export type TokenCounterName = 'gpt_tokenizer' | 'char_4' | 'whitespace' | 'openai_chat';

/** Estimates tokens where a provider reports none. Empty text is 0, and any other at least 1. */
export interface TokenCounter {
  text(text: string): number;
  messages(messages: readonly { content: string }[]): number;
}

/** What OpenAI's chat format adds around each message, and before the reply. */
const CHAT_FRAMING = { message: 4, reply: 3 };
const NO_FRAMING = { message: 0, reply: 0 };

const COUNTERS: Record<TokenCounterName, () => TokenCounter | Promise<TokenCounter>> = {
  gpt_tokenizer: async () => counter((await import('./tokenizer.ts')).countWithTokenizer, CHAT_FRAMING),
  char_4: () => counter(quarterOfCodePoints, NO_FRAMING),
  whitespace: () => counter((text) => text.match(/\S+/g)?.length ?? 0, NO_FRAMING),
  openai_chat: () => counter(quarterOfCodePoints, CHAT_FRAMING),
};

export async function loadTokenCounter(name: TokenCounterName = 'gpt_tokenizer'): Promise<TokenCounter> {
  return COUNTERS[name]();
}

function counter(count: (text: string) => number, framing: typeof CHAT_FRAMING): TokenCounter {
  const text = (value: string): number => (value === '' ? 0 : Math.max(1, count(value)));
  return {
    text,
    messages: (messages) =>
      text(messages.map(({ content }) => content).join('\n')) + messages.length * framing.message + framing.reply,
  };
}

/** Halves go to the even neighbour, so that counts agree with pangolin-eval's. */
function quarterOfCodePoints(text: string): number {
  const quarter = (text.length - (text.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0)) / 4;
  return quarter % 1 === 0.5 ? 2 * Math.round(quarter / 2) : Math.round(quarter);
}
