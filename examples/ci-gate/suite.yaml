# A gate for a prompt that sorts support tickets. To use it, replace the mock with a model from ../gateways.
#   llm-gate run --config examples/ci-gate/suite.yaml
name: ticket-triage
prompt_version: "3"

models:
  - id: triage
    provider: mock
    input_price_per_1m: 0.4
    output_price_per_1m: 1.6
    mock_latency_ms: 300
    mock_responses:
      double-charge: '{"team": "billing"}'
      vat-invoice: '{"team": "billing"}'
      locked-out: '{"team": "accounts"}'
      new-owner: '{"team": "accounts"}'
      blank-export: '{"team": "product"}'

prompt_file: prompt.txt
dataset: tickets.csv
policy: gate.yaml

# Every ticket is asked three times, and must be sorted correctly at least twice.
repeat: 3
min_passes: 2

evaluators:
  # The code that reads the answer would crash on anything else.
  - type: json_schema
    required: true
    value:
      type: object
      required: [team]
      properties:
        team: { enum: [billing, accounts, product] }
  - type: contains
    name: team
    value: "{{ team }}"
