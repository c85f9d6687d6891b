# Publishing the release v2.3.4 moves the tag v2 to it, which is what users' workflows name.
name: Release

on:
  release:
    # Unlike "published", this leaves out pre-releases.
    types: [released]

permissions:
  contents: read

concurrency: release

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: The tag is the version that was built
        run: |
          built="v$(node dist/cli.js --version)"
          if [[ $GITHUB_REF_NAME != "$built" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but dist/ is $built."
            exit 1
          fi
      - run: .ci/run

  move-major-tag:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - name: Move the major tag
        run: |
          major=${GITHUB_REF_NAME%%.*}
          newest=$(git tag --list "$major.*" --sort=version:refname | grep -E '^v[0-9]+\.[0-9]+\.[0-9]+$' | tail -n 1)
          # A fix to an older line must not move users back.
          if [[ $GITHUB_REF_NAME != "$newest" ]]; then
            echo "$major stays, since $newest is newer."
            exit 0
          fi
          git tag --force "$major" "$GITHUB_REF_NAME^{commit}"
          git push --force origin "refs/tags/$major"
