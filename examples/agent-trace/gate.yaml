# yaml-language-server: $schema=../../schemas/policy.schema.json
global:
  max_avg_cost_usd: 0.02
  max_loop_risk_rate: { limit: 10%, severity: warn }
routes:
  /booking:
    min_success_rate: 100%
    max_total_wasted_cost_usd: 0.001
