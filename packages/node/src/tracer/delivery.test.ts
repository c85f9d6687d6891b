import { rmSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { startFakeProvider } from '../../../../tests/fakes/provider.ts';
import { workspace } from '../../../../tests/support/workspace.ts';
import { traced } from './testing/traced.ts';

const call = (tracer, count, response = 'a') => {
  for (let at = 0; at < count; at += 1) tracer.span({ case_id: at }, () => response);
};

describe('a file', () => {
  test('is written in time without a flush', async () => {
    const { tracer } = traced({ flushIntervalMs: 5 });
    call(tracer, 2);
    while (tracer.stats().buffered > 0) await sleep(5);
    expect(tracer.stats().delivered).toBe(2);
  });

  test('can be read by its owner alone', async () => {
    const file = workspace().path('traces.jsonl');
    const { tracer } = traced({ file });
    call(tracer, 1);
    await tracer.flush();
    expect(statSync(file).mode & 0o777).toBe(0o600);
  });

  test('that cannot be written fills the buffer no further than its limit, and catches up later', async () => {
    const { tracer, records, problems, folder } = traced({ maxBufferBytes: 10_000 }, { logs: 'not a folder' });
    call(tracer, 10, 'a'.repeat(2000));
    expect(await tracer.flush()).toEqual({ open: 0, buffered: 4, delivered: 0, dropped: 6 });
    expect(problems).toEqual([expect.stringContaining('buffer is full'), expect.stringContaining('cannot write to')]);
    rmSync(folder.path('logs'));
    expect((await records()).map(({ case_id }) => case_id)).toEqual(['0', '1', '2', '3']);
  });

  test('with an unfinished last line loses no new record', async () => {
    const { tracer, folder } = traced({}, { 'logs/traces.jsonl': '{"route":"/cut' });
    call(tracer, 1);
    await tracer.flush();
    expect(JSON.parse(folder.read('logs/traces.jsonl').split('\n')[1]).response).toBe('a');
  });
});

describe('a server', () => {
  let server;
  const ACCEPT = { status: 201, body: [] };
  const sending = async (script) => {
    server = await startFakeProvider(script);
    return traced({ url: `${server.origin}/`, token: 'server-token' });
  };
  afterEach(() => server.close());

  test('gets the records in batches, with the token', async () => {
    const { tracer, records } = await sending(ACCEPT);
    call(tracer, 1200);
    expect(await tracer.flush()).toMatchObject({ delivered: 1200, dropped: 0 });
    expect(server.requests[0]).toMatchObject({ path: '/traces', headers: { authorization: 'Bearer server-token' } });
    expect(server.requests.map(({ body }) => body.length > 500)).toEqual([true, true]);
    expect(new Set(server.requests.flatMap(({ body }) => body.map(({ id }) => id))).size).toBe(1200);
    expect(await records()).toEqual([]);
  });

  test.each([{ status: 503 }, { fault: 'reset' }])('that fails with %j gets the same ids again', async (failure) => {
    const { tracer } = await sending([failure, ACCEPT]);
    call(tracer, 2);
    expect(await tracer.flush()).toMatchObject({ delivered: 2 });
    expect(server.requests[1].body).toEqual(server.requests[0].body);
  });

  test('that refuses one record still gets the others', async () => {
    const { tracer } = await sending(({ body }) =>
      body.some(({ case_id }) => case_id === '5') ? { status: 422 } : ACCEPT,
    );
    call(tracer, 20);
    expect(await tracer.flush()).toEqual({ open: 0, buffered: 0, delivered: 19, dropped: 1 });
  });

  test('that rejects the token is named, and nothing is lost yet', async () => {
    const { tracer, problems } = await sending({ status: 401 });
    call(tracer, 2);
    expect(await tracer.flush()).toMatchObject({ buffered: 2, dropped: 0 });
    expect(problems).toEqual(['llm-gate tracer: the server answered HTTP 401. Check "url" and "token".']);
    server.script = ACCEPT;
    expect(await tracer.flush()).toMatchObject({ delivered: 2 });
  });
});
