// Builds dist/, which is committed so that the Action and the CLI run with no install.
import { chmodSync, copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { withInputs } from './action-inputs.ts';
import { bundleFiles } from './bundle/bundle-files.ts';
import { CODE_WORKERS, copyPythonWorker } from './bundle/code-workers.ts';
import { writeDeclarations } from './bundle/declarations.ts';
import { REPORT_PAGE, writeLicenses } from './bundle/licenses.ts';

const LIBRARIES = {
  index: 'packages/node/src/index.ts',
  core: 'packages/core/src/index.ts',
  tracer: 'packages/node/src/tracer/index.ts',
};

const sources = await bundleFiles({
  dir: 'dist',
  // Nunjucks loads it only to watch files.
  external: ['chokidar'],
  input: {
    ...LIBRARIES,
    action: 'packages/action/src/main.ts',
    cli: 'packages/cli/src/main.ts',
    'chunks/local-worker': 'packages/node/src/targets/local/worker.ts',
    'chunks/telemetry-worker': 'packages/node/src/telemetry/worker.ts',
    ...CODE_WORKERS,
  },
  // Each file costs start-up time. A chunk takes these modules and what they import, unless an earlier one has it.
  chunks: {
    common: [
      'core/base/errors',
      'core/base/version',
      'core/base/text/words',
      'core/measure/usage/usage',
      'core/models/pricing/price',
      'core/models/pricing/pricer',
    ],
    // The tracer reads replies, and must not load a whole eval to do so.
    replies: [
      'core/models/providers/replies/ai-sdk',
      'core/models/providers/replies/detect',
      'core/models/providers/replies/draft',
      'core/models/providers/replies/endings',
    ],
    policy: ['core/policy/parse', 'core/report/report', 'core/report/counts'],
    // Few runs read a report. Without a chunk of its own, its large schema would go into the next.
    'report-schema': ['core/report/parse'],
    gate: [
      ...[
        'core/decision/decide',
        'core/render/text',
        'core/render/junit',
        'core/render/csv',
        'core/report/describe-notice',

        'core/base/values/numbers',
      ],
      ...[
        'node/system/progress',
        'node/system/files/report',
        'node/system/files/policy',
        'node/system/files/baseline',
        'node/commands/gate-options',
        'node/commands/option',
        'node/commands/options',
      ],
    ],
    telemetry: ['node/commands/evaluate-telemetry'],
    evals: ['node/commands/run-suite'],
  },
});

copyPythonWorker('dist');
chmodSync('dist/cli.js', 0o755);
await writeLicenses('dist', sources, REPORT_PAGE);
writeDeclarations('dist', LIBRARIES);
copyFileSync('scripts/bundle/index.cjs', 'dist/index.cjs');
copyFileSync('dist/index.d.ts', 'dist/index.d.cts');
writeFileSync('action.yml', withInputs(readFileSync('action.yml', 'utf8')));
