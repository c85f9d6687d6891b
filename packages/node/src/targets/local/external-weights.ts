import { posix } from 'node:path';

/** How ONNX encodes the start of a tensor's entry "location", up to the length of its value. */
const LOCATION = Buffer.from('\n\x08location\x12', 'latin1');
/** It becomes a path on this machine, so no part of it may start with a dot. */
const BESIDE_MODEL = /^\w[\w.-]*(\/\w[\w.-]*)*$/;

/** The files in which the ONNX model at `file` keeps its weights, such as `onnx/model.onnx_data`. */
export function externalWeightsOf(file: string, model: Buffer): string[] {
  const names = new Set<string>();
  for (let at = model.indexOf(LOCATION); at >= 0; at = model.indexOf(LOCATION, at + 1)) {
    const start = at + LOCATION.length + 1;
    names.add(model.toString('utf8', start, start + (model[start - 1] ?? 0)).replace(/^\.\//, ''));
  }
  return [...names].filter((name) => BESIDE_MODEL.test(name)).map((name) => posix.join(posix.dirname(file), name));
}
