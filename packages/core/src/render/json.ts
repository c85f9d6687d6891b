import { LOG_COMMAND } from '../base/text/escape.ts';
import type { Calibration } from '../report/calibration.ts';
import type { Report } from '../report/report.ts';

/** These hold long runs of numbers, which would take a line each if they were indented. */
const ONE_ITEM_A_LINE = new Set(['scopes', 'segments', 'case_values', 'cases', 'trace_cards']);

export function renderJson(report: Report): string {
  const members = Object.entries(report)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  ${JSON.stringify(key)}: ${renderMember(key, value)}`);
  return forLog(`{\n${members.join(',\n')}\n}\n`);
}

export function renderCalibrationJson(calibration: Calibration): string {
  return forLog(JSON.stringify(calibration, null, 2));
}

/** Written to a CI log, some text would start a command. The escape reads back as the same text. */
function forLog(json: string): string {
  return json.includes('##') ? json.replace(LOG_COMMAND, '$1\\u005b') : json;
}

function renderMember(key: string, value: unknown): string {
  if (key === 'baseline') return JSON.stringify(value);
  if (!ONE_ITEM_A_LINE.has(key) || !Array.isArray(value))
    return JSON.stringify(value, null, 2).replaceAll('\n', '\n  ');
  return `[\n${value.map((item) => `    ${JSON.stringify(item)}`).join(',\n') || '  '}\n  ]`;
}
