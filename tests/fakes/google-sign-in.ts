// Google's services that redeem credentials, and the CI system's that vouches for a job.
import { createVerify, generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const SCOPE = 'https://www.googleapis.com/auth/cloud-platform';
const AUDIENCE = '//iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/ci/providers/github';

/** `files` has credentials of each kind for it, and `issued` the tokens that it gave out. Call `close()` when done. */
export async function startGoogleSignIn({ lifetime = 3600 } = {}) {
  const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const issued = [];
  const issue = () => issued[issued.push(`ya29.issued-token-${issued.length}`) - 1];
  const isSigned = (jwt = '') => {
    const [head, claims = '', signature = ''] = jwt.split('.');
    const { aud, scope, iat, exp } = JSON.parse(Buffer.from(claims, 'base64url').toString());
    const isValid = createVerify('RSA-SHA256').update(`${head}.${claims}`).verify(publicKey, signature, 'base64url');
    return isValid && aud === `${origin}/token` && scope === SCOPE && exp - iat <= 3600;
  };
  const grants = {
    'urn:ietf:params:oauth:grant-type:token-exchange': (form) =>
      form.subject_token === 'ci-identity' && form.audience === AUDIENCE && form.scope === SCOPE,
    'urn:ietf:params:oauth:grant-type:jwt-bearer': (form) => isSigned(form.assertion),
    refresh_token: (form) => form.refresh_token === 'long-lived' && form.client_secret === 'of-gcloud',
  };
  const routes = {
    'GET /identity': ({ authorization }) => authorization === 'Bearer of-the-runner' && { value: 'ci-identity' },
    'POST /token': (_, body) => {
      const form = Object.fromEntries(new URLSearchParams(body));
      return grants[form.grant_type]?.(form) && { access_token: issue(), expires_in: lifetime };
    },
    'POST /impersonate': ({ authorization }, body) =>
      authorization === `Bearer ${issued.at(-1)}` &&
      JSON.parse(body).scope[0] === SCOPE && {
        accessToken: issue(),
        expireTime: new Date(Date.now() + lifetime * 1000),
      },
  };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const reply = routes[`${request.method} ${request.url}`]?.(request.headers, body);
    response
      .writeHead(reply ? 200 : 400)
      .end(JSON.stringify(reply || { error: 'invalid_grant', error_description: body }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  const federated = {
    type: 'external_account',
    audience: AUDIENCE,
    subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
    token_url: `${origin}/token`,
    credential_source: {
      url: `${origin}/identity`,
      headers: { Authorization: 'Bearer of-the-runner' },
      format: { type: 'json', subject_token_field_name: 'value' },
    },
  };
  const token_uri = `${origin}/token`;
  const private_key = privateKey.export({ type: 'pkcs8', format: 'pem' });
  const files = {
    federated,
    impersonated: { ...federated, service_account_impersonation_url: `${origin}/impersonate` },
    key: { type: 'service_account', token_uri, client_email: 'gate@shop.example', private_key },
    user: {
      type: 'authorized_user',
      token_uri,
      client_id: '1',
      client_secret: 'of-gcloud',
      refresh_token: 'long-lived',
    },
  };
  return { files, issued, close: async () => server.close().closeAllConnections() };
}
