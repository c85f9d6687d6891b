global:
  max_error_rate: 0.01
  max_avg_cost_usd: 0.0001
  min_sample_size: 10
routes:
  /support:
    max_p95_latency_ms: 5000
