"""The llm-gate command and its pytest plugin. Both start the bundled dist/cli.js, and decide nothing themselves."""
