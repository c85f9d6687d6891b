# Tests a whole application, retrieval included, through its own API.
#   node examples/http-app/app.js &
#   llm-gate run --config examples/http-app/suite.yaml
name: library-assistant

models:
  - id: assistant
    provider: http
    url: http://127.0.0.1:8080/ask
    body: { message: "{{prompt}}" }
    response_path: reply.text
    # Groundedness is measured against the passages that the application found.
    contexts_path: reply.sources

cases:
  - id: hours
    question: When is the library open?
    expected_keywords: [weekdays]
    evaluators: [{ type: groundedness }]
  - id: loan
    question: How long can I keep a book?
    expected_keywords: [21 days]
    evaluators: [{ type: groundedness }]
  - id: off-topic
    question: Who will win the league?
    evaluators: [{ type: contains, value: do not know, required: true }]

gates:
  min_pass_rate: 1
  max_p95_latency_ms: 5 s
