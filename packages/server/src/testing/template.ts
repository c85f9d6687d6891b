import { cpSync, existsSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';

/** Fills `folder` as `fill` would. In a test run, the first result is kept under `name`, and later calls copy it. */
export async function fillFromTemplate(name: string, folder: string, fill: () => unknown): Promise<void> {
  const run = process.env.TEST_RUN_FOLDER;
  if (run && existsSync(join(run, name))) return cpSync(join(run, name), folder, { recursive: true });
  await fill();
  if (!run) return;
  // No worker may see half a template.
  const draft = mkdtempSync(join(run, 'draft-'));
  cpSync(folder, draft, { recursive: true });
  try {
    renameSync(draft, join(run, name));
  } catch (error) {
    // Another worker may have been first.
    if (!existsSync(join(run, name))) throw error;
  }
}
