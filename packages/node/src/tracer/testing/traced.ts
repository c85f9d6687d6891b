import { existsSync } from 'node:fs';
import { workspace } from '../../../../../tests/support/workspace.ts';
import { createTracer } from '../tracer.ts';

/** A tracer that writes to a throwaway folder, with what it wrote and what it complained of. */
export function traced(options = {}, files = {}) {
  const folder = workspace(files);
  const file = folder.path('logs/traces.jsonl');
  const problems = [];
  const tracer = createTracer({ file, onError: ({ message }) => problems.push(message), ...options });
  const records = async () => {
    await tracer.flush();
    return existsSync(file)
      ? folder
          .read('logs/traces.jsonl')
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line))
      : [];
  };
  return { tracer, records, problems, folder };
}
