// Reads the shutdown dates that the vendors' installed SDKs announce.
import { readFileSync } from 'node:fs';
import type { Retiring } from '../../packages/core/src/models/vendor-data.ts';

export interface Announcer {
  vendor: string;
  package: string;
  read(): Retiring[];
}

const installed = (path: string): string =>
  readFileSync(new URL(`../../node_modules/${path}`, import.meta.url), 'utf8');

export const ANNOUNCERS: Announcer[] = [
  {
    vendor: 'OpenAI',
    package: 'openai',
    read() {
      const comments = installed('openai/resources/shared.d.ts').replace(/\n \*\s+/g, ' ');
      const announcements = comments.matchAll(/((?:"[^"]+",? ?)+): Announced shutdown date: (\d{4}-\d\d-\d\d)/g);
      return [...announcements].map(([, names, date = '']) => ({ date, names: JSON.parse(`[${names}]`) }));
    },
  },
  {
    vendor: 'Anthropic',
    package: '@anthropic-ai/sdk',
    read() {
      const entries = installed('@anthropic-ai/sdk/internal/data/deprecated-models.js').matchAll(/'(.+)': '(.+)'/g);
      return [...entries].map(([, name = '', day = '']) => ({
        date: new Date(`${day.replace(/(?<=\d)(st|nd|rd|th)/, '')} UTC`).toISOString().slice(0, 10),
        names: [name],
      }));
    },
  },
];
