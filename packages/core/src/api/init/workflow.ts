import { type SetupStep, setupSteps, type Toolchain } from './setup-steps.ts';

/** Paths run from the root of the repository. `prefix` is that of the gate's folder, with a final slash. */
export type WorkflowPlan = { branch: string; prefix?: string; policy: string; toolchains: Toolchain[] } & (
  | { telemetry: string }
  | { config: string }
);

/** A workflow that gates pull requests, and keeps the base branch's report as their baseline. */
export function renderWorkflow(plan: WorkflowPlan): string {
  const subject = 'telemetry' in plan ? `telemetry: \${{ env.TELEMETRY }}` : `config: ${scalar(plan.config)}`;
  const key = plan.prefix?.slice(0, -1);
  const paths = key ? `\n    paths: [${scalar(`${key.replace(/[*?+[\]!]/g, '\\$&')}/**`)}]` : '';
  return `name: ${scalar(key ? `llm-gate ${key}` : 'llm-gate')}

on:${key ? SKIPPED_HINT : ''}
  pull_request:${paths}
  merge_group:
  # The report of each push is the baseline of the pull requests that follow it.
  push:
    branches: [${scalar(plan.branch)}]${paths}
  workflow_dispatch: # to record a baseline by hand, as when the last has expired

permissions:
  contents: read # the checkout
  actions: read # the baseline
  pull-requests: write # the comment

jobs:
  gate:${key ? `${NAME_HINT}\n    name: ${scalar(`gate (${key})`)}` : ''}
    runs-on: ubuntu-latest
${'telemetry' in plan ? `    env:\n      TELEMETRY: ${scalar(plan.telemetry)}\n` : ''}    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
${'config' in plan ? DEPTH_HINT : ''}${plan.toolchains.flatMap(setupSteps).map(renderStep).join('')}${'telemetry' in plan ? RECORDING_STEP : ''}
      # EDIT: OWNER is the account that your copy of llm-gate lives under.
      - uses: OWNER/llm-gate@v2
        with:
          ${subject}
          policy: ${scalar(plan.policy)}${key ? `\n          key: ${scalar(key)}` : ''}
${'config' in plan ? suiteHints(plan.branch) : ''}`;
}

function renderStep(step: SetupStep): string {
  const lines = Object.entries(step).flatMap(([key, value]: [string, SetupStep[keyof SetupStep]]) => {
    if (value === undefined) return [];
    // An action's name and a command are ours, and need no quotes.
    if (typeof value === 'string') return `${key}: ${key === 'working-directory' ? scalar(value) : value}`;
    return [`${key}:`, ...Object.entries(value).map(([name, text]) => `  ${name}: ${scalar(text)}`)];
  });
  return `      - ${lines.join('\n        ')}\n`;
}

const SKIPPED_HINT = `
  # A required check that "paths" skips stays pending. If you require this one, remove "paths".`;

const NAME_HINT = `
    # A required check goes by this name, so it must differ from that of every other job.`;

const RECORDING_STEP = `
      # EDIT: replace the last two lines with a command that runs your application at this commit
      # and writes its calls to $TELEMETRY. A checked-in file would pass for ever, so it is removed.
      - name: Record fresh telemetry
        run: |
          rm -f -- "$TELEMETRY"
          echo "::error::Edit the step 'Record fresh telemetry', so that it writes $TELEMETRY."
          exit 1
`;

const DEPTH_HINT = `          # fetch-depth: 0 # for a git baseline, below
`;

function suiteHints(branch: string): string {
  return `          # To pay only for the model calls that a pull request changes:
          # replay: true
          # In the first week, with little history, run the base branch too. It needs fetch-depth above.
          # baseline: ${scalar(`git:${branch}`)}
        # For a real model, pass its key:
        # env:
        #   OPENAI_API_KEY: \${{ secrets.OPENAI_API_KEY }}
`;
}

function scalar(text: string): string {
  const isPlain = /^\.?[a-z](:?[\w./-])*$/i.test(text) && !/^(true|false|null|\.inf|\.nan)$/i.test(text);
  return isPlain ? text : JSON.stringify(text);
}
