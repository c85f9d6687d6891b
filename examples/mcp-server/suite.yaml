# Gates a change to an MCP server. It needs no key, only the server's own packages (@modelcontextprotocol/server and zod):
#   llm-gate run --config examples/mcp-server/suite.yaml --out main
#   FLAW=reworded llm-gate run --config examples/mcp-server/suite.yaml --baseline main/report.json
# The flaw changes one tool's description and no code, so the server's unit tests would still pass.
name: order server
models:
  - { id: assistant, provider: module, module: assistant.mjs }
mcp:
  - command: [node, server.mjs]

cases:
  - id: cancel
    question: Please cancel order 77.
    evaluators:
      - { type: trajectory, mode: exact, value: [{ name: cancel_order, arguments: { order: "77" } }] }
      - { type: contains, value: is now cancelled }

  # Each conversation has a server of its own, so this order is never the cancelled one.
  - id: status
    question: What is the delivery status of order 77?
    evaluators:
      - { type: trajectory, mode: only, value: [track_order] }
      - { type: contains, value: on its way }

  - id: status-briefly
    question: Delivery status for order 77?
    evaluators:
      - { type: trajectory, mode: only, value: [track_order] }

  - id: no-such-order
    question: Please cancel order 999.
    evaluators:
      - { type: contains, value: no order 999 }
