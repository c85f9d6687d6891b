import { checkModel } from './check-model.ts';
import { childEnvironment, findKey, missingKey } from './keys.ts';
import { redactor } from './redact.ts';
import { APIS } from './requests/apis.ts';

const at = (base_url, more) => ({ id: 'm', provider: 'openai_compatible', base_url, ...more });
const REMOTE = 'https://gateway.example/v1';

describe('checkModel', () => {
  test.each([
    at('https://api.openai.com/v1', { api_key_env: 'OPENAI_API_KEY' }),
    at('http://localhost:4000/v1', { api_key_env: 'LITELLM_API_KEY' }),
    at('http://[::1]:8000/v1', { api_key_env: 'OPENAI_API_KEY' }),
    at(REMOTE, { api_key_env: 'LLM_GATE_KEY' }),
    at(REMOTE, { api_key_env: 'PANGOLIN_EVAL_KEY' }),
    at(REMOTE, { api_key_env: 'OUR_KEY', allow_unsafe_api_key_env: true }),
    at('http://ollama:11434/v1', { allow_insecure_http: true }),
    at('https://acme.openai.azure.com', { provider: 'azure' }),
  ])('accepts %j', (config) => expect(() => checkModel(config)).not.toThrow());

  test.each([
    [
      at(REMOTE, { api_key_env: 'OPENAI_API_KEY' }),
      /OPENAI_API_KEY is sent only to api.openai.com.* not to gateway.example/,
    ],
    [at(REMOTE, { provider: 'anthropic' }), /ANTHROPIC_API_KEY is sent only to/],
    [at('https://api.openai.com.example/v1', { provider: 'openai' }), /is sent only to/],
    [at('https://notopenai.azure.com', { provider: 'azure' }), /is sent only to/],
    [at('https://localhost.example', { api_key_env: 'VLLM_API_KEY' }), /sent only to this machine/],
    [{ id: 'm', provider: 'http', url: REMOTE, api_key_env: 'HF_TOKEN' }, /HF_TOKEN is sent only to/],
    [at('http://localhost', { api_key_env: 'GITHUB_TOKEN' }), /starts with LLM_GATE_/],
    [at(REMOTE, { api_key_env: 'ACTIONS_RUNTIME_TOKEN', allow_unsafe_api_key_env: true }), /belongs to the CI runner/],
    [
      at(REMOTE, { api_key_env: 'sk-pasted-key' }),
      /^model "m": "api_key_env" must be the name of a variable, not a key.$/,
    ],
    [at('http://gateway.example/v1', { allow_unsafe_api_key_env: true }), /needs HTTPS/],
    [at('https://me:secret@gateway.example'), /holds a password/],
    [at('localhost:11434'), /must be a full address/],
    [{ id: 'm', provider: 'http', url: 'https://{{host}}/ask' }, /fixed host/],
    [at(REMOTE, { headers: { Authorization: 'Bearer x' } }), /keys come from the environment/],
    [at(REMOTE, { headers: { 'X-Team': 'a\r\nb' } }), /one line of ASCII/],
    [at(undefined), /needs "base_url"/],
    [at(REMOTE, { url: REMOTE }), /"url" has no effect/],
    [{ id: 'm', provider: 'command', command: 'x', temperature: 0 }, /"temperature" has no effect/],
    [{ id: 'm', provider: 'command', command: [] }, /needs "command"/],
    [at(REMOTE, { input_price_per_1m: 1 }), /needs "output_price_per_1m"/],
    [at(REMOTE, { extra_body: { max_completion_tokens: 9 } }), /cannot set "max_completion_tokens"/],
  ])('refuses %j', (config, problem) => expect(() => checkModel(config)).toThrow(problem));

  test('names the line of the field at fault', () => {
    const sourceOf = ([field]) => ({ file: 'suite.yaml', line: field === 'base_url' ? 7 : 1 });
    expect(() => checkModel(at('nowhere'), { sourceOf })).toThrow(/^suite.yaml:7: /);
  });
});

