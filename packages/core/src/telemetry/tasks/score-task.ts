import { withoutReasoning } from '../../base/text/reasoning.ts';
import { decoded } from '../../base/values/values.ts';
import type { CallScorer } from '../../scoring/evaluators/calls.ts';
import type { ModelStep, Step } from '../../trace/step.ts';
import type { Task } from '../../trace/task.ts';
import { MODEL_CALL, TOOL_CALL } from '../../trace/task.ts';
import { promptOf, replyOf } from '../messages.ts';
/** The task with the verdict of the policy's evaluators, which see it as they see an episode of an eval. */
export async function scoreTask(task: Task, scorer: CallScorer): Promise<Task> {
  const steps = conversationOf(task);
  const [first] = steps;
  const answers = steps.filter((step) => step.kind === 'model' && step.text !== undefined) as ModelStep[];
  // It has no status, since a rule holds for a task that failed too.
  const call = {
    labels: task.labels,
    case_id: task.id,
    prompt: first?.kind === 'user' ? first.text : undefined,
    response: answers.at(-1)?.text,
  };
  const scored = await scorer.score(call, steps);
  if (!scored) return task;
  const { quality, measures, failed, reasons } = scored;
  const failures = Object.fromEntries(failed.map((name) => [name, reasons[name] ?? '']));
  return { ...task, verdict: { quality, measures, failed_evaluators: failed.length > 0 ? failures : undefined } };
}

function conversationOf({ steps }: Task): Step[] {
  const conversation: Step[] = [];
  let asked: string | undefined;
  for (const { event, content: { input, output } = {} } of steps) {
    if (event.event_type === TOOL_CALL) {
      conversation.push({
        kind: 'tool',
        name: event.name,
        arguments: decoded(input),
        result: decoded(output),
        error: event.success ? undefined : 'tool_error',
      });
    } else if (event.event_type === MODEL_CALL) {
      // Each call repeats the history, so only a new last message starts a turn.
      const prompt = input === undefined ? undefined : promptOf(input);
      if (prompt !== undefined && prompt !== asked) conversation.push({ kind: 'user', text: prompt });
      asked = prompt ?? asked;
      const text = replyOf(output);
      conversation.push({ kind: 'model', text: text && withoutReasoning(text) });
    }
  }
  return conversation;
}
