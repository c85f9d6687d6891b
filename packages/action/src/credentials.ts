import type { Env } from './github/run.ts';

/** The runner gives an Action tokens that no `run:` step gets. What a suite starts must not get them either. */
export function withoutRunnerTokens(env: Env): Env {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !/^(INPUT|ACTIONS)_/i.test(name)));
}

/** Shorter text is no token, and replacing it would garble the message. */
const SHORTEST_TOKEN = 16;

/** The runner masks its tokens in the log, but not in a comment, where an error may quote a file that holds one. */
export function maskTokens(text: string, env: Env): string {
  const tokens = Object.entries(env).flatMap(([name, value = '']) =>
    /TOKEN$/.test(name) && value.length >= SHORTEST_TOKEN ? [value] : [],
  );
  return tokens.reduce((masked, token) => masked.replaceAll(token, '***'), text);
}
