import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Makes a folder for what all workers share: templates of databases, and Node's compile cache. */
export default function startRun() {
  process.env.TEST_RUN_FOLDER = mkdtempSync(join(tmpdir(), 'llm-gate-run-'));
}
