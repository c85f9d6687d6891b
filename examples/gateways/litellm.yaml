# A LiteLLM proxy. Put its key in LITELLM_API_KEY. api_model is the name that the proxy gives the model.
name: litellm
models:
  - id: through-litellm
    provider: litellm
    base_url: http://localhost:4000/v1
    api_model: gpt-6-luna
dataset: cases.jsonl
gates:
  min_pass_rate: 1
