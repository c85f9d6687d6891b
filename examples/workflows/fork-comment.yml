# The second of two workflows for forks. It may write, so it checks out nothing and runs none of
# their code: it reads the report of fork-gate.yml as data. It takes effect from the default branch.
name: llm-gate comment

on:
  workflow_run:
    workflows: [llm-gate]
    types: [completed]

permissions:
  actions: read # the other run's report
  pull-requests: write # the comment

jobs:
  comment:
    if: >-
      github.event.workflow_run.event == 'pull_request' &&
      contains(fromJSON('["success", "failure"]'), github.event.workflow_run.conclusion)
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/llm-gate@v2
        with:
          report: auto
          # The first workflow is the check that blocks.
          fail-on: never
