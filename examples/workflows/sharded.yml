# Spreads a long suite over four jobs. Make "gate" the required check: a shard decides nothing.
name: llm-gate

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read # finds the baseline, so that the shard can rerun the cases that fail now
    strategy:
      matrix:
        index: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/llm-gate@v2
        with:
          config: suite.yaml
          policy: gate.yaml
          shard: ${{ matrix.index }}/${{ strategy.job-total }}
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}

  gate:
    needs: shard
    # GitHub counts a skipped check as passed, so this must run, and fail, when a shard has failed.
    if: always()
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read
      pull-requests: write
    steps:
      - uses: OWNER/llm-gate@v2
        with:
          report: auto
