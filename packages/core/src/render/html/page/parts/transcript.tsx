import type { ComponentChildren, VNode } from 'preact';
import type { Step } from '../../../../trace/step.ts';
import type { StepChange } from '../../../view/changed-steps.ts';
import { type PairedEntry, type Side, stepPairs } from '../../figures/step-pairs.ts';
import { type Entry, entriesOf } from '../../figures/transcript.ts';
import { ChangedWords } from './text.tsx';

export function Transcript({ title, steps }: { title: string; steps: Step[] }): VNode {
  return (
    <figure class="passage transcript">
      <figcaption>{title}</figcaption>
      <ol>
        {entriesOf(steps).map((entry) => (
          <li key={entry.number} class={`by-${entry.step.kind}`}>
            <StepView entry={entry} />
          </li>
        ))}
      </ol>
    </figure>
  );
}

interface PairedProps {
  titles: Record<Side, string>;
  steps: Record<Side, Step[]>;
  /** Some of the candidate's steps were not seen. */
  isPartial: boolean;
}

/** Each step beside the baseline's. A narrow screen has one column, and there an unchanged step appears once. */
export function PairedTranscripts({ titles, steps, isPartial }: PairedProps): VNode {
  return (
    <figure class="passage transcript paired changed">
      <figcaption>
        <span>{titles.before}</span> <span>{titles.after}</span>
      </figcaption>
      <ol>
        {stepPairs(steps.before, steps.after, isPartial).map(({ before, after, isSame }) => (
          <li class={isSame ? 'same' : undefined}>
            {before && <PairedStep side="before" entry={before} />}
            {after && <PairedStep side="after" entry={after} />}
          </li>
        ))}
      </ol>
    </figure>
  );
}

const CHANGES: Record<StepChange['kind'], string> = {
  missing: 'Only in the baseline',
  added: 'New',
  input: 'Changed',
  output: 'Changed',
};

function PairedStep({ side, entry }: { side: Side; entry: PairedEntry }): VNode {
  const { step, change, isFirstDifference, unlike } = entry;
  return (
    <div class={`${side} by-${step.kind}${change ? ' differs' : ''}`}>
      <StepView entry={entry} unlike={unlike}>
        {side === 'before' && !change && <b class="tag side">Baseline</b>}
        {change && <b class="tag">{CHANGES[change]}</b>} {isFirstDifference && <b class="tag">First difference</b>}
      </StepView>
    </div>
  );
}

interface StepProps {
  entry: Entry;
  unlike?: Entry | undefined;
  children?: ComponentChildren;
}

function StepView({ entry: { number, speaker, text, notes, fault }, unlike, children }: StepProps): VNode {
  return (
    <>
      <small class="muted">
        {number}. {unlike && unlike.speaker !== speaker ? <mark>{speaker}</mark> : speaker}
        {notes.map((note) => [' · ', <span>{note}</span>])}
        {fault && <b class="fault"> {fault}</b>} {children}
      </small>
      {text !== '' && (
        <blockquote dir="auto">{unlike ? <ChangedWords text={text} unlike={unlike.text} /> : text}</blockquote>
      )}
    </>
  );
}
