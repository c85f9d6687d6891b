# Which model is the cheapest that answers a bike-share's riders well enough? The models are mocks, so no key is needed.
#   llm-gate run --config examples/model-comparison/suite.yaml
name: bike-share-help

models:
  - id: tiny
    provider: mock
    model_group: small
    input_price_per_1m: 0.05
    output_price_per_1m: 0.2
    mock_latency_ms: 140
    mock_responses:
      dock-full: Try again later.
      flat-tyre: Return the bike to any dock and take another.
      day-pass: A day pass costs 9 euros.
  - id: medium
    provider: mock
    model_group: small
    input_price_per_1m: 0.4
    output_price_per_1m: 1.6
    mock_latency_ms: 380
    mock_responses:
      dock-full: Tap "Dock full" for 15 minutes of free time, and ride to the nearest station.
      flat-tyre: Return the bike to any dock and press the repair button.
      day-pass: A day pass costs 9 euros.
  - id: large
    provider: mock
    model_group: large
    input_price_per_1m: 3
    output_price_per_1m: 15
    mock_latency_ms: 1100
    mock_responses:
      dock-full: Tap "Dock full" in the app. That adds 15 minutes, and the map shows the nearest station with room.
      flat-tyre: Sorry about that. Walk the bike to a dock, press the red repair button, and take another one.
      day-pass: The day pass is 9 euros, and covers any number of rides.

prompt:
  - role: system
    content: You answer riders of a city bike-share in two sentences at most.
  - role: user
    content: "{{ question }}"

cases:
  - id: dock-full
    feature: returns
    question: Every dock here is taken. What now?
    expected_keywords: [15 minutes, nearest station]
  - id: flat-tyre
    feature: returns
    question: My bike has a flat tyre.
    expected_keywords: [dock, repair button]
  - id: day-pass
    feature: pricing
    question: How much is a day pass?
    evaluators:
      - { type: numeric, value: 9 }

# A model passes when its own answers meet these.
gates:
  min_avg_quality: 0.8
  max_p95_latency_ms: 2 s
