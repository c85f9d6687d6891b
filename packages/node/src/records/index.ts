// Other packages may use only what is listed here.
export { decodeOtlp } from './otlp-protobuf.ts';
