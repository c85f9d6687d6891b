import { plural } from '../../../base/text/words.ts';
import { formatValue } from '../../../measure/metrics/format.ts';
import { ANSWER, isAnswer, type Step } from '../../../trace/step.ts';

/** A step as one text: what was said, or a call and its result. */
export function describeStep(step: Step): string {
  if (step.kind === 'retrieval')
    return [step.text ?? [], (step.documents ?? []).map((document) => `→ ${document}`)].flat().join('\n');
  if (step.kind !== 'tool') return step.text ?? '';
  const json = (value: unknown): string => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));
  return `${step.name}(${json(step.arguments)})${step.result === undefined ? '' : `\n→ ${json(step.result)}`}`;
}

/** Inside an application, a model's step names its model, and only the answer is the assistant's. */
function speakerOf(step: Step): string {
  switch (step.kind) {
    case 'user':
      return 'User';
    case 'tool':
      return 'Tool';
    case 'retrieval':
      return step.name ?? 'Retrieval';
    case 'model':
      return step.model ?? 'Assistant';
    case 'agent':
      return step.type === ANSWER ? 'Assistant' : (step.name ?? step.type.replaceAll('_', ' '));
  }
}

/** A step as a transcript shows it. */
export interface Entry {
  step: Step;
  /** The first is 1. */
  number: number;
  speaker: string;
  text: string;
  /** What it did, where the text does not say, and what it took. */
  notes: string[];
  fault?: string;
  /** An application gave this model's text as its answer, so only the answer shows it. */
  isPassedOn?: boolean;
}

const ENDINGS = { truncated: 'cut off', refused: 'refused', 'tool-call': 'asks for a tool' };

export function entriesOf(steps: Step[]): Entry[] {
  return steps.map((step, index) => {
    const [text, next] = [describeStep(step), steps[index + 1]];
    const heading = { step, number: index + 1, speaker: speakerOf(step) };
    if (step.kind === 'user') return { ...heading, text, notes: [] };
    const { input_tokens, output_tokens, tokens_estimated, cost_usd, latency_ms, retry_count } = step;
    const isPassedOn = step.kind === 'model' && text !== '' && next && isAnswer(next) && next.text === text;
    const tokens = (input_tokens ?? 0) + (output_tokens ?? 0);
    const notes = [
      step.kind === 'model' && step.finish && ENDINGS[step.finish],
      isPassedOn && 'writes the answer',
      tokens > 0 && `${tokens_estimated ? 'about ' : ''}${plural(tokens, 'token')}`,
      cost_usd !== undefined && formatValue(cost_usd, 'usd'),
      latency_ms !== undefined && formatValue(latency_ms, 'ms'),
      retry_count && plural(retry_count, 'retry', 'retries'),
    ].filter((note) => typeof note === 'string');
    const fault = step.error && [step.error.replaceAll('_', ' '), step.error_message ?? []].flat().join(': ');
    return { ...heading, text: isPassedOn ? '' : text, notes, fault, isPassedOn };
  });
}
