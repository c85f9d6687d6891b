import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { GateError } from '@llm-gate/core/base';
import { CHUNK_BYTES, type Chunks } from './bytes.ts';

export async function* gunzipStream(chunks: Chunks, file: string): Chunks {
  let size = 0;
  async function* counted(): Chunks {
    for await (const chunk of chunks) {
      size += chunk.length;
      yield chunk;
    }
  }
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  // A failure of the pipeline also ends the loop over it, which is where it is reported.
  yield* pipeline(counted(), gunzip, () => {});
  // zlib takes a zero after a part for the end, though a crash leaves zeros where a log that is appended to goes on.
  if (gunzip.bytesWritten < size) {
    throw new GateError('the gzip data is damaged: zeros follow a part of it. Export or copy the file again.', {
      file,
    });
  }
}
