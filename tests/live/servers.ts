import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { workspace } from '../support/workspace.ts';
import { installed } from './installed.ts';

export const PROXY_KEY = 'sk-live-test-0123456789abcdef';
export const PRICES = { input_price_per_1m: 1000, output_price_per_1m: 2000 };

/** LiteLLM would otherwise fetch these from the internet as it starts. Its telemetry is switched off in its config. */
const OFFLINE = Object.fromEntries(
  ['MODEL_COST_MAP', 'ANTHROPIC_BETA_HEADERS', 'AUTOROUTER_PRESETS', 'BLOG_POSTS', 'POLICY_TEMPLATES'].map((name) => [
    `LITELLM_LOCAL_${name}`,
    'True',
  ]),
);

/** llama.cpp, the LiteLLM proxy in front of it, and a receiver for LiteLLM's log, all on loopback. */
export async function startServers() {
  const children = [];
  const log = [];
  const receiver = await listen(async (request, response) => {
    log.push(...(await json(request)));
    // LiteLLM drops a batch that it sends on a connection which has just timed out.
    response.setHeader('connection', 'close').end('{}');
  });
  const stop = () => {
    for (const child of children) child.kill('SIGKILL');
    receiver.close().closeAllConnections();
  };
  const { dir, write } = workspace();

  const serve = async (program, args, healthPath, env = {}) => {
    const probe = await listen();
    const { port } = probe.address();
    await once(probe.close(), 'close');
    const child = spawn(installed(program), [...args, '--host', '127.0.0.1', '--port', `${port}`], {
      cwd: dir,
      env: { PATH: process.env.PATH, HOME: dir, ...env },
    });
    children.push(child);
    let said = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (said = `${said}${text}`.slice(-4000)));
    const url = `http://127.0.0.1:${port}`;
    await until(async () => {
      if (child.exitCode !== null || child.signalCode) throw new Error(`${program} ended:\n${said}`);
      return (await fetch(url + healthPath).catch(() => undefined))?.ok;
    }, 300);
    return `${url}/v1`;
  };

  try {
    const model = ['--model', installed('chat.gguf'), '--alias', 'smol', '--offline', '--no-webui'];
    const direct = await serve(
      'llama/bin/llama-server',
      [...model, '--threads', '1', '--parallel', '1', '--ctx-size', '1024'],
      '/health',
    );
    const litellm_params = {
      model: 'openai/smol',
      api_base: direct,
      api_key: 'none',
      input_cost_per_token: PRICES.input_price_per_1m / 1e6,
      output_cost_per_token: PRICES.output_price_per_1m / 1e6,
    };
    const litellm_settings = { callbacks: ['generic_api'], telemetry: false };
    write('litellm.yaml', JSON.stringify({ model_list: [{ model_name: 'smol', litellm_params }], litellm_settings }));
    const proxy = await serve('python/bin/litellm', ['--config', 'litellm.yaml'], '/health/liveliness', {
      ...OFFLINE,
      HF_HUB_OFFLINE: '1',
      LITELLM_MASTER_KEY: PROXY_KEY,
      GENERIC_LOGGER_ENDPOINT: `http://127.0.0.1:${receiver.address().port}`,
      DEFAULT_FLUSH_INTERVAL_SECONDS: '1',
    });

    /** What LiteLLM has logged since the last time, once it has had the time to log more than `count`. */
    const takeLog = async (count) => {
      await until(() => log.length >= count, 60);
      await sleep(2500);
      return log.splice(0);
    };
    return { direct, proxy, takeLog, stop };
  } catch (error) {
    stop();
    throw error;
  }
}

async function listen(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

async function until(holds, seconds) {
  const deadline = Date.now() + seconds * 1000;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Waited ${seconds} s in vain for ${holds}`);
    await sleep(200);
  }
}
