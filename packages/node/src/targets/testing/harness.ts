import { startFakeProvider } from '../../../../../tests/fakes/provider.ts';
import { Limiter } from '../../calls/limiter.ts';
import { openCodeHost } from '../../code/host.ts';
import { connect } from '../connect.ts';
import { connectEmbedder } from '../embedder.ts';

export { workspace } from '../../../../../tests/support/workspace.ts';

export const KEY = 'sk-test/0123456789';
/** A dollar a thousand tokens in, and two out. */
export const PRICES = { input_price_per_1m: 1000, output_price_per_1m: 2000 };

const opened = [];
afterEach(() => Promise.all(opened.splice(0).map((each) => each.close())));

export function closedAfterTest(thing) {
  opened.push(thing);
  return thing;
}

export const asking = (content = 'What is the refund window?', more = {}) => ({
  messages: [{ role: 'user', content }],
  ...more,
});

export const fakeProvider = async (script) => closedAfterTest(await startFakeProvider(script));

/** A model at `fake`, with a key, prices and a token counter that needs no loading. */
export function modelAt(fake, config = {}) {
  const address = config.provider === 'http' ? { url: `${fake.origin}/ask` } : { base_url: fake.url };
  return {
    id: 'm',
    provider: 'openai',
    api_key_env: 'LLM_GATE_KEY',
    token_counter: 'char_4',
    ...PRICES,
    ...address,
    ...config,
  };
}

export async function open(config, options = {}, how = connect) {
  return closedAfterTest(
    await how(config, {
      host: closedAfterTest(openCodeHost()),
      limiter: closedAfterTest(new Limiter()),
      ...options,
      env: { LLM_GATE_KEY: `${KEY}\n`, PATH: process.env.PATH, ...options.env },
    }),
  );
}

/** A fake that follows `script`, and a connection to it. */
export async function connected(script, config, options) {
  const fake = await fakeProvider(script);
  const { call } = await open(modelAt(fake, config), options);
  return { fake, call, ask: (...args) => call(asking(...args)) };
}

export async function embedding(script, config, options) {
  const fake = await fakeProvider(script);
  return { fake, ...(await open(modelAt(fake, config), options, connectEmbedder)) };
}
