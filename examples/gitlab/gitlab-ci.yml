# Gates each merge request against the latest report of its target branch. Save it as .gitlab-ci.yml, and
# add llm-gate to the project's devDependencies.
llm-gate:
  image: node:24
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    - npm ci
    # The baseline is this job's artifact from the branch's latest pipeline that passed. The first run has none.
    - |
      branch=$(node -p 'encodeURIComponent(process.env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME || process.env.CI_DEFAULT_BRANCH)')
      status=$(curl --silent --location --output baseline.json --write-out '%{http_code}' \
        "$CI_API_V4_URL/projects/$CI_PROJECT_ID/jobs/artifacts/$branch/raw/gate/report.json?job=$CI_JOB_NAME&job_token=$CI_JOB_TOKEN")
      case $status in
        200) baseline="--baseline baseline.json" ;;
        404) baseline="" ;;
        *) echo "The baseline could not be fetched: HTTP $status"; exit 2 ;;
      esac
    - npx --no -- llm-gate run --config suite.yaml --policy gate.yaml $baseline --out gate --html
  after_script:
    - npx --no -- llm-gate report gate/report.json --format junit > gate/junit.xml || true
  artifacts:
    when: always
    expose_as: llm-gate report
    paths: [gate/]
    reports:
      junit: gate/junit.xml
