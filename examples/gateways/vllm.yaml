# A vLLM server. The prices stand for what your hardware costs; without them the cost is unknown.
name: vllm
models:
  - id: qwen
    provider: vllm
    base_url: http://localhost:8000/v1
    api_model: Qwen/Qwen2.5-7B-Instruct
    stream: true
    input_price_per_1m: 0.04
    output_price_per_1m: 0.1
concurrency: 16
dataset: cases.jsonl
gates:
  min_pass_rate: 1
