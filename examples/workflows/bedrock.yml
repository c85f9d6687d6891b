# Gates a suite whose models are on Amazon Bedrock, with no stored key.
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
  id-token: write # the sign-in

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # The role needs bedrock:InvokeModel, and for a stream bedrock:InvokeModelWithResponseStream.
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: arn:aws:iam::123456789012:role/llm-gate
          aws-region: us-east-1
          # The sign-in must outlast the run.
          role-duration-seconds: 3600
      - uses: OWNER/llm-gate@v2
        with:
          config: suite.yaml
          policy: gate.yaml
