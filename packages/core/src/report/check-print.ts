/** What one evaluator asks of an answer, in a form that a later run can compare. A list of terms has one for each. */
export interface CheckPrint {
  /** The evaluator's name. */
  name: string;
  /** Its type, after `not ` when it is negated. Absent where the name says the same. */
  kind?: string;
  /** A digest of each thing that would satisfy it. */
  expects: string[];
  /** The short text that it looks for. Absent under `metadata-only`. */
  text?: string;
  /** A digest of the models or the file that it relies on. */
  basis?: string;
  /** Its settings that differ from the usual, each signed so that higher is stricter. */
  floors?: Record<string, number>;
}

/** What a case asks and checks. */
export interface CasePrint {
  /** A digest of its own question and variables. A change to the suite's prompt leaves it as it is. */
  asks: string;
  checks: CheckPrint[];
  threshold?: number;
  /** By the name of a check, the evaluator that gives its verdict, where that has another name. */
  evaluators?: Record<string, string>;
}

/** The name under which a result has the verdict of this check. */
export function evaluatorOf({ name }: Pick<CheckPrint, 'name'>, test: CasePrint | undefined): string {
  return test?.evaluators?.[name] ?? name;
}
