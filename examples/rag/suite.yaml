# Questions about a campsite, each with the documents that a retriever found for it. The model is a mock.
#   llm-gate rag --config examples/rag/suite.yaml
name: campsite-answers
max_context_tokens: 70

models:
  - id: concierge
    provider: mock
    input_price_per_1m: 0.4
    output_price_per_1m: 1.6
    mock_latency_ms: 450
    mock_responses:
      late-arrival: The gate closes at 22:00, and after that you ring the warden [arrival-guide].
      dog: Dogs are welcome on a lead, for 3 euros a night [pet-rules].
      campfire: Fires are allowed only in the stone circles.

documents:
  - id: arrival-guide
    text: Pitches are ready from 14:00. The gate closes at 22:00. Later arrivals ring the warden.
  - id: pet-rules
    text: Dogs are welcome on a lead. Each dog costs 3 euros a night.
  - id: fire-rules
    text: Fires are allowed only in the stone circles. Wood is sold at reception.
  - id: old-leaflet
    text: Pitches are ready from 14:00. The gate closes at 22:00. Showers take tokens, and the shop opens at 8:00.

questions:
  - id: late-arrival
    question: What if we arrive late at night?
    context_ids: [arrival-guide]
    expected_keywords: ["22:00", warden]
  - id: dog
    question: Can we bring our dog?
    context_ids: [pet-rules]
    expected_keywords: [lead, 3 euros]
  # Retrieval went wrong here: the context is too long, two thirds of it are unused, and it repeats itself.
  - id: campfire
    question: May we light a fire?
    context_ids: [fire-rules, arrival-guide, old-leaflet]
    expected_keywords: [stone circles]

gates:
  min_answer_coverage: 0.9
  min_keyword_faithfulness: 0.9
  max_missing_citation_rate: { limit: 0, severity: warn }
  max_oversized_context_rate: { limit: 0, severity: warn }
