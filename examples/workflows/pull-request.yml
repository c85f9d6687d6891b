# Gates each pull request against the report of the commit that it would merge into.
name: llm-gate

on:
  pull_request:
  merge_group:
  # The report of each push is the baseline of the pull requests that follow it.
  push:
    branches: [main]

permissions:
  contents: read # the checkout
  actions: read # the baseline
  pull-requests: write # the comment

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Your own command, which runs the application at this commit and records its calls.
      - run: ./scripts/record-calls.sh "$RUNNER_TEMP/calls.jsonl"
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
      - uses: OWNER/llm-gate@v2
        with:
          telemetry: ${{ runner.temp }}/calls.jsonl
          policy: gate.yaml
