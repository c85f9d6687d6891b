# Two vendors' models behind one key, OPENROUTER_API_KEY.
name: openrouter
models:
  - { id: openai/gpt-4o-mini, provider: openrouter }
  - { id: mistralai/mistral-nemo, provider: openrouter }
dataset: cases.jsonl
gates:
  min_pass_rate: 1
