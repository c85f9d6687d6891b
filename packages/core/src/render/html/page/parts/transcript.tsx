import type { VNode } from 'preact';
import type { Step } from '../../../../trace/step.ts';
import { isAnswer } from '../../../../trace/step.ts';
import { describeStep } from '../../figures/transcript.ts';

const SPEAKERS: Record<Step['kind'], string> = {
  user: 'User',
  model: 'Assistant',
  tool: 'Tool',
  retrieval: 'Retrieval',
  agent: 'Agent',
};

/** Inside an application, a model's step names its model, and only the answer is the assistant's. */
function speakerOf(step: Step): string {
  if (step.kind === 'model' && step.model) return step.model;
  return SPEAKERS[isAnswer(step) ? 'model' : step.kind];
}

interface TranscriptProps {
  title: string;
  steps: Step[];
  /** The index of the first step that differs from the other side's. */
  marked?: number;
}

export function Transcript({ title, steps, marked }: TranscriptProps): VNode {
  return (
    <figure class="passage transcript">
      <figcaption>{title}</figcaption>
      <ol>
        {steps.map((step, index) => {
          const error = step.kind === 'user' ? undefined : step.error;
          return (
            <li key={index} class={`by-${step.kind}${index === marked ? ' differs' : ''}`}>
              <small class="muted">
                {index + 1}. {speakerOf(step)}
                {error && <b class="fault"> {error.replaceAll('_', ' ')}</b>}
                {index === marked && <mark>First difference</mark>}
              </small>
              {describeStep(step) !== '' && <blockquote dir="auto">{describeStep(step)}</blockquote>}
            </li>
          );
        })}
      </ol>
      {marked === steps.length && (
        <p>
          <mark>First difference: it ends here</mark>
        </p>
      )}
    </figure>
  );
}
