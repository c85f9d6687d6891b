# An ordinary promptfoo config. It needs Python 3, and no key:
#   llm-gate run --config examples/promptfoo/promptfooconfig.yaml
description: Ticket triage

prompts:
  - 'Ticket from {{ customer | default("a visitor") }}: {{ text }}'

providers:
  - id: file://triage.py
    label: triage
    config: { fallback: general }

defaultTest:
  assert:
    - type: is-json
      metric: shape
      value: { type: object, required: [team, urgent] }

tests:
  - description: A double charge is urgent
    vars: { customer: Acme, text: I was charged twice this month. }
    assert:
      - { type: equals, value: billing, transform: JSON.parse(output).team }
      - { type: javascript, value: JSON.parse(output).urgent }
  - file://tickets.csv
