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
  // Each file costs start-up time. A chunk takes these modules and what they import, unless an earlier one has it.
  chunks: {
    common: [
      'core/errors',
      'core/version',
      'core/text/words',
      'core/usage/usage',
      'core/pricing/price',
      'core/pricing/pricer',
    ],
    gate: [
      ...['core/gate', 'core/report/text', 'core/recommendations/recommend', 'core/telemetry/numbers'],
      ...['node/files/report', 'node/files/policy', 'node/files/baseline', 'node/gate-options'],
    ],
    telemetry: ['node/telemetry/evaluate'],
    evals: ['node/evals/run'],
  },
});

chmodSync('dist/cli.js', 0o755);
await writeLicenses('dist', sources, REPORT_PAGE);
writeDeclarations('dist', LIBRARIES);
