import pMap from 'p-map';
import { GateError } from '../../base/errors.ts';
import { withoutQueries } from '../../base/text/query.ts';
import { groupDigits, listSome, plural } from '../../base/text/words.ts';
import type { ContentMode } from '../../measure/observation.ts';
import { summarize } from '../../measure/summary/summarize.ts';
import type { Summary } from '../../measure/summary/summary.ts';
import { addObservation, createTally } from '../../measure/summary/tally.ts';
import type { Evidence } from '../../report/evidence.ts';
import type { Notice } from '../../report/report.ts';
import { scoringEvidenceOf } from '../../scoring/evaluators/call-counts.ts';
import type { CallScorer } from '../../scoring/evaluators/calls.ts';
import { isUnknownCall, workIn } from '../../trace/step.ts';
import { byConcern, cardOf, cardWithoutText, isUnpriced, observationOf, type Task } from '../../trace/task.ts';
import type { TraceCard } from '../../trace/trace-card.ts';
import { pricesUsed } from '../review.ts';
import type { TaskIntake } from './intake.ts';

export interface CardOptions {
  fields: readonly string[];
  contentMode: ContentMode;
  /** Bounds the size of a report. Every task counts in the summary all the same. */
  maxCards: number;
}

interface Cards {
  summary: Summary;
  cards: TraceCard[];
  notices: Notice[];
}

interface Entry {
  card: TraceCard;
  order: number;
  prompts: (string | undefined)[];
}

/** Throws if no task had ended, and then names `input`. */
export async function evidenceOfTasks(
  intake: TaskIntake,
  input: string,
  { scorer, ...options }: CardOptions & { scorer?: CallScorer },
): Promise<Evidence> {
  const tasks = scorer
    ? await pMap(intake.finish(), (task) => scoreTask(task, scorer), { concurrency: scorer.concurrency })
    : intake.finish();
  const { summary, cards, notices } = summarizeTasks(tasks, options);
  const scoring = scorer && scoringEvidenceOf(scorer.finish());
  const { unfinished } = intake.log;
  if (cards.length === 0) {
    const problem =
      unfinished > 0
        ? `${plural(unfinished, 'task')} had not ended when the spans were saved, and there is no other. Save them once the agent has finished.`
        : 'no trace has a finished task with a model call, a tool call or a retrieval. Export those spans too.';
    throw new GateError(problem, { file: input });
  }
  return {
    origin: 'tasks',
    contentMode: options.contentMode,
    measured: summary,
    cards,
    ...scoring,
    coverage: { ...scoring?.coverage, unfinished },
    applied: [...(scorer ? (['scoring'] as const) : []), ...(intake.settings.statuses ? (['fields'] as const) : [])],
    notices: [...intake.notices(), ...notices, ...(scoring?.notices ?? [])],
    name: intake.name,
    provenance: { prices: pricesUsed(intake.log) },
  };
}

/** The task with the verdict of the policy's evaluators, which see it as they see an episode of an eval. */
async function scoreTask(task: Task, scorer: CallScorer): Promise<Task> {
  const steps = task.steps.filter(
    (step) =>
      step.kind === 'user' || step.kind === 'tool' || isUnknownCall(step) || (step.kind === 'model' && !step.embedding),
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

export function summarizeTasks(tasks: Iterable<Task>, { fields, contentMode, maxCards }: CardOptions): Cards {
  const tally = createTally(fields);
  const unpriced = new Set<string>();
  const entries: Entry[] = [];
  const prune = (): void => void entries.sort(worstFirst).splice(maxCards);
  let count = 0;
  for (const read of tasks) {
    const task = { ...read, labels: withoutQueries(read.labels) };
    const card = contentMode === 'full' ? cardOf(task) : cardWithoutText(cardOf(task));
    addObservation(tally, observationOf(task, card));
    for (const event of card.events) if (isUnpriced(event)) unpriced.add(event.model ?? event.name);
    count += 1;
    const prompts = workIn(task.steps).map(({ prompt_key }) => prompt_key);
    if (entries.push({ card, order: task.order ?? count, prompts }) > 2 * maxCards) prune();
  }
  prune();
  entries.sort((a, b) => (a.card.timestamp ?? 0) - (b.card.timestamp ?? 0) || a.order - b.order);
  markAnswered(entries);

  const notices: Notice[] = [];
  if (unpriced.size > 0) {
    const names = listSome([...unpriced].sort());
    const message =
      `Calls to ${names} have no cost and could not be priced. Their tasks' cards leave them out, ` +
      'and those tasks count in no cost metric. Record the cost, or the tokens and a known model.';
    notices.push({ level: 'warning', message });
  }
  if (count > entries.length) {
    const kept = `${groupDigits(entries.length)} TraceCards: those of failed tasks, then loop risks, then the most expensive`;
    notices.push({ level: 'info', message: `All ${plural(count, 'task')} were checked. The report keeps ${kept}.` });
  }
  return { summary: summarize(tally), cards: entries.map(({ card }) => card), notices };
}

function worstFirst(a: Entry, b: Entry): number {
  return byConcern(a.card, b.card) || a.order - b.order;
}

function markAnswered(entries: Entry[]): void {
  const answered = new Set<string>();
  for (const { card, prompts } of entries) {
    for (const [index, event] of card.events.entries()) {
      const prompt = prompts[index];
      if (prompt === undefined || !event.success) continue;
      if (answered.has(prompt)) event.answered_before = true;
      answered.add(prompt);
    }
  }
}
