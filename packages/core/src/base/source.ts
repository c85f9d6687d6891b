/** A place in a user's file. */
export interface Source {
  file: string;
  line?: number;
}
