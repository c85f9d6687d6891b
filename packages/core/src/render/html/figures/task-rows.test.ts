import { cardOf } from '../../../trace/task.ts';
import { taskRows } from './task-rows.ts';

test('a task counts its model calls as the metric does, without its tools', () => {
  const steps = [{ kind: 'model' }, { kind: 'tool', name: 'refund' }, { kind: 'model' }];
  const [row] = taskRows({ trace_cards: [cardOf({ id: 'a', outcome: 'success', labels: {}, steps })] });
  expect(row.figures.steps).toBe(2);
});
