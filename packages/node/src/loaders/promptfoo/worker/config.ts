// A config that is a module. Its functions cannot leave this process, so each is replaced by a reference to it.

import { createHash } from 'node:crypto';
import { pathToFileURL } from 'node:url';

type Members = Record<string, unknown>;

interface Listed {
  config: unknown;
  /** The functions and the providers, by the names in their references. */
  code: Map<string, unknown>;
}

const PROVIDER_KEY = /^(providers?|targets|text)$/;
/** Where a reference to a file of code means what the function would. */
const CODE_KEY =
  /^(value|prompts|function|tests|(context)?[tT]ransform|transform(Vars|Request|Response)|postprocess|responseParser|validateStatus)$/;

const NAME = /^\$([\da-f]{12})_[\da-f]*_\d+$/;

const listings = new Map<string, Promise<Listed>>();

/** The digest of a function's source, if this is the name of one in a config. */
export function sourceDigestIn(name = ''): string | undefined {
  return NAME.exec(name)?.[1];
}

export function listConfig(file: string): Promise<Listed> {
  const listing = listings.get(file) ?? list(file);
  listings.set(file, listing);
  return listing;
}

async function list(file: string): Promise<Listed> {
  const module: Members = await import(pathToFileURL(file).href);
  const main = module.default as Members | undefined;
  const exported = await (main?.default ?? main ?? { ...module });
  if (typeof exported !== 'object') throw new Error('its default export is not an object');
  const code = new Map<string, unknown>();
  const closures = sharedSources(exported);

  // A name starts with a digest of the source, by which baselines know the check. Closures of one source are told apart
  // by the test that holds them, so that a process which built its tests in another order still finds the right one.
  const referenceTo = (found: unknown, source: unknown, item: unknown): string => {
    const digest = digestOf(String(source).replaceAll('\r\n', '\n'));
    const stem = `$${digest}_${closures.has(String(source)) ? digestOf(JSON.stringify(item, plain) ?? '') : ''}_`;
    let count = 0;
    while (code.has(stem + count) && code.get(stem + count) !== found) count += 1;
    code.set(stem + count, found);
    return `file://${file}:${stem}${count}`;
  };

  const convert = (value: unknown, key: string, item?: unknown): unknown => {
    if (isProvider(value) || (typeof value === 'function' && PROVIDER_KEY.test(key))) {
      const { id, label, callApi = value, transform, delay } = value as Members;
      const name = label ?? (typeof id === 'function' ? id.call(value) : id) ?? 'custom-function';
      const own = convert({ transform, delay }, key, item) as Members;
      return { id: referenceTo(value, callApi, name), label: name, ...own };
    }
    if (typeof value === 'function') {
      if (!CODE_KEY.test(key)) throw new Error(`a function as "${key}" is not supported. Remove it`);
      const raw = referenceTo(value, value, item);
      // The label is its name in reports, which an edit to the function must not change.
      return key === 'prompts' ? { raw, label: value.name || 'function' } : raw;
    }
    if (Array.isArray(value)) return value.map((inner) => convert(inner, key, item ?? inner));
    if (typeof value !== 'object' || value === null || 'toJSON' in value) return value;
    const members = Object.fromEntries(
      Object.entries(value).map(([name, inner]) => [name, convert(inner, name, item)]),
    );
    if (key !== 'prompts' || !members.function) return members;
    const { function: raw, ...prompt } = members;
    return { label: 'function', ...prompt, raw };
  };
  return { config: convert(exported, ''), code };
}

function isProvider(value: unknown): boolean {
  return typeof value === 'object' && typeof (value as Members | null)?.callApi === 'function';
}

/** A provider may hold a client, which holds itself. */
function plain(_key: string, value: unknown): unknown {
  return isProvider(value) ? undefined : value;
}

/** The sources that more than one function or provider has. */
function sharedSources(config: unknown): Set<string> {
  const first = new Map<string, unknown>();
  const shared = new Set<string>();
  JSON.stringify(config, (key, value) => {
    if (typeof value !== 'function' && !isProvider(value)) return value;
    const source = String(value.callApi ?? value);
    if ((first.get(source) ?? value) !== value) shared.add(source);
    first.set(source, value);
    return plain(key, value);
  });
  return shared;
}

function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}
