global:
  min_pass_rate: 90%
  max_error_rate: 5%
  max_avg_cost_usd: 0.0005
routes:
  # Somebody is waiting for the answer.
  /chat: { max_p95_latency_ms: 1 s }
