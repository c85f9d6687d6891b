# Compares a canary with the version beside it on request, and yesterday with the week before it every night.
name: llm-gate in production

on:
  workflow_dispatch:
    inputs:
      canary:
        description: The version to check
        required: true
      stable:
        description: The version to compare it with
        required: true
  schedule:
    - cron: 0 3 * * *

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Your own command, which exports the last eight days of calls.
      - run: ./scripts/export-calls.sh "$RUNNER_TEMP/calls.jsonl"
      - if: github.event_name == 'workflow_dispatch'
        uses: OWNER/llm-gate@v2
        with:
          telemetry: ${{ runner.temp }}/calls.jsonl
          policy: gate.yaml
          since: 24h
          where: version=${{ inputs.canary }}
          baseline-where: version=${{ inputs.stable }}
      - if: github.event_name == 'schedule'
        uses: OWNER/llm-gate@v2
        with:
          telemetry: ${{ runner.temp }}/calls.jsonl
          policy: gate.yaml
          since: 24h
          baseline-window: 7d
