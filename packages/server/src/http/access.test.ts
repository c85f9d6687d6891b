import { request } from 'node:http';
import { aTrace, clientOf } from '../testing/client.ts';
import { startTestServer } from '../testing/server.ts';
import { checkAccess, refuseForeign } from './access.ts';

const token = 'a-token-of-some-length';

test.each([
  [{ host: '0.0.0.0' }, 'needs a token'],
  [{ host: '::' }, 'needs a token'],
  [{ host: '127.0.0.1.example' }, 'needs a token'],
  [{ host: '127.0.0.1', allowedHosts: ['gate.example'] }, 'needs a token'],
  [{ host: '0.0.0.0', token: 'short' }, '16 or more'],
])('%j is refused', (access, message) => {
  expect(() => checkAccess(access)).toThrow(message);
});

test.each([
  [{ host: 'localhost:9000' }, { host: '127.0.0.1' }, true],
  [{ host: '[::1]:8000', origin: 'http://[::1]:8000' }, { host: '::1' }, true],
  [{ host: 'localhost.example' }, { host: '127.0.0.1' }, false],
  [{}, { host: '127.0.0.1' }, false],
  [{ host: 'localhost:8000', origin: 'http://localhost:3000' }, { host: '127.0.0.1' }, false],
  [{ host: 'localhost:8000', origin: 'null' }, { host: '127.0.0.1' }, false],
  [{ host: 'gate.example', origin: 'https://gate.example' }, { host: '0.0.0.0' }, true],
  [{ host: 'gate.example', origin: 'https://other.example' }, { host: '0.0.0.0' }, false],
  [{ host: 'gate.example' }, { host: '127.0.0.1', allowedHosts: ['Gate.example'] }, true],
  [{ host: 'localhost', origin: 'https://gate.example' }, { host: '127.0.0.1', allowedHosts: ['gate.example'] }, true],
])('headers %j to %j are let in: %s', (headers, access, allowed) => {
  const check = expect(() => refuseForeign(headers, access));
  (allowed ? check.not : check).toThrow();
});

describe('a running server', () => {
  let server;
  beforeAll(async () => {
    server = await startTestServer({ token });
  });

  const statusWith = (path, headers) =>
    new Promise((resolve, reject) => {
      const options = { headers: { Authorization: `Bearer ${token}`, ...headers } };
      request(server.url + path, options, (response) => resolve(response.resume().statusCode))
        .on('error', reject)
        .end();
    });

  test.each(['/', '/traces', '/health'])('refuses a foreign Host or Origin at %s, token or not', async (path) => {
    expect(await statusWith(path, { Host: 'other.example' })).toBe(403);
    expect(await statusWith(path, { Origin: 'https://other.example' })).toBe(403);
    expect(await statusWith(path, { Origin: server.url })).toBe(200);
  });

  test.each([undefined, `${token}x`])('with the token %s, opens only the health check', async (wrong) => {
    const stranger = clientOf(server.url, wrong);
    const { paths } = await server.get('/openapi.json');
    const open = [];
    for (const [path, methods] of Object.entries({ ...paths, '/': { get: {} } })) {
      for (const method of Object.keys(methods)) {
        const { status } = await (method === 'get' ? stranger.send(path) : stranger.post(path, aTrace()));
        if (status !== 401) open.push(path);
      }
    }
    expect(open).toEqual(['/health']);
    expect(await server.get('/traces')).toEqual([]);
  });

  test('tells browsers not to sniff, cache or frame its answers', async () => {
    for (const path of ['/', '/export', '/absent']) {
      expect(Object.fromEntries((await server.send(path)).headers)).toMatchObject({
        'x-content-type-options': 'nosniff',
        'cache-control': 'no-store',
        'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
      });
    }
  });
});
