# Gates a program that reads receipts from pictures. It needs no key:
#   llm-gate run --config examples/receipts/suite.yaml --out main
#   FLAW=cropped llm-gate run --config examples/receipts/suite.yaml --baseline main/report.json --out change
# The flaw crops each picture to a square, so a long receipt loses its total. change/report.html shows those receipts.
name: receipt reader
models:
  # A vendor's model takes the same cases, as in { id: claude-sonnet-5-5, provider: anthropic }.
  - { id: reader, provider: module, module: reader.mjs }

cases:
  - { id: coffee, question: What is the total?, files: [coffee.png], expected_keywords: ["7.70"] }
  - { id: groceries, question: What is the total?, files: [groceries.png], expected_keywords: ["41.85"] }
  - { id: hardware, question: What is the total?, files: [hardware.png], expected_keywords: ["126.39"] }

  - id: second-receipt
    turns:
      - { user: What is the total?, files: [coffee.png], evaluators: [{ type: contains, value: "7.70" }] }
      - { user: And of this one?, files: [parking.png], evaluators: [{ type: contains, value: "4.00" }] }
