// Reads the calls that an application makes to models. It is an entry of its own, so that other suites never load it.

export { readWireReply } from './reply.ts';
export {
  isEmbedding,
  MODEL_PATHS,
  modelOf,
  outputLimitOf,
  promptTextOf,
  readWireRequest,
  sendsFiles,
  type WireRequest,
  withModel,
} from './request.ts';
export { type InnerCall, stepsOfCalls } from './steps.ts';
