# Any other gateway that speaks OpenAI's chat API. A key for a host of your own has a name that starts with LLM_GATE_.
name: openai-compatible
models:
  - id: through-gateway
    provider: openai_compatible
    base_url: https://gateway.example.com/v1
    api_key_env: LLM_GATE_GATEWAY_KEY
    api_model: gpt-6-luna
dataset: cases.jsonl
gates:
  min_pass_rate: 1
