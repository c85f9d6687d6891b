import { GateError } from '../../base/errors.ts';
import { type Fields, fieldsOf, textOf } from '../../base/fields.ts';
import { decoded } from '../../base/values/values.ts';
import { isLoopback } from './keys.ts';

/** The file that `GOOGLE_APPLICATION_CREDENTIALS` names, with each of its addresses checked. */
export type GoogleCredentials = { tokenUrl: URL } & (
  | { type: 'service_account'; email: string; privateKey: string }
  | { type: 'authorized_user'; clientId: string; clientSecret: string; refreshToken: string }
  | ExternalAccount
);

/** Workload identity federation: a token from the CI system is exchanged for one of Google's. */
export interface ExternalAccount {
  type: 'external_account';
  audience: string;
  subjectType: string;
  subject: { file: string } | { url: URL; headers: Record<string, string> };
  /** Where the token is, if it comes within JSON. */
  subjectField?: string;
  impersonationUrl?: URL;
}

const TOKEN_URL = 'https://oauth2.googleapis.com/token';
const SIGN_IN_HOST = /^(oauth2|sts|iamcredentials)(\.[\w-]+\.rep)?\.googleapis\.com$/;
/** A machine's metadata service goes by a number, a bare name or a name under one of these domains. */
const PUBLIC_NAME = /\.(?!(internal|goog)$)[a-z]+$/;
const REMEDY = 'Sign in with google-github-actions/auth, or put an access token in GOOGLE_OAUTH_ACCESS_TOKEN.';

/** No error quotes the file, since it is a secret. */
export function parseGoogleCredentials(text: string, file: string): GoogleCredentials {
  const refuse = (problem: string): never => {
    throw new GateError(`${problem} ${REMEDY}`, { file });
  };
  const fields = fieldsOf(decoded(text));
  const need = (name: string): string => textOf(fields[name]) || refuse(`these credentials have no "${name}".`);
  const address = (value: unknown, hosts: RegExp, problem: string): URL => {
    const url = URL.canParse(String(value)) ? new URL(String(value)) : refuse(problem);
    const isAllowed = isLoopback(url.hostname) || (url.protocol === 'https:' && hosts.test(url.hostname));
    return isAllowed && /^https?:$/.test(url.protocol) ? url : refuse(problem);
  };
  const atGoogle = (name: string, fallback?: string): URL =>
    address(fields[name] ?? fallback, SIGN_IN_HOST, `"${name}" is not an address of Google's sign-in.`);

  const subjectOf = ({ file: path, url, headers, environment_id }: Fields): ExternalAccount['subject'] => {
    if (typeof path === 'string') return { file: path };
    const problem =
      'the "credential_source" must be a file or a public HTTPS address. No metadata service is asked, and no program is run.';
    const texts = Object.entries(fieldsOf(headers)).map(([name, value]) => [name, String(value)]);
    return { url: address(environment_id ? undefined : url, PUBLIC_NAME, problem), headers: Object.fromEntries(texts) };
  };

  const { type } = fields;
  switch (type) {
    case 'service_account':
      return {
        type,
        tokenUrl: atGoogle('token_uri', TOKEN_URL),
        email: need('client_email'),
        privateKey: need('private_key'),
      };
    case 'authorized_user':
      return {
        type,
        tokenUrl: atGoogle('token_uri', TOKEN_URL),
        clientId: need('client_id'),
        clientSecret: need('client_secret'),
        refreshToken: need('refresh_token'),
      };
    case 'external_account': {
      const source = fieldsOf(fields.credential_source);
      const impersonation = 'service_account_impersonation_url';
      return {
        type,
        tokenUrl: atGoogle('token_url'),
        audience: need('audience'),
        subjectType: need('subject_token_type'),
        subject: subjectOf(source),
        subjectField: textOf(fieldsOf(source.format).subject_token_field_name),
        impersonationUrl: fields[impersonation] ? atGoogle(impersonation) : undefined,
      };
    }
    default:
      return refuse('this is not the JSON of an external account, a service account or a user.');
  }
}
