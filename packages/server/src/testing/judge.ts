import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from './server.ts';

/** Serves both steps of faithfulness, for a score of 0.5. */
export const HALF_FAITHFUL = JSON.stringify({
  statements: ['One.', 'Two.'],
  verdicts: [{ verdict: true }, { verdict: false }],
});

export function jsonFile(value) {
  const file = join(temporaryFolder(), 'file.json');
  writeFileSync(file, JSON.stringify(value));
  return file;
}

export const policyWithJudge = (base_url, scoring = {}, judge = {}) =>
  jsonFile({
    scoring: {
      judge: { provider: 'openai_compatible', api_model: 'j', base_url, max_retries: 0, ...judge },
      ...scoring,
    },
  });
