// Nothing here makes a request: these are the checks that come before any.
import { checkModel } from './check-model.ts';
import { withEnvironment } from './environment.ts';
import { parseGoogleCredentials } from './google-credentials.ts';
import { chatApiOf } from './requests/apis.ts';

const bedrock = { id: 'm:0', provider: 'bedrock' };
const vertex = { id: 'gemini-x', provider: 'vertex', project: 'p' };
const gemini = (host, region) =>
  `https://${host}/v1/projects/p/locations/${region}/publishers/google/models/gemini-x:generateContent`;

test.each([
  [
    bedrock,
    { AWS_REGION: 'us-gov-west-1' },
    'https://bedrock-runtime.us-gov-west-1.amazonaws.com/model/m%3A0/converse',
  ],
  [
    { ...bedrock, region: 'eu-west-1' },
    { AWS_REGION: 'us-east-1' },
    'https://bedrock-runtime.eu-west-1.amazonaws.com/model/m%3A0/converse',
  ],
  [vertex, {}, gemini('aiplatform.googleapis.com', 'global')],
  [{ ...vertex, region: 'us' }, {}, gemini('aiplatform.us.rep.googleapis.com', 'us')],
  [vertex, { GOOGLE_CLOUD_LOCATION: 'europe-west4' }, gemini('europe-west4-aiplatform.googleapis.com', 'europe-west4')],
  [
    {
      id: 'gemini-x',
      provider: 'vertex',
      base_url: 'https://aiplatform.googleapis.com/v1/projects/p/locations/global',
    },
    {},
    gemini('aiplatform.googleapis.com', 'global'),
  ],
])('%j with %j is at %s', (written, env, url) => {
  checkModel(written);
  const { config } = withEnvironment(written, env);
  checkModel(config);
  expect(chatApiOf(config).chatUrl(config).href).toBe(url);
});

test.each([
  [{ ...bedrock, base_url: 'https://gateway.invalid' }, /credentials for bedrock are sent only to bedrock-runtime/],
  [{ ...bedrock, base_url: 'https://bedrock-runtime.us-east-1.amazonaws.com.invalid' }, /sent only to/],
  [{ ...vertex, base_url: 'https://gateway.invalid' }, /credentials for vertex are sent only to aiplatform/],
  [{ ...bedrock, api_key_env: 'AWS_SECRET_ACCESS_KEY' }, /does not name a known provider's key/],
  [{ ...bedrock, api_key_env: 'GOOGLE_OAUTH_ACCESS_TOKEN' }, /GOOGLE_OAUTH_ACCESS_TOKEN is sent only to/],
  [{ ...bedrock, region: 's3' }, /region must be a name/],
  [{ ...vertex, region: 'gateway.invalid/' }, /region must be a name/],
  [{ ...vertex, project: 'My Shop' }, /project must be its id/],
  [{ ...vertex, api_model: 'claude-sonnet-5-5', seed: 1 }, /Claude has no "seed"/],
  [{ ...bedrock, extra_body: { inferenceConfig: { maxTokens: 9 } } }, /cannot set "maxTokens"/],
  [{ id: 'm', provider: 'openai', region: 'us-east-1' }, /"region" has no effect/],
])('%j is refused', (config, message) => {
  expect(() => checkModel(config)).toThrow(message);
});

test('a private endpoint of Bedrock, and a gateway with a key of its own, are allowed', () => {
  const base_url = 'https://vpce-0a1-b2.bedrock-runtime.us-east-1.vpce.amazonaws.com';
  expect(() => checkModel({ ...bedrock, base_url })).not.toThrow();
  expect(() =>
    checkModel({ ...bedrock, base_url: 'https://gateway.invalid', api_key_env: 'LLM_GATE_KEY' }),
  ).not.toThrow();
});

describe("Google's credentials", () => {
  const written = {
    type: 'external_account',
    audience: 'pool',
    subject_token_type: 'jwt',
    token_url: 'https://sts.googleapis.com/v1/token',
    service_account_impersonation_url:
      'https://iamcredentials.googleapis.com/v1/projects/-/serviceAccounts/a:generateAccessToken',
    credential_source: { url: 'https://ci.example/token' },
  };
  const parse = (change) => parseGoogleCredentials(JSON.stringify({ ...written, ...change }), 'creds.json');

  test('are read as the sign-in Action writes them', () => {
    expect(parse({})).toMatchObject({ audience: 'pool', subject: { url: new URL('https://ci.example/token') } });
  });

  test.each([
    [{ token_url: 'https://sts.invalid/token' }, /"token_url" is not an address of Google's/],
    [{ service_account_impersonation_url: 'https://iam.invalid' }, /impersonation_url" is not an address/],
    [{ credential_source: { url: 'http://ci.example/token' } }, /No metadata service is asked/],
    [{ credential_source: { url: 'https://192.0.2.1/token' } }, /No metadata service is asked/],
    [{ credential_source: { url: 'https://example.internal/token' } }, /No metadata service is asked/],
    [{ credential_source: { environment_id: 'aws1', url: 'https://ci.example' } }, /No metadata service is asked/],
    [{ credential_source: { executable: { command: 'true' } } }, /no program is run/],
    [{ audience: undefined }, /have no "audience"/],
  ])('are refused with %j', (change, message) => {
    expect(() => parse(change)).toThrow(message);
  });
});
