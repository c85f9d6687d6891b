# yaml-language-server: $schema=../../schemas/suite.schema.json
name: Shop agent
models:
  - { id: agent, provider: module, module: agent.mjs }
evaluators:
  - { type: tool_call, value: lookup_order }
  - { type: groundedness }
cases:
  - { id: where, question: Where is order 12?, expected_keywords: [on its way] }
  - { id: when, question: When does order 14 come?, expected_keywords: [on its way] }
  - { id: missing, question: Order 15 has not arrived., expected_keywords: [lost] }
  - { id: shipped, question: Has order 16 been sent?, expected_keywords: [on its way] }
  - { id: overdue, question: Order 19 is a week late., expected_keywords: [lost] }
  - { id: refund-lost, question: Please refund order 17., expected_keywords: [refunded] }
  - { id: refund-early, question: I want a refund for order 18., expected_keywords: [on its way] }
  - { id: money-back, question: Give me my money back for order 20., expected_keywords: [on its way] }
