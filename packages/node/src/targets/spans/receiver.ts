import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Fields } from '@llm-gate/core/base';
import { CALLS_PATH, TRACES_PATH } from './environment.ts';
import { isProtobuf, readExportRequest } from './export-request.ts';

/** `call` is the `traceparent` in the request's path, if it has one. */
export interface Listener {
  onBatch(batch: Fields, call: string | undefined): void;
  onRefusal(problem: string, call: string | undefined): void;
}

export interface Receiver {
  endpoint: string;
  close(): Promise<void>;
}

interface Port extends Receiver {
  listeners: Set<Listener>;
}

/** Several applications may export to one port, as two variants of a service do. */
const named = new Map<number, Promise<Port>>();

/** Takes OTLP/HTTP on loopback. Port 0 is any that is free. Rejects as `listen` does. */
export async function openReceiver(port: number, listener: Listener): Promise<Receiver> {
  const opening = named.get(port) ?? listen(port);
  if (port !== 0) named.set(port, opening);
  const { endpoint, listeners, close } = await opening.catch((error) => {
    named.delete(port);
    throw error;
  });
  listeners.add(listener);
  return {
    endpoint,
    async close() {
      if (!listeners.delete(listener) || listeners.size > 0) return;
      named.delete(port);
      await close();
    },
  };
}

async function listen(port: number): Promise<Port> {
  const listeners = new Set<Listener>();
  const server = createServer((request, response) => void receive(request, response, listeners));
  server.on('connection', (socket) => socket.unref());
  await once(server.listen(port, '127.0.0.1').unref(), 'listening');
  return {
    endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    listeners,
    async close() {
      server.close().closeAllConnections();
    },
  };
}

async function receive(request: IncomingMessage, response: ServerResponse, listeners: Set<Listener>): Promise<void> {
  const [path = ''] = (request.url ?? '').split('?');
  const accept = (): void => {
    const [type, empty] = isProtobuf(request) ? ['application/x-protobuf', ''] : ['application/json', '{}'];
    response.writeHead(200, { 'content-type': type }).end(empty);
  };
  const refuse = (status: number, message: string): void => {
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ message }));
  };
  // The same endpoint gets an SDK's metrics and logs, and a refusal would fill the application's output with errors.
  if (/^\/v1\/(metrics|logs)$/.test(path)) return void request.resume().on('end', accept);
  if (request.method !== 'POST' || !path.endsWith(TRACES_PATH)) return refuse(404, `POST spans to ${TRACES_PATH}.`);

  const call = path.startsWith(CALLS_PATH) ? path.slice(CALLS_PATH.length, -TRACES_PATH.length) : undefined;
  const read = await readExportRequest(request);
  for (const listener of listeners) {
    if ('batch' in read) listener.onBatch(read.batch, call);
    else listener.onRefusal(read.problem, call);
  }
  return 'batch' in read ? accept() : refuse(read.status, `The batch was refused: ${read.problem}.`);
}
