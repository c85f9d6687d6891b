name: CI

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ci-${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
      - name: Install actionlint
        run: GOBIN="$RUNNER_TEMP/bin" go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12 && echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
      - run: .ci/run

  # What differs between systems: paths, line endings, interpreters and processes. The other tests assume Linux.
  systems:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      # The stored reports were made on Linux.
      - run: npm test -- tests/platforms.test.ts tests/stored-evals.test.ts tests/evals/mcp.test.ts

  # The committed dist/, with no install, as a user's workflow runs it.
  action:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 5
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: The example's baseline is a go
        uses: ./
        with:
          telemetry: examples/telemetry/baseline.jsonl
          policy: examples/telemetry/gate.yaml
          baseline: none
          key: example-go-${{ runner.os }}
          comment: never
      - name: Gate the example's candidate
        id: candidate
        uses: ./
        with:
          telemetry: examples/telemetry/candidate.jsonl
          policy: examples/telemetry/gate.yaml
          baseline: examples/telemetry/baseline.jsonl
          key: example-${{ runner.os }}
          comment: ${{ runner.os == 'Linux' && 'always' || 'never' }}
          fail-on: never
      - name: Its regression was caught, and its report uploaded
        env:
          DECISION: ${{ steps.candidate.outputs.decision }}
          ARTIFACT: ${{ steps.candidate.outputs.artifact-url }}
        shell: bash
        run: test "$DECISION" = no-go && test -n "$ARTIFACT"
