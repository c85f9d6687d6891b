// Builds dist/, which is committed so that the Action and the CLI run with no install.
import { chmodSync } from 'node:fs';
import { bundleFiles } from './bundle/bundle-files.ts';
import { writeDeclarations } from './bundle/declarations.ts';
import { REPORT_PAGE, writeLicenses } from './bundle/licenses.ts';

const LIBRARIES = {
  index: 'packages/node/src/index.ts',
  core: 'packages/core/src/index.ts',
  tracer: 'packages/node/src/tracer/index.ts',
};

const sources = await bundleFiles({
  dir: 'dist',
  input: {
    ...LIBRARIES,
    action: 'packages/action/src/main.ts',
    cli: 'packages/cli/src/main.ts',
    'chunks/telemetry-worker': 'packages/node/src/telemetry/worker.ts',
  },
  // Each file costs start-up time, so all that a plain gate imports is one chunk, less what the tracer shares.
  groups: [
    {
      name: 'common',
      priority: 1,
      test: /core.src.(errors|version|text.words|usage.(fields|usage)|pricing.pricer?)\.ts$/,
    },
    { name: 'gate', test: /node.src.(telemetry.evaluate|files.report)\.ts$|core.src.report.text\.ts$/ },
  ],
});

chmodSync('dist/cli.js', 0o755);
await writeLicenses('dist', sources, REPORT_PAGE);
writeDeclarations('dist', LIBRARIES);
