name: llm-gate
description: Decides whether a change to an LLM application may ship, from its telemetry or evals, and tells a regression from noise.
branding:
  icon: shield
  color: purple

# "npm run bundle" writes the inputs, from packages/action/src/inputs/table.ts.
inputs:
  telemetry:
    description: "Recorded calls: files, folders or globs. One a line."
  route:
    description: Check this route alone. Goes with telemetry.
  where:
    description: Only the calls with these values, such as version=v2, where * matches any text. One a line. Goes with telemetry.
  since:
    description: "Leave out earlier calls: a date and time, or an age such as 24h. Goes with telemetry."
  until:
    description: Leave out the calls at this time and later. Goes with telemetry.
  baseline-where:
    description: Compare with the calls that have these values, such as version=v1. One a line. Goes with telemetry.
  baseline-window:
    description: Compare with this long before "since", such as 7d. Goes with telemetry.
  telemetry-format:
    description: Read every record in this format, such as otel, litellm or native. Goes with telemetry.
  shard:
    description: Do one part of the work, such as 2/4, to be merged later. Goes with telemetry or config.
  threads:
    description: "The most threads for a large file (default: the cores, up to 4). Goes with telemetry."
  policy:
    description: The limits and tolerances, in YAML or JSON.
  baseline:
    description: "What to compare with: \"auto\" finds the base commit's report; otherwise a path, git:REF for a suite, or \"none\"."
    default: auto
  budget:
    description: The most that calls to models and judges may cost, in US dollars; the run stops with an error before it would spend more.
  content-mode:
    description: Whether outputs may contain prompts and responses; by default only those of evals do. Write "full" or "metadata-only".
  config:
    description: The eval suite, in YAML or JSON.
  case:
    description: Only these cases, where * matches any text. One a line. Goes with config or dataset.
  model:
    description: Only these models, where * matches any text. One a line. Goes with config.
  concurrency:
    description: "The most calls at once (default: as many as the provider allows). Goes with config or dataset."
  cache:
    description: Keep the models' replies in this folder, and replay them. Goes with config.
  settle:
    description: "Given a baseline, reruns may bring the calls to this many times those planned (default: 2, within a cap on their cost). Goes with config."
  replay:
    description: Give a request that the baseline has recorded its recorded reply; in the Action, also record on the base branch. Write true or false. Goes with config.
  explain:
    description: Search for the edit that broke a case, where the baseline's requests are known (the default). Write true or false. Goes with config.
  swap-model:
    description: Call another model in place of this one, also inside an observed application. One a line. Goes with config.
  traffic:
    description: Production telemetry or its report, to forecast the monthly cost. One a line. Goes with config or report.
  env-file:
    description: NAME=value lines, such as keys, that override the environment. Goes with config or dataset.
  dataset:
    description: Cases with saved answers, in JSON, JSONL or CSV.
  responses:
    description: The answers by case id, if the dataset's rows do not hold them. Goes with dataset.
  traces:
    description: Trace events, OpenTelemetry spans or the tracer's records. One a line.
  report:
    description: 'A report to post, or shards to merge: files, folders or globs, or "auto" to take them from artifacts. One a line.'
  fail-on:
    description: What fails the step, besides a run that cannot evaluate. Write "no-go" or "warning" or "never".
    default: no-go
  comment:
    description: When to comment on the pull request. Write "always" or "on-failure" or "never".
    default: always
  key:
    description: Keeps this gate's comment, artifact and baseline apart from those of other gates, such as in a matrix.
  upload-artifact:
    description: Whether to upload the report, which later runs use as their baseline. Write true or false.
    default: "true"
  retention-days:
    description: "How long the artifact is kept (default: the repository's setting)."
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