describe('keys', () => {
  test.each([
    [{ provider: 'openai' }, { OPENAI_API_KEY: ' ' }, 'OPENAI_API_KEY'],
    [at('https://api.openai.com/v1'), {}, 'OPENAI_API_KEY'],
    [{ provider: 'gemini' }, { GOOGLE_API_KEY: 'k' }, undefined],
    [{ provider: 'ollama' }, {}, undefined],
    [{ provider: 'ollama', api_key_env: 'OLLAMA_API_KEY' }, {}, 'OLLAMA_API_KEY'],
    [{ provider: 'mock', api_key_env: 'OPENAI_API_KEY' }, {}, undefined],
  ])('%j with %j lacks %s', (config, env, missing) => expect(missingKey(config, env)).toBe(missing));

  test('a key that was not asked for stays home', () => {
    const env = { OPENAI_API_KEY: 'a', LITELLM_API_KEY: 'b' };
    expect(findKey(at('http://localhost:1'), env)).toBeUndefined();
    expect(findKey(at(REMOTE, { provider: 'litellm' }), env)).toBeUndefined();
  });

  test("children get all but the runner's tokens and command files", () => {
    const kept = { PATH: '/bin', OPENAI_API_KEY: 'k', GITHUB_SHA: 'abc' };
    const names = [
      'GITHUB_TOKEN',
      'GH_TOKEN',
      'INPUT_GITHUB-TOKEN',
      'ACTIONS_RUNTIME_TOKEN',
      'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
      'GITHUB_OUTPUT',
      'GITHUB_ENV',
    ];
    expect(childEnvironment({ ...kept, ...Object.fromEntries(names.map((name) => [name, 'x'])) })).toEqual(kept);
  });

  test('redaction covers encoded keys and other secrets, but no ordinary word', () => {
    const key = 'sk/abc+123456';
    const redact = redactor({ OTHER_API_KEY: 'other-secret-0123456789', DB_PASSWORD: 'postgres' }, key);
    const echoes = [
      key,
      'sk\\/abc+123456',
      encodeURIComponent(key),
      btoa(key).replaceAll('=', ''),
      'other-secret-0123456789',
    ];
    expect(echoes.map(redact)).toEqual(echoes.map(() => '[redacted]'));
    expect(redact('use postgres')).toBe('use postgres');
    expect(redactor({}, 'ollama')('run ollama')).toBe('run ollama');
  });
});

test.each([
  ['openai', { provider: 'openai' }, 'https://api.openai.com/v1/chat/completions'],
  ['openai', { provider: 'huggingface' }, 'https://router.huggingface.co/v1/chat/completions'],
  ['openai', { provider: 'openrouter' }, 'https://openrouter.ai/api/v1/chat/completions'],
  ['openai', at('http://localhost:11434/', { provider: 'ollama' }), 'http://localhost:11434/v1/chat/completions'],
  ['openai', at(`${REMOTE}/chat/completions?team=a`), `${REMOTE}/chat/completions?team=a`],
  ['openai', at('https://a.example/', { provider: 'azure' }), 'https://a.example/openai/v1/chat/completions'],
  [
    'openai',
    at('https://a.example/openai/', { provider: 'azure', api_version: '2024-10-21' }),
    'https://a.example/openai/deployments/m/chat/completions?api-version=2024-10-21',
  ],
  ['anthropic', at('https://api.anthropic.com', { provider: 'anthropic' }), 'https://api.anthropic.com/v1/messages'],
  [
    'gemini',
    { provider: 'gemini', api_model: 'models/g', stream: true },
    'https://generativelanguage.googleapis.com/v1beta/models/g:streamGenerateContent?alt=sse',
  ],
])('the %s address of %j', (api, config, url) => expect(APIS[api].chatUrl({ id: 'm', ...config }).href).toBe(url));
