# The vendors' own APIs. They need OPENAI_API_KEY, ANTHROPIC_API_KEY and GEMINI_API_KEY; pick one with --model.
name: hosted
models:
  - { id: gpt-6-luna, provider: openai, max_tokens: 200 }
  - { id: claude-haiku-5-5, provider: anthropic, max_tokens: 200 }
  - { id: gemini-3.8-flash, provider: gemini, max_tokens: 2000 }
budget_usd: 0.1
dataset: cases.jsonl
gates:
  min_pass_rate: 1
