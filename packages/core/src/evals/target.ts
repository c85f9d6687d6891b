import type { Labels } from '../measure/observation.ts';
import type { Provider } from '../models/provider.ts';
import type { ArgumentChecks } from './episodes/argument-checks.ts';

/** What answers the cases, ready to be called. */
export interface Target {
  id: string;
  /** A vendor's model, the user's own code or service, or answers that were saved earlier. */
  kind: 'model' | 'application' | 'saved';
  /** The name that the API knows, where that is not the id. */
  apiModel?: string;
  /** It sends the messages that it is given, and so can take a paused turn back. */
  resumes?: boolean;
  /** Besides `model`. */
  labels?: Labels;
  call: Provider;
  /** For each tool that it is offered. Absent if the suite lists none. */
  argumentChecks?: ArgumentChecks;
  /** Needed for cases that retrieve documents. */
  countTokens?: (text: string) => number;
}
