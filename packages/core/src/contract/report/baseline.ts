import type { Summary } from '../../measure/summary/summary.ts';
import type { Report } from './report.ts';

/** What a candidate is compared with: an earlier report, or the summary of raw data. */
export interface Baseline {
  /** A path or an artifact's name. */
  name: string;
  data: Summary & Partial<Pick<Report, 'policy' | 'route' | 'cases' | 'subject' | 'shard' | 'judge'>>;
  commit?: string;
  url?: string;
}

/** A baseline was looked for in vain. */
export interface MissingBaseline {
  /** Why, and what to do about it. */
  missing: string;
}
