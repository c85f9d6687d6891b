import type { WrittenNumber } from '../quality/numbers.ts';

/** A number with what it counts. */
export interface Amount extends WrittenNumber {
  unit?: Unit;
  /** The stem of the word after it, where that is no unit. */
  noun?: string;
}

/** Units of one kind convert by their sizes. */
export interface Unit {
  kind: string;
  size: number;
}

const SIZES: Record<string, Record<string, number>> = {
  time: {
    'ms millisecond': 0.001,
    'sec second sekunde sekunden seconde segundo 秒': 1,
    'min minute minuten minuto 分钟 分': 60,
    'h hr hour stunde stunden heure hora 小时 時間': 3600,
    'day tag tage tagen jour día dia giorni день дня дней 天 日 日間': 86_400,
    'week woche wochen semaine semana 周 週間': 604_800,
  },
  calendar: { 'month monat monate monaten mois mes meses': 1, 'year yr jahr jahre jahren ans año 年': 12 },
  length: {
    'mm millimeter millimetre': 0.001,
    'cm centimeter centimetre': 0.01,
    'm meter metre': 1,
    'km kilometer kilometre': 1000,
  },
  imperial: { 'inch inches': 1, 'ft foot feet': 12, 'mi mile': 63_360 },
  mass: { 'mcg microgram': 1e-6, 'mg milligram': 0.001, 'g gram': 1, 'kg kilo kilogram': 1000 },
  weight: { 'oz ounce': 1, lb: 16 },
  volume: { 'ml milliliter millilitre': 0.001, 'l liter litre': 1 },
  data: { 'kb kilobyte': 1, 'mb megabyte': 1e3, 'gb gigabyte': 1e6, 'tb terabyte': 1e9 },
  dollars: { '$ usd dollar dólar dólares': 1, cent: 0.01 },
  euros: { '€ eur euro': 1 },
  pounds: { '£ gbp': 1 },
  yen: { '¥ jpy yen 円': 1 },
  rupees: { '₹ inr rs rupee': 1 },
  francs: { 'chf franc': 1 },
  celsius: { 'c celsius': 1 },
  fahrenheit: { 'f fahrenheit': 1 },
  percent: { '% percent prozent': 1 },
};

const UNITS = new Map(
  Object.entries(SIZES).flatMap(([kind, sizes]) =>
    Object.entries(sizes).flatMap(([names, size]) => names.split(' ').map((name) => [name, { kind, size }] as const)),
  ),
);

/** A pound is money or weight, and fits either. */
const POUND: Unit = { kind: 'pound', size: 1 };

export function unitOf(word = ''): Unit | undefined {
  const name = word.toLowerCase();
  if (/^pounds?$/.test(name)) return POUND;
  return UNITS.get(name) ?? (name.length > 2 ? UNITS.get(name.replace(/s$/, '')) : undefined);
}

/** A number with no unit takes that of the other, so that "30" answers "30 days". */
export function isSameAmount(one: Amount, other: Amount): boolean {
  if (one.digits && other.digits) return one.digits === other.digits && one.value === other.value;
  const near = (a: number, b: number): boolean => Math.abs(a - b) <= 4 * Number.EPSILON * Math.abs(a);
  const [a, b] = [one.unit, other.unit];
  if (!areComparable(one, other)) return false;
  if (a && a.kind === b?.kind) return near(one.value * a.size, other.value * b.size);
  const share = ({ value, isPercent }: Amount): number => (isPercent ? value / 100 : value);
  return near(one.value, other.value) || near(share(one), share(other));
}

function areComparable({ unit: one }: Amount, { unit: other }: Amount): boolean {
  if (!one || !other || one.kind === other.kind) return true;
  const rest = [one, other].filter((unit) => unit !== POUND);
  return rest.length === 1 && (rest[0]?.kind === 'pounds' || rest[0]?.size === 16);
}

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SCALES: Record<string, number> = { thousand: 1e3, million: 1e6, billion: 1e9 };

const UNDER_100 = `(?:(?:${TENS.join('|')})(?:[- ](?:${SMALL.slice(1, 10).join('|')})\\b)?|${SMALL.join('|')})\\b`;
const UNDER_1000 = `(?:(?:a|${UNDER_100}) hundred\\b(?: (?:and )?${UNDER_100})?|${UNDER_100})`;
const SCALED = `(?:a|${UNDER_1000}) (?:${Object.keys(SCALES).join('|')})\\b`;
const IN_WORDS = new RegExp(`\\b(?:${SCALED}(?: ${SCALED}){0,2}(?: (?:and )?${UNDER_1000})?|${UNDER_1000})`, 'gi');

export const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

/** Writes English number words, dates and times of day in one way each. */
export function withPlainNumbers(text: string): string {
  return text
    .replace(IN_WORDS, (words) => String(valueOfWords(words)))
    .replace(/\ban? (?=(?:hour|week|month|year)\b)(?<=(?:^|\b(?:about|within|in|for|takes?|after) )an? )/gi, '1 ')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b/g, '')
    .replace(/\b(\d{4})-(0[1-9]|1[0-2])-(\d\d)\b/g, (_, year, month, day) => `${day} ${MONTHS[month - 1]} ${year}`)
    .replace(/\b(\d\d?)(?::(\d\d))? ?([ap])\.?m\b/gi, (_, hour, minutes = '00', half) =>
      clock((hour % 12) + (/p/i.test(half) ? 12 : 0), minutes),
    )
    .replace(/\b(\d\d?):(\d\d)\b/g, (_, hour, minutes) => clock(Number(hour), minutes))
    .replace(/(?<![\d.,])\d{1,3}(?:[. ]\d{3})+(?= ?(?:€|eur))|(?<![\d.,])[1-9]\d{0,2}(?: 000)+\b/gi, (digits) =>
      digits.replace(/[. ]/g, ''),
    );
}

const clock = (hour: number, minutes: string): string => `T${hour}h${minutes}`;

function valueOfWords(words: string): number {
  let [total, group] = [0, 0];
  for (const word of words.toLowerCase().split(/[- ]/)) {
    const scale = SCALES[word];
    if (scale) [total, group] = [total + (group || 1) * scale, 0];
    else if (word === 'hundred') group = (group || 1) * 100;
    else group += TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : Math.max(0, SMALL.indexOf(word));
  }
  return total + group;
}
