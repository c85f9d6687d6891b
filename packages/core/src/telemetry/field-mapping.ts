/** Where each native field is found in telemetry of the user's own format. */
export type FieldMapping = Record<string, string | FieldSource>;

export interface FieldSource {
  /** A column, a key or a dotted path. */
  from?: string;
  unit?: string;
  /** For `status`: the values that mean success. */
  success?: (string | number | boolean)[];
  /** For `status`: the values that are known to mean an error. */
  error?: (string | number | boolean)[];
}
