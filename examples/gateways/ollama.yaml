# A model that Ollama serves on this machine, after: ollama pull llama3.2
name: ollama
models:
  - id: llama3.2
    provider: ollama
    base_url: http://localhost:11434/v1
    temperature: 0
    input_price_per_1m: 0
    output_price_per_1m: 0
# More calls at once would queue inside Ollama, and count as latency.
concurrency: 1
dataset: cases.jsonl
gates:
  min_pass_rate: 1
