# Gates a suite whose models are on Vertex AI, with no stored key.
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
      # It writes its file into the workspace, so it comes after the checkout. The account needs roles/aiplatform.user.
      - uses: google-github-actions/auth@v3
        with:
          project_id: my-project
          workload_identity_provider: projects/123456789012/locations/global/workloadIdentityPools/github/providers/my-repo
          service_account: llm-gate@my-project.iam.gserviceaccount.com
      - uses: OWNER/llm-gate@v2
        with:
          config: suite.yaml
          policy: gate.yaml
