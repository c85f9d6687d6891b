import type { Environment } from './keys.ts';

export type Redact = (text: string) => string;

export const REDACTED = '[redacted]';

/** A command or module can read the keys of the other models, too. */
const SECRET_NAME = /^(LLM_GATE|PANGOLIN_EVAL)_|^AWS_(ACCESS_KEY_ID|BEARER_TOKEN_)|(KEY|SECRET|TOKEN|PASSWORD)$/i;

/** Local servers take a placeholder such as "ollama" for a key, and removing that word would alter answers. */
const SHORTEST_KEY = 7;
/** A variable that only looks secret, such as a test database's password, may hold an ordinary word. */
const SHORTEST_OTHER_SECRET = 16;

/** The user and the password go together, since a test database's password alone may be an ordinary word. */
const SIGN_IN = /(?<=:\/\/)[^/\s:@]*:[^/\s]+(?=@)/g;

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
}

/** Removes `keys`, and whatever else in the environment looks like a secret, in the forms that servers echo them in. */
export function redactor(env: Environment, ...keys: string[]): Redact {
  const secrets = Object.entries(env)
    .map(([name, value = '']) => (isSecretName(name) ? value.trim() : ''))
    .filter((value) => value.length >= SHORTEST_OTHER_SECRET);
  secrets.push(...keys.filter((key) => key.length >= SHORTEST_KEY));
  secrets.push(
    ...Object.values(env)
      .flatMap((value) => value?.match(SIGN_IN) ?? [])
      .filter(({ length }) => length >= SHORTEST_KEY),
  );
  const forms = [...new Set(secrets.flatMap((secret) => [...echoesOf(secret), ...piecesOf(secret)]))].sort(
    (a, b) => b.length - a.length,
  );
  return (text) => forms.reduce((rest, form) => rest.replaceAll(form, REDACTED), text);
}

/** An error may keep only the last lines of a private key, and a log may indent each of them. */
function piecesOf(secret: string): string[] {
  return secret.includes('\n') ? secret.split(/\s+/).filter(({ length }) => length >= SHORTEST_OTHER_SECRET) : [];
}

function echoesOf(secret: string): string[] {
  const inJson = JSON.stringify(secret).slice(1, -1);
  const base64 = btoa(
    Array.from(new TextEncoder().encode(secret), (byte) => String.fromCharCode(byte)).join(''),
  ).replace(/=+$/, '');
  return [secret, inJson, inJson.replaceAll('/', '\\/'), encodeURIComponent(secret), base64];
}
