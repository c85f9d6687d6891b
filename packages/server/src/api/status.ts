/** `GET /health` */
export interface Health {
  status: 'ok' | 'degraded';
  db_connected: boolean;
}

/** `GET /info` */
export interface Info {
  version: string;
  /** The store holds synthetic traces from `--demo`, in projects whose names start with `synthetic-`. */
  synthetic: boolean;
  /** Whether traces get the judged metrics as well. */
  judge: boolean;
  retention_days: number | null;
  /** Traces that wait to be scored. */
  pending: number;
  /** The values to offer in filters, sorted. */
  projects: string[];
  routes: string[];
  models: string[];
  branches: string[];
}
