/** In a query, an empty value is the same as none. */
export interface Selection {
  project_name?: string;
  route?: string;
  model?: string;
  /**
   * How far back from `until` to look, unless `since` is given.
   * @exclusiveMinimum 0
   * @maximum 36500
   */
  days_back?: number;
  /** A date, or a time that is UTC unless it names an offset. Included. */
  since?: string;
  /** Not included. */
  until?: string;
}

export interface Paging {
  /**
   * @minimum 1
   * @maximum 1000
   * @default 50
   * @asType integer
   */
  limit?: number;
  /**
   * @minimum 0
   * @maximum 1000000000
   * @default 0
   * @asType integer
   */
  offset?: number;
  /** Adds the header `X-Total-Count`. A text search counts up to `10000+`. */
  total?: boolean;
}
