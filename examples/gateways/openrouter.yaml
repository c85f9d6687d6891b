# Two vendors' models behind one key, OPENROUTER_API_KEY.
name: openrouter
models:
  - { id: openai/gpt-6-luna, provider: openrouter }
  - { id: mistralai/mistral-nemo, provider: openrouter }
dataset: cases.jsonl
gates:
  min_pass_rate: 1
