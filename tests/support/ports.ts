import { once } from 'node:events';
import { createServer } from 'node:http';

/** Starts a server on loopback that does not keep the tests alive, and gives its port. */
export async function listenOnLoopback(server) {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return server.address().port;
}

export async function freePort() {
  const server = createServer();
  const port = await listenOnLoopback(server);
  await once(server.close(), 'close');
  return port;
}
