import { AmbiguousValue, isBlank, malformed } from './values.ts';

/** The mark before a number's fraction. It is `unknown` in a file that could be using either. */
export type DecimalMark = '.' | ',' | 'unknown';

const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** Either a thousand and more, or one and a fraction. */
const TWO_READINGS = /^[1-9]\d{0,2}([.,])\d{3}$/;
const SPELLINGS = [
  { pattern: /^[1-9]\d{0,2}((,\d{2,3})*,\d{3})(\.\d+)?$/, grouping: /,/g },
  { pattern: /^[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/, grouping: /\./g },
  { pattern: /^(\d+|\d{1,3}([\s'’]\d{3})+)([.,]\d+)?([eE][+-]?\d+)?$/, grouping: /[\s'’]/g },
];

/** A number as people and spreadsheets write it, or NaN. `whole` says that it has no fraction, as a count has none. */
export function parseNumber(text: string, field: string, decimal?: DecimalMark, whole = false): number {
  const mark = TWO_READINGS.exec(text)?.[1];
  if (mark) {
    const isFraction = (decimal ?? '.') === mark && !(whole && mark === ',' && !text.endsWith('000'));
    const isSettled = isFraction || whole || decimal === '.' || decimal === ',';
    const [fraction, thousands] = [Number(text.replace(mark, '.')), Number(text.replace(mark, ''))];
    if (isSettled) return isFraction ? fraction : thousands;
    throw new AmbiguousValue(
      `${field} is "${text}", which could be ${thousands} or ${fraction}. Save numbers with no thousands separator, ` +
        `or name the decimal mark in the policy: fields: { ${field}: { decimal: "." } } or ",".`,
    );
  }
  if (PLAIN.test(text)) return Number(text);
  const spelling = SPELLINGS.find(({ pattern }) => pattern.test(text));
  return spelling ? Number(text.replace(spelling.grouping, '').replace(',', '.')) : Number.NaN;
}

/** The mark that these cells show beyond doubt, if they show just one. */
export function decimalMarkOf(cells: readonly string[]): DecimalMark | undefined {
  const telling = cells.filter((cell) => !TWO_READINGS.test(cell));
  const dot = telling.some((cell) => /^\$?(\d+|\d{1,3}(,\d{3})+)\.\d+$/.test(cell));
  const comma = telling.some((cell) => /^(\d+|\d{1,3}(\.\d{3})+),\d+$/.test(cell));
  if (dot === comma) return undefined;
  return dot ? '.' : ',';
}

/** What a number measures decides the units that it may be written in. */
export type Quantity = 'ms' | 'usd' | 'share' | 'count' | 'number';

/** Powers of ten where possible, since dividing by 1000 is exact where multiplying by 0.001 is not. */
type Scale = (value: number) => number;
const same: Scale = (value) => value;

const UNITS: Record<Quantity, Record<string, Scale>> = {
  ms: {
    ns: (value) => value / 1e6,
    us: (value) => value / 1e3,
    µs: (value) => value / 1e3,
    ms: same,
    s: (value) => Number((value * 1e3).toPrecision(15)),
    min: (value) => value * 6e4,
  },
  usd: { usd: same, $: same, cents: (value) => value / 100, microusd: (value) => value / 1e6 },
  share: { '%': (value) => value / 100 },
  count: {},
  number: {},
};

const LONG_UNITS = new Map(
  Object.entries({
    nanoseconds: 'ns',
    microseconds: 'us',
    milliseconds: 'ms',
    seconds: 's',
    sec: 's',
    minutes: 'min',
    percent: '%',
  }),
);

export function unitsOf(quantity: Quantity): string[] {
  return Object.keys(UNITS[quantity]);
}

export function scaleOf(quantity: Quantity, unit: string): Scale | undefined {
  const name = LONG_UNITS.get(unit.toLowerCase()) ?? unit.toLowerCase();
  return Object.hasOwn(UNITS[quantity], name) ? UNITS[quantity][name] : undefined;
}

export interface NumberSpelling {
  /** Of a value that names none itself. */
  unit?: string;
  decimal?: DecimalMark;
}

const LARGEST = 1e15;
/** As CSV and OTLP write nearly every count. */
const WHOLE = /^\d{1,15}$/;
/** As programs write the rest. It has one reading, unless the file may have the comma for its decimal mark. */
const FRACTION = /^\d{1,15}\.\d{1,30}(?:e-\d\d?)?$/;

/** A number of 0 or more in the quantity's own unit, or `undefined` where the record has none. */
export function readQuantity(
  value: unknown,
  field: string,
  quantity: Quantity,
  { unit, decimal }: NumberSpelling,
): number | undefined {
  let number = value;
  const hasPoint = (decimal ?? '.') === '.';
  if (typeof value === 'string' && (WHOLE.test(value) || (hasPoint && FRACTION.test(value)))) number = Number(value);
  else if (typeof value !== 'number') {
    if (isBlank(value)) return undefined;
    if (typeof value === 'string' && value.length < 100) {
      const [, dollar, digits = '', suffix] = /^(\$?)\s*(.*?)\s*([a-zµ%$]*)$/i.exec(value.trim()) ?? [];
      number = parseNumber(digits, field, decimal, quantity === 'count');
      unit = dollar || suffix || unit;
    }
  } else if (Number.isNaN(value)) return undefined;
  if (typeof number === 'number') {
    const scaled = unit === undefined ? number : (scaleOf(quantity, unit)?.(number) ?? Number.NaN);
    if (scaled >= 0 && scaled <= (quantity === 'share' ? 1 : LARGEST)) return scaled + 0;
  }
  throw malformed(field, value, quantity === 'share' ? 'a number from 0 to 1' : 'a number of 0 or more');
}
