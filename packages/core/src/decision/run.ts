import type { Summary } from '../measure/summary/summary.ts';
import type { Policy } from '../policy/policy.ts';
import type { Baseline, MissingBaseline } from '../report/baseline.ts';
import type { CaseResult } from '../report/case-result.ts';
import type { Evidence } from '../report/evidence.ts';
import type { Forecast } from '../report/forecast.ts';
import type { Report } from '../report/report.ts';
import type { CaseComparison } from './baseline/case-changes.ts';
import type { Sides } from './baseline/sides.ts';

/** Evidence that is ready to be checked: summarised, with its policy, and lined up with its baseline. */
export interface Run {
  evidence: Evidence;
  subject: Report['subject'];
  policy: Policy;
  summary: Summary;
  /** Those that the checks count. */
  cases?: CaseResult[];
  /** All of them, quarantined or not, each with its result in the baseline. */
  shown?: CaseResult[];
  baseline?: Baseline;
  sides?: Sides;
  /** Why there is nothing to compare with, although a baseline was asked for. */
  sought?: MissingBaseline;
  /** How each case fared against the baseline. */
  compared?: CaseComparison;
  forecast?: Forecast;
  /** Only some of the suite's cases or models were run. */
  isFiltered?: boolean;
  withoutSecrets?: boolean;
  mustAllPass?: boolean;
}
