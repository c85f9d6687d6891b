import type { CallScorer } from '../../scoring/evaluators/calls.ts';
import type { Task } from '../../trace/task.ts';

/** The task with the verdict of the policy's evaluators, which see it as they see an episode of an eval. */
export async function scoreTask(task: Task, scorer: CallScorer): Promise<Task> {
  const steps = task.steps.filter(
    (step) => step.kind === 'user' || step.kind === 'tool' || (step.kind === 'model' && !step.embedding),
  );
  const [first] = steps;
  const answers = steps.flatMap((step) => (step.kind === 'model' ? (step.text ?? []) : []));
  // It has no status, since a rule holds for a task that failed too.
  const call = {
    labels: task.labels,
    case_id: task.id,
    prompt: first?.kind === 'user' ? first.text : undefined,
    response: answers.at(-1),
  };
  const scored = await scorer.score(call, steps);
  if (!scored) return task;
  const { quality, measures, failed, reasons } = scored;
  const failures = Object.fromEntries(failed.map((name) => [name, reasons[name] ?? '']));
  return { ...task, verdict: { quality, measures, failed_evaluators: failed.length > 0 ? failures : undefined } };
}
