# The first of two workflows for a repository that takes pull requests from forks. This one runs
# their code, with no secrets and no right to write. fork-comment.yml posts its report.
name: llm-gate

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read
  actions: read

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # A fork gets no keys, so gate what needs none: saved answers, a local model or a mock.
      - uses: OWNER/llm-gate@v2
        with:
          config: suite.yaml
          policy: gate.yaml
          comment: never
