import { gzipSync } from 'node:zlib';
import { jsonl, times, workspace } from '../../../../tests/support/workspace.ts';
import { readRecords } from './read.ts';
import { unzstdStream } from './zstd.ts';

const { path, write } = workspace();

async function read(...parts) {
  write('file', Buffer.concat(parts));
  const records = [];
  for await (const { record } of readRecords(path('file'))) records.push(record);
  return records;
}

const CALLS = times(12, (index) => ({ route: '/chat', latency_ms: 1500 + index }));
const GZIP = gzipSync(jsonl(CALLS));

// What the zstd command wrote for CALLS: from a file, from a pipe, and with --no-check. The last is of no input.
const [ZSTD, PIPED, UNCHECKED, EMPTY] = [
  'KLUv/WSwAHUCACQDeyJyb3V0ZSI6Ii9jaGF0IiwibGF0ZW5jeV9tcyI6MTUwMH0KMTIzNDU2Nzg5MTAxfQoLAACJwGEAKQB5AMkAUgDyAJIBpADk5RnVE4AkD5s=',
  'KLUv/QRYdQIAJAN7InJvdXRlIjoiL2NoYXQiLCJsYXRlbmN5X21zIjoxNTAwfQoxMjM0NTY3ODkxMDF9CgsAAInAYQApAHkAyQBSAPIAkgGkAOTlGdUTgCQPmw==',
  'KLUv/WCwAHUCACQDeyJyb3V0ZSI6Ii9jaGF0IiwibGF0ZW5jeV9tcyI6MTUwMH0KMTIzNDU2Nzg5MTAxfQoLAACJwGEAKQB5AMkAUgDyAJIBpADk5RnVEw==',
  'KLUv/SQAAQAAmenYUQ==',
].map((text) => Buffer.from(text, 'base64'));
const SKIPPABLE = Buffer.from('5e2a4d1803000000616263', 'hex');

describe.each([
  ['gzip', GZIP],
  ['zstd', ZSTD],
  ['piped zstd', PIPED],
])('%s', (_, bytes) => {
  test('files that were joined are read whole', async () => {
    expect(await read(bytes, bytes)).toEqual([...CALLS, ...CALLS]);
  });

  test('a changed byte is refused, or changes nothing', async () => {
    for (const [at, byte] of bytes.entries()) {
      const damaged = Buffer.from(bytes).fill(byte ^ (1 << (at % 8)), at, at + 1);
      const records = await read(bytes, damaged).catch((error) => expect(error.message).toMatch(/damaged|cut off/));
      if (records) expect(records).toEqual([...CALLS, ...CALLS]);
    }
  });

  test('a file that is cut inside a part is refused', async () => {
    for (let length = 1; length < bytes.length; length += 1) {
      await expect(read(bytes, bytes.subarray(0, length))).rejects.toThrow(/file: .*cut off/);
    }
  });

  test('zeros between parts do not end the file', async () => {
    await expect(read(bytes, Buffer.alloc(9), bytes)).rejects.toThrow(/file: .*damaged/);
  });
});

test('zeros at the very start of a later chunk do not end gzip', async () => {
  const size = 256 * 1024;
  const stored = (blanks) => gzipSync(jsonl(CALLS) + ' '.repeat(blanks), { level: 0 });
  const first = stored(2 * (size - 1000) - stored(size - 1000).length + 1000);
  expect(first).toHaveLength(size);
  await expect(read(first, Buffer.alloc(size), GZIP)).rejects.toThrow('damaged');
});

test('zstd may have frames with nothing to read, or with no checksum, wherever its chunks end', async () => {
  const bytes = Buffer.concat([SKIPPABLE, ZSTD, EMPTY, SKIPPABLE, UNCHECKED, SKIPPABLE]);
  expect(await read(bytes)).toEqual([...CALLS, ...CALLS]);
  let text = '';
  for await (const part of unzstdStream(
    Array.from(bytes, (byte) => Buffer.of(byte)),
    'file',
  ))
    text += part;
  expect(text).toBe(jsonl(CALLS).repeat(2));
});

test('zstd with no checksum is still held to its stated size', async () => {
  await expect(read(Buffer.from(UNCHECKED).fill(UNCHECKED[5] + 1, 5, 6))).rejects.toThrow('damaged');
});
