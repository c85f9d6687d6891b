export interface Progress {
  /** Such as "Reading telemetry" or "Running cases". */
  task: string;
  done: number;
  total?: number;
  unit: 'bytes' | 'calls';
}

export interface ProgressOption {
  /** May be called very often. */
  onProgress?: (progress: Progress) => void;
}
