import { setTimeout as sleep } from 'node:timers/promises';
import { type McpServer, requestTo } from '@llm-gate/core/evals';
import type { Environment } from '@llm-gate/core/models';
import { isJSONRPCRequest, isJSONRPCResponse, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { dispatcherFor } from '../targets/http/dispatcher.ts';
import { GRACE_MS, type Link, MAX_MESSAGE_BYTES, TOO_LARGE } from './link.ts';

/** One session with a server that is already running. The client follows no redirect to another host. */
export function httpLink(server: Extract<McpServer, { url: unknown }>, env: Environment): Link {
  const { url, headers, secrets } = requestTo(server, env);
  const dispatcher = dispatcherFor(new URL(url), env);
  let loss: string | undefined;
  const lose = (reason: string): void => {
    loss ??= reason;
    void transport.close();
  };
  const transport = new StreamableHTTPClientTransport(new URL(url), {
    requestInit: { headers },
    fetch: async (address, init) =>
      bounded(await fetch(address, Object.assign({ dispatcher }, init)), () => lose(TOO_LARGE)),
  });

  // Left alone, the client waits out its deadline for a reply whose stream has already broken.
  const unanswered = new Set<unknown>();
  const send = transport.send.bind(transport);
  transport.onmessage = (message) => void (isJSONRPCResponse(message) && unanswered.delete(message.id));
  transport.send = (message, options) => {
    if (!isJSONRPCRequest(message)) return send(message, options);
    unanswered.add(message.id);
    const onRequestStreamEnd = (): void => {
      if (unanswered.has(message.id)) lose('its connection ended before it answered');
    };
    return send(message, { ...options, onRequestStreamEnd });
  };

  return {
    transport,
    secrets,
    loss: () => loss,
    async end() {
      // A server that is gone has no session left to end.
      await Promise.race([transport.terminateSession().catch(() => {}), sleep(GRACE_MS, undefined, { ref: false })]);
      await transport.close();
      await dispatcher.destroy();
    },
  };
}

function bounded(response: Response, onTooLarge: () => void): Response {
  if (!response.body) return response;
  let size = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size <= MAX_MESSAGE_BYTES) return stream.enqueue(chunk);
      onTooLarge();
      stream.error(new RangeError(TOO_LARGE));
    },
  });
  return new Response(response.body.pipeThrough(counter), response);
}
