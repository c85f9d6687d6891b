import { rmSync } from 'node:fs';

export default function endRun() {
  rmSync(process.env.TEST_RUN_FOLDER, { recursive: true, force: true });
}
