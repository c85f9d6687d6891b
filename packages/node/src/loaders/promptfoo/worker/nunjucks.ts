import nunjucks from 'nunjucks';

export interface RenderJob {
  /** Text, or JSON data in which each text is a template. */
  templates: unknown;
  vars: Record<string, unknown>;
  /** Test data gets no `env`, reads no file and calls no function. */
  isData?: boolean;
}

export interface Rendered {
  value: unknown;
  /** The first tag that printed nothing, for want of a variable. */
  missing?: string;
}

/** The parts of Nunjucks that its types leave out. */
interface Internals {
  parser: { parse(text: string): { findAll(kind: unknown): { typename: string }[] } };
  nodes: { FunCall: unknown };
}

const { parser, nodes } = nunjucks as unknown as Internals;
const engineWith = (loaders: nunjucks.ILoader[]): nunjucks.Environment =>
  new nunjucks.Environment(loaders, { autoescape: false, throwOnUndefined: true }).addFilter('load', (json) =>
    JSON.parse(json),
  );
const forData = engineWith([]);
const forConfig = engineWith([new nunjucks.FileSystemLoader('.')]).addGlobal('env', process.env);

export function renderTemplates({ templates, vars, isData }: RenderJob): Rendered {
  const scope = printable(vars) as object;
  let missing: string | undefined;
  const fill = (part: unknown): unknown => {
    if (Array.isArray(part)) return part.map(fill);
    if (typeof part === 'object' && part !== null) return mapValues(part, fill);
    if (typeof part !== 'string') return part;
    if (
      isData &&
      parser
        .parse(part)
        .findAll(nodes.FunCall)
        .some(({ typename }) => typename === 'FunCall')
    ) {
      throw new Error('test data cannot call a function in a template');
    }
    // Nunjucks would stop at the first undefined value. This notes it and goes on.
    const ensureDefined = (value: unknown, line: number, column: number): unknown => {
      if (value === undefined) missing ??= /^.*?\}\}/.exec(part.split('\n')[line]?.slice(column) ?? '')?.[0] ?? 'a tag';
      return value;
    };
    Object.assign(nunjucks.runtime, { ensureDefined });
    return (isData ? forData : forConfig).renderString(part, scope);
  };
  return { value: fill(templates), missing };
}

const PRINTS_AS_JSON = Object.defineProperty({}, 'toString', {
  value(): string {
    return JSON.stringify(this);
  },
});

/** A map would print as [object Object]. */
function printable(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(printable);
  return typeof value === 'object' && value !== null
    ? Object.setPrototypeOf(mapValues(value, printable), PRINTS_AS_JSON)
    : value;
}

function mapValues(map: object, change: (value: unknown) => unknown): object {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value)]));
}
