const FORMATS = {
  day: new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric' }),
  hour: new Intl.DateTimeFormat(undefined, { timeStyle: 'short' }),
  date: new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' }),
  minute: new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' }),
  second: new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'long' }),
};

/** In the reader's own time zone and language. */
export function formatTime(time: string | number, precision: keyof typeof FORMATS): string {
  return FORMATS[precision].format(new Date(time));
}
