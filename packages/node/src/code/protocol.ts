// What the JavaScript and the Python worker are asked, and how they answer. Each message is one JSON object.

export type WorkerRequest =
  /** Loads the module, and checks that it has the function, if one is named. */
  | { action: 'load'; name?: string }
  | { action: 'call'; name: string; input: unknown }
  /** Python only: calls with any number of arguments. `source` stands in for the module. */
  | { action: 'apply'; name: string; input: unknown[]; source?: string }
  /** Loads the module anew, with the user's own modules that it imports. */
  | { action: 'reset' }
  /** Gives the module's `state`, or what that returns if it is a function. */
  | { action: 'state' };

export type WorkerReply =
  /** `json` is absent if the function returned nothing. */
  | { json?: string; ms: number }
  /** `absent`: there is no such function. `lost`: the process crashed or was stopped. */
  | { error: string; absent?: boolean; lost?: boolean };
