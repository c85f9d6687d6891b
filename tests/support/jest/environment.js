import { constants, createContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

const kept = new Map();

/** What outlives a test file. This module is loaded outside the sandbox, once for each worker. */
const jestWorker = {
  import: (url) => import(url),
  once(key, make) {
    if (!kept.has(key)) kept.set(key, make());
    return kept.get(key);
  },
};

/** Jest's sandbox for Node, still a new one for each file, with quick globals and a way to the worker. */
export default class Environment extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    const global = Object.assign(plainCopyOf(this.global), { jestWorker });
    this.context = global;
    this.global = global;
    this.moduleMocker = new this.moduleMocker.constructor(global);
    this.fakeTimersModern = new this.fakeTimersModern.constructor({ config: config.projectConfig, global });
  }
}

/** Jest's global object is a proxy, so each use of `Math` or `Object` in the sandbox is a slow call that leaves it. */
function plainCopyOf(proxied) {
  const global = createContext(constants.DONT_CONTEXTIFY);
  for (const name of Reflect.ownKeys(proxied).filter((name) => !Object.hasOwn(global, name))) {
    const original = Object.getOwnPropertyDescriptor(proxied, name);
    const forwarded = original.get && { get: () => proxied[name], set: (value) => Reflect.set(proxied, name, value) };
    Object.defineProperty(global, name, { ...original, ...forwarded });
  }
  // What jest changes in the language's own globals.
  global.Error.stackTraceLimit = proxied.Error.stackTraceLimit;
  global.Symbol.dispose ??= Symbol.dispose;
  global.Symbol.asyncDispose ??= Symbol.asyncDispose;
  return Object.assign(global, { global, ArrayBuffer, Uint8Array });
}
