import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';

/**
 * An `HTTP_PROXY` that leads every address to one loopback fake. A cache key holds the model's address, so a stored
 * cache needs one that stays the same while the fake's port changes.
 */
export async function startProxyTo(origin: string) {
  const server = createServer().on('connect', (_, client) => {
    const fake = connect(Number(new URL(origin).port), '127.0.0.1');
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    client.on('error', () => fake.destroy()).pipe(fake);
    fake.on('error', () => client.destroy()).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}
