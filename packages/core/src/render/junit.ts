import { formatSource } from '../base/errors.ts';
import type { Source } from '../base/source.ts';
import { oneLine } from '../base/text/escape.ts';
import { formatValue } from '../measure/metrics/format.ts';
import { describeLabels } from '../measure/summary/scope.ts';
import { mainReasonOf } from '../report/case-reason.ts';
import type { CaseResult } from '../report/case-result.ts';
import { type Check, effectOf } from '../report/check.ts';
import { nameOfEntry } from '../report/model-comparison.ts';
import type { Report } from '../report/report.ts';
import { escapeMarkup } from './markup.ts';
import { joinLine } from './view/blocks.ts';
import { evidenceOf } from './view/findings.ts';

type Outcome = 'failure' | 'error' | 'skipped';

interface TestCase {
  classname: string;
  name: string;
  /** Absent for a pass. */
  outcome?: Outcome;
  /** Our own word for the result, since JUnit has fewer. */
  status: string;
  message: string;
  details: string[];
  seconds?: number;
  source?: Source;
}

/**
 * The checks, and an eval's cases, as JUnit XML. CI systems fail a build on any failure in it, so it has one exactly
 * when the decision is no-go. Whatever neither passed nor blocks is skipped, and says why.
 */
export function renderJunit(report: Report): string {
  const prefix = report.name ? `llm-gate ${report.name}` : 'llm-gate';
  const checks = report.checks.map((check) => testOfCheck(check, report));
  const cases = (report.cases ?? []).map((result) => testOfCase(result, report));
  const notices = report.notices.map(({ level, message }) => `${level}: ${message}`);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name: prefix, ...countsOf([...checks, ...cases]), skipped: undefined })}>`,
    ...renderSuite(`${prefix}: checks`, checks, notices),
    ...(cases.length > 0 ? renderSuite(`${prefix}: cases`, cases, []) : []),
    '</testsuites>\n',
  ].join('\n');
}

function testOfCheck(check: Check, { policy }: Report): TestCase {
  const { labels, kind, metric, bound, status, message, source } = check;
  const blocks = effectOf(check, policy.on_inconclusive) === 'fail';
  return {
    classname: describeLabels(labels),
    // No measured value goes into a name, since CI systems follow a test's history by it.
    name: kind === 'threshold' && bound ? `${bound}_${metric}` : `${kind} ${metric}`,
    outcome: blocks ? 'failure' : status === 'pass' ? undefined : 'skipped',
    status,
    message,
    details: evidenceOf(check, policy.confidence).map(joinLine),
    source,
  };
}

function testOfCase(result: CaseResult, { decision }: Report): TestCase {
  const { id, model, variant, status, quarantined, scores, reasons = {}, observations, source } = result;
  const outcomes = { passed: undefined, failed: 'failure', errored: 'error', unscored: 'skipped' } as const;
  const latencies = observations.flatMap(({ latency_ms }) => latency_ms ?? []);
  const reasonOf = new Map(Object.entries(reasons));
  return {
    classname: nameOfEntry({ model, variant }),
    name: id,
    outcome: (decision === 'go' || quarantined) && status !== 'passed' ? 'skipped' : outcomes[status],
    status,
    message: (status === 'passed' ? undefined : mainReasonOf(result)) ?? '',
    details: Object.entries(scores).map(
      ([name, score]) =>
        `${name}: ${score === null ? 'no verdict' : formatValue(score, 'score')} ${reasonOf.get(name) ?? ''}`,
    ),
    seconds: latencies.length > 0 ? latencies.reduce((sum, ms) => sum + ms) / 1000 : undefined,
    source,
  };
}

function countsOf(tests: TestCase[]): Record<string, number> {
  const count = (wanted: Outcome): number => tests.filter(({ outcome }) => outcome === wanted).length;
  return { tests: tests.length, failures: count('failure'), errors: count('error'), skipped: count('skipped') };
}

function renderSuite(name: string, tests: TestCase[], output: string[]): string[] {
  // Some CI systems keep only one of the tests that share a name.
  const seen = new Map<string, number>();
  const distinct = (test: TestCase): TestCase => {
    const key = JSON.stringify([test.classname, test.name]);
    const count = (seen.get(key) ?? 0) + 1;
    seen.set(key, count);
    return count === 1 ? test : { ...test, name: `${test.name} (${count})` };
  };
  return [
    `  <testsuite${attributes({ name, ...countsOf(tests) })}>`,
    ...tests.map(distinct).map(renderTest),
    ...(output.length > 0 ? [`    <system-out>${content(output)}</system-out>`] : []),
    '  </testsuite>',
  ];
}

function renderTest({ classname, name, outcome, status, message, details, seconds, source }: TestCase): string {
  const head = attributes({ classname, name, time: seconds?.toFixed(3) });
  // The strictest readers' schema has no attribute for a file or a line.
  const text = content([message, ...details, source ? formatSource(source) : '']);
  const summary = [outcome === 'skipped' || message === '' ? status : '', message].filter(Boolean).join(': ');
  const body = outcome
    ? `<${outcome}${attributes({ message: summary, type: outcome === 'skipped' ? undefined : status })}>${text}</${outcome}>`
    : `<system-out>${text}</system-out>`;
  return `    <testcase${head}>${body}</testcase>`;
}

function content(lines: string[]): string {
  return lines
    .filter(Boolean)
    .map((line) => escapeMarkup(oneLine(line).trim()))
    .join('\n');
}

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${escapeMarkup(oneLine(String(value)))}"`)
    .join('');
}
