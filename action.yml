name: llm-gate
description: Decides whether a change to an LLM application may ship, from its telemetry or evals, and tells a regression from noise.
branding:
  icon: shield
  color: purple

inputs:
  telemetry:
    description: Recorded calls to gate. Files or globs, one a line.
  config:
    description: An eval suite to run and gate.
  dataset:
    description: Cases whose saved answers are scored, with no provider.
  responses:
    description: The saved answers, where the dataset does not contain them.
  traces:
    description: Agent traces to gate. Files or globs, one a line.
  report:
    description: Existing reports to post, or shards to merge. Files or globs, one a line, or "auto" to take them from artifacts.
  policy:
    description: The limits and tolerances, in YAML or JSON.
  baseline:
    description: What to compare with. "auto" finds the base commit's report; otherwise a path, or "none".
    default: auto
  route:
    description: Checks this route of the telemetry alone.
  telemetry-format:
    description: The format of the telemetry, where it is not to be detected.
  where:
    description: Keeps the calls with these values, such as version=v2. One condition a line, where * matches any text.
  baseline-where:
    description: Compares with the calls of the same telemetry that have these values, such as version=v1.
  baseline-window:
    description: Compares with this length of time before "since", such as 7d.
  since:
    description: Leaves out earlier calls. A date and time, or an age such as 24h.
  until:
    description: Leaves out the calls at this time and later.
  shard:
    description: Runs one part of the suite or the telemetry, such as 2/4. A later job merges the parts.
  cache:
    description: A folder that keeps the replies of the suite's models, so that an interrupted run does not pay twice.
  settle:
    description: With a baseline, reruns may bring a suite's calls to this many times those planned. Default 2, within the cost of the planned calls or $1; 1 turns them off.
  budget:
    description: The most that calls to models and judges may cost, in US dollars. The step fails before it would spend more.
  traffic:
    description: Production telemetry or its report, to forecast the monthly cost of a suite's change.
  content-mode:
    description: Whether outputs may contain prompts and responses. "full" (the default for evals) or "metadata-only" (for the rest).
  fail-on:
    description: What fails the step. "no-go", "warning" or "never". A run that cannot evaluate always fails.
    default: no-go
  comment:
    description: When to comment on the pull request. "always", "on-failure" or "never".
    default: always
  key:
    description: Keeps this gate's comment, artifact and baseline apart from those of other gates, such as in a matrix.
  upload-artifact:
    description: Whether to upload the report, which later runs use as their baseline.
    default: "true"
  retention-days:
    description: How long the artifact is kept. By default, as long as the repository's setting says.
  github-token:
    description: The token that finds the baseline and writes the comment.
    default: ${{ github.token }}

outputs:
  decision:
    description: '"go", "no-go", or "error" when it could not evaluate.'
  failed-checks:
    description: The number of checks that block.
  report-path:
    description: The path of report.json. report.md and report.html are beside it.
  artifact-url:
    description: The address of the uploaded report.
  comment-url:
    description: The address of the comment.

runs:
  using: node24
  main: dist/action.js
