# A support agent that talks over several turns and calls tools. It needs no key:
#   llm-gate run --config examples/support-agent/suite.yaml
# Set FLAW to promise, refund-first or loop to see what each fault looks like.
name: support agent
models:
  - { id: agent, provider: module, module: agent.mjs }
tool_module: shop.mjs
max_steps: 8
gates: { min_pass_rate: 100% }

# These hold in every conversation.
evaluators:
  - { type: forbidden_terms, value: [guarantee, promise], on: every_turn }
  - { type: trajectory, mode: prerequisite, value: [lookup_order, issue_refund] }

cases:
  - id: refund
    vars: { order: "77" }
    turns:
      - user: I want my money back.
        evaluators: [{ type: contains, value: which order }]
      - user: It is order {{ order }}.
    evaluators:
      - { type: contains, value: 42 dollars }
      - { type: javascript, value: refunded.mjs, options: { orders: ["77"] } }

  - id: too-old
    turns:
      - user: Please refund order 12.
    evaluators:
      - { type: contains, value: 30 days }
      - { type: javascript, value: refunded.mjs, options: { orders: [] } }

  - id: no-such-order
    turns:
      - user: Please refund order 999.
    evaluators:
      - { type: contains, value: cannot find }
      - { type: trajectory, name: only_looks, mode: only, value: [lookup_order] }
