# Measures the base and the change in one job. A provider's slow day then hits both alike, so a
# latency regression can block from the first run. It costs twice the calls, and needs no artifact.
name: llm-gate

on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: write

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
          fetch-depth: 2
      # The checkout is a merge, whose first parent is the base that was merged.
      - run: git worktree add --detach "$RUNNER_TEMP/base" HEAD^1
      # Your own command, which appends the calls that it makes. Taking turns spreads any drift within the job.
      - name: Record both sides
        run: |
          for _ in 1 2 3 4; do
            (cd "$RUNNER_TEMP/base" && ./scripts/record-calls.sh "$RUNNER_TEMP/base.jsonl")
            ./scripts/record-calls.sh "$RUNNER_TEMP/head.jsonl"
          done
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
      - uses: OWNER/llm-gate@v2
        with:
          telemetry: ${{ runner.temp }}/head.jsonl
          baseline: ${{ runner.temp }}/base.jsonl
          policy: gate.yaml
