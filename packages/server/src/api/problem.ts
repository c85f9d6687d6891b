/** The body of every 4xx and 5xx answer. */
export interface Problem {
  /** A sentence to show to a person. */
  error: string;
  /** Where in the request the fault is, in the form that EvalOps' clients know. */
  detail: { loc: (string | number)[]; msg: string }[];
}
