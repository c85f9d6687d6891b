import type { Step } from '../../../trace/step.ts';
/** A step as one text: what was said, or a call and its result. */
export function describeStep(step: Step): string {
  if (step.kind !== 'tool') return step.text ?? '';
  const json = (value: unknown): string => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));
  return `${step.name}(${json(step.arguments)})${step.result === undefined ? '' : `\n→ ${json(step.result)}`}`;
}
