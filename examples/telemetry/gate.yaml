# yaml-language-server: $schema=../../schemas/policy.schema.json
global:
  max_p95_latency_ms: 3000
  max_error_rate: 5%
  min_sample_size: 30
  regression:
    p95_latency_ms: { tolerance: 10%, severity: warn }
    avg_cost_usd: 10%
    error_rate: 0.01
routes:
  /chat:
    max_p95_latency_ms: 2000
  /search:
    max_p95_latency_ms: 800
