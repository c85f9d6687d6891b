// Runs one query of the Claude Agent SDK that the user has installed.

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export interface AgentQuery {
  prompt: string;
  /** The SDK's own. Without `cwd`, the agent works in an empty folder. */
  options: { cwd?: string; env: Record<string, string | undefined> };
  timeoutMs: number;
}

interface Sdk {
  query(query: { prompt: string; options: object }): AsyncIterable<{ type: string }>;
}

/** `file` is the SDK's. A query gives the messages of the conversation. */
export async function openAgent(file: string): Promise<(query: AgentQuery) => Promise<unknown[]>> {
  const sdk: Sdk = await import(pathToFileURL(file).href);
  return async ({ prompt, options, timeoutMs }) => {
    const cwd = options.cwd ?? (await mkdtemp(join(tmpdir(), 'llm-gate-agent-')));
    // Past its deadline the agent would go on spending.
    const abortController = new AbortController();
    const timer = setTimeout(() => abortController.abort(), timeoutMs);
    const env = { ...process.env, ...options.env };
    const messages: { type: string }[] = [];
    try {
      for await (const message of sdk.query({ prompt, options: { ...options, cwd, env, abortController } }))
        if (/^(assistant|user|result)$/.test(message.type)) messages.push(message);
    } catch (error) {
      // The SDK throws after a failed result, which says more and has the cost.
      if (messages.at(-1)?.type !== 'result') throw error;
    } finally {
      clearTimeout(timer);
      if (options.cwd === undefined) await rm(cwd, { recursive: true, force: true });
    }
    return messages;
  };
}
