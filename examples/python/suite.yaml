# A Python application with a Python check, under two prompts. It needs no key and no package:
#   llm-gate run --config examples/python/suite.yaml
models:
  - { id: app, provider: python, module: "app.py:answer" }
variants:
  - { id: plain, prompt: "{{ question }}" }
  - { id: brief, prompt: "Be brief. {{ question }}" }
evaluators:
  - { type: python, value: "check.py:evaluate", options: { most_words: 20 } }
gates: { min_pass_rate: 100% }
cases:
  - { id: refunds, question: How long do refunds take?, expected_keywords: [30 days] }
  - { id: shipping, question: What does shipping cost?, expected_keywords: [free] }
