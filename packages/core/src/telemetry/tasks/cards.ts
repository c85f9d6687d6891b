import { withoutQueries } from '../../base/text/query.ts';
import { groupDigits, listSome, plural } from '../../base/text/words.ts';
import type { ContentMode } from '../../measure/observation.ts';
import { summarize } from '../../measure/summary/summarize.ts';
import type { Summary } from '../../measure/summary/summary.ts';
import { addObservation, createTally } from '../../measure/summary/tally.ts';
import type { Notice } from '../../report/report.ts';
import { workIn } from '../../trace/step.ts';
import { byConcern, cardOf, cardWithoutText, isUnpriced, observationOf, type Task } from '../../trace/task.ts';
import type { TraceCard } from '../../trace/trace-card.ts';

export interface CardOptions {
  fields: readonly string[];
  contentMode: ContentMode;
  /** Bounds the size of a report. Every task counts in the summary all the same. */
  maxCards: number;
}

export interface Cards {
  summary: Summary;
  cards: TraceCard[];
  notices: Notice[];
}

interface Entry {
  card: TraceCard;
  order: number;
  prompts: (string | undefined)[];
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
