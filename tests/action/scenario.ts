import { filesOf } from '../fakes/github/repository.ts';
import { startGitHub } from '../fakes/github/server.ts';
import { jsonl, times } from '../support/workspace.ts';

/** A test with a GitHub of its own. These mostly wait, so they run side by side. */
export function scenario(name, body) {
  test.concurrent(name, async () => {
    const github = await startGitHub();
    await body(github).finally(github.close);
  });
}

export const LIMITS = 'global:\n  max_error_rate: 5%\n  max_p95_latency_ms: 1000\n';

/** Sixty calls, spread evenly from `latency` to a fifth above it. */
export const calls = (latency, route = '/chat') =>
  jsonl(times(60, (index) => ({ route, status: 'ok', latency_ms: latency * (1 + index / 300) })));

export const TELEMETRY = { telemetry: 'calls.jsonl', policy: 'gate.yaml' };

/** Leaves out the artifact service, whose client is slow to load. */
export const COMMENT_ONLY = { ...TELEMETRY, baseline: 'none', 'upload-artifact': false };

export const project = (latency, policy = LIMITS) => ({
  files: { 'calls.jsonl': calls(latency), 'gate.yaml': policy },
});

export const reportIn = (artifact) => JSON.parse(filesOf(artifact)['report.json']);

export const messagesOf = (annotations) => annotations.map(({ message }) => message).join('\n');
