export interface StoredTensor {
  element: 'float' | 'float16';
  shape: number[];
  bytes: Uint8Array;
}

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [start: number, end: number];
}

const ELEMENTS: Record<string, StoredTensor['element']> = { F32: 'float', F16: 'float16' };

/** Gives the tensors of a safetensors file by name. The file is a length, a JSON header of that length, and the data. */
export function readSafetensors(file: Buffer): (name: string) => StoredTensor {
  const dataStart = 8 + Number(file.readBigUInt64LE());
  const header: Record<string, Entry | undefined> = JSON.parse(file.toString('utf8', 8, dataStart));
  return (name) => {
    const entry = header[name];
    if (!entry) throw new Error(`the weights have no ${name}`);
    const element = ELEMENTS[entry.dtype];
    if (!element) throw new Error(`the weights are ${entry.dtype}, and not F32 or F16`);
    const [start, end] = entry.data_offsets;
    if (dataStart + end > file.length) throw new Error('the file of weights is cut short');
    return { element, shape: entry.shape, bytes: file.subarray(dataStart + start, dataStart + end) };
  };
}

let halves: Float32Array | undefined;

export function floatsOf({ element, bytes }: StoredTensor): Float32Array {
  // The copy is aligned, as a typed array must be.
  const { buffer } = new Uint8Array(bytes);
  if (element === 'float') return new Float32Array(buffer);
  halves ??= Float32Array.from({ length: 2 ** 16 }, (_, bits) => fromHalf(bits));
  const words = new Uint16Array(buffer);
  const floats = new Float32Array(words.length);
  for (let at = 0; at < words.length; at++) floats[at] = halves[words[at] ?? 0] ?? 0;
  return floats;
}

/** Node 20 has no Float16Array. Weights are finite. */
function fromHalf(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  return (bits >> 15 ? -1 : 1) * (exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14);
}
