# docker compose up server        the server on PostgreSQL, at http://localhost:8000
# docker compose up demo          the server with synthetic data, at http://localhost:8001
# docker compose run --rm models  a demo that needs no key or token; so are telemetry, rag and agents
#
# The two servers need LLM_GATE_SERVER_TOKEN, and PostgreSQL needs POSTGRES_PASSWORD. Neither has a default.

x-server: &server
  build: .
  init: true
  healthcheck:
    test: [CMD, node, -e, "fetch('http://127.0.0.1:8000/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
    start_period: 60s

x-example: &example
  build: .
  profiles: [examples]
  network_mode: none

services:
  server:
    <<: *server
    restart: unless-stopped
    ports: ["127.0.0.1:8000:8000"]
    environment:
      LLM_GATE_SERVER_TOKEN: ${LLM_GATE_SERVER_TOKEN:-}
      DATABASE_URL: postgres://llm_gate@postgres/llm_gate
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: llm_gate
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, llm_gate]
      interval: 2s
      retries: 30

  demo:
    <<: *server
    profiles: [demo]
    command: llm-gate-server --host 0.0.0.0 --data-dir /data --demo --suite examples/rag/suite.yaml
    ports: ["127.0.0.1:8001:8000"]
    environment:
      LLM_GATE_SERVER_TOKEN: ${LLM_GATE_SERVER_TOKEN:-}

  telemetry:
    <<: *example
    working_dir: /app/examples/telemetry
    command: llm-gate evaluate --telemetry candidate.jsonl --baseline baseline.jsonl --policy gate.yaml

  models:
    <<: *example
    command: llm-gate run --config examples/model-comparison/suite.yaml

  rag:
    <<: *example
    command: llm-gate rag --config examples/rag/suite.yaml

  agents:
    <<: *example
    working_dir: /app/examples/agent-trace
    command: llm-gate trace --input before.json --policy gate.yaml

volumes:
  postgres:
