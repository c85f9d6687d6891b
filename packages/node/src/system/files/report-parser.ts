// A module of its own, so that loading it on demand brings the report's large schema and nothing else.
export { parseReport } from '@llm-gate/core/report';
