import type { JudgeSpend } from './judge-spend.ts';

/** The columns of a report's CSV that only `calibrate` reads. The others are those of any dataset. */
export const SHEET = { label: 'label', case: 'case', earlier: 'earlier_steps' } as const;

/** How far each evaluator agrees with a team's own verdicts on saved answers. */
export interface Calibration {
  dataset: string;
  /** The column of the verdicts. */
  label: string;
  /** The column that the rows were grouped by. */
  by?: string;
  good: number;
  bad: number;
  /** Rows whose verdict is blank. They are in no figure. */
  unlabelled: number;
  evaluators: EvaluatorAgreement[];
  judge?: JudgeSpend;
}

export interface EvaluatorAgreement extends Agreement {
  name: string;
  /** `null` if the rows differ in it. */
  threshold: number | null;
  /** Fitted to these very rows. `null` for an evaluator that only passes or fails, or does no better than chance. */
  best: (Mistakes & { threshold: number }) | null;
  /** The ids of the rows. */
  disagreements: { bad_passed: string[]; good_failed: string[] };
  /** The rows that it gave no verdict on. They are in no figure. */
  unscored: { id: string; reason: string }[];
  groups?: (Agreement & { name: string })[];
  /** The mean over the groups that have good and bad answers. */
  macro_auroc?: number | null;
}

/** A figure that needs both good and bad answers is `null` without them. */
export interface Agreement extends Mistakes {
  scored: number;
  kappa: number | null;
  auroc: number | null;
}

export interface Mistakes {
  bad_passed: Share | null;
  good_failed: Share | null;
}

/** `count` out of `of`, with Wilson's 95% interval. */
export interface Share {
  count: number;
  of: number;
  share: number;
  low: number;
  high: number;
}
