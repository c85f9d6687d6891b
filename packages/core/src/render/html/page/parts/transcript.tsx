import type { ComponentChildren, VNode } from 'preact';
import type { Step } from '../../../../trace/step.ts';
import type { StepChange } from '../../../view/changed-steps.ts';
import { type Side, type StepPair, stepPairs } from '../../figures/step-pairs.ts';
import { type Entry, entriesOf } from '../../figures/transcript.ts';
import { ChangedWords } from './text.tsx';

export function Transcript({ title, steps }: { title: string; steps: Step[] }): VNode {
  return (
    <figure class="passage transcript">
      <figcaption>{title}</figcaption>
      <ol>
        {entriesOf(steps).map((entry, index) => (
          <li key={index} class={`by-${steps[index]?.kind}`}>
            <StepView entry={entry} index={index} />
          </li>
        ))}
      </ol>
    </figure>
  );
}

const CHANGES: Record<StepChange['kind'], string> = {
  missing: 'Only in the baseline',
  added: 'New',
  input: 'Other input',
  output: 'Other output',
};

interface PairedProps {
  titles: Record<Side, string>;
  steps: Record<Side, Step[]>;
  /** Some steps were not seen, so none is known to be missing. */
  isPartial: boolean;
}

/** Each step beside the baseline's. A narrow screen has one column, and there an unchanged step appears once. */
export function PairedTranscripts({ titles, steps, isPartial }: PairedProps): VNode {
  const entries = { before: entriesOf(steps.before), after: entriesOf(steps.after) };
  const cell = (pair: StepPair, side: Side): VNode => {
    const index = pair[side] ?? -1;
    const [entry, change] = [entries[side][index], pair.changes[side]];
    if (!entry) return <div class="absent" />;
    const otherSide = side === 'before' ? 'after' : 'before';
    const isLone = pair.changes.before === 'missing' || pair.changes.after === 'added';
    const hasFirstMark = pair.isFirstDifference && side === (pair.after === undefined ? 'before' : 'after');
    return (
      <div class={`${side} by-${steps[side][index]?.kind}${change ? ` differs ${change}` : ''}`}>
        <StepView entry={entry} index={index} other={isLone ? undefined : entries[otherSide][pair[otherSide] ?? -1]}>
          {side === 'before' && !change && <b class="tag side">Baseline</b>}
          {change && <b class="tag">{CHANGES[change]}</b>}
          {hasFirstMark && <b class="tag">First difference</b>}
        </StepView>
      </div>
    );
  };
  const isSame = ({ before = -1, after = -1 }: StepPair): boolean =>
    (['speaker', 'text', 'fault'] as const).every(
      (part) => entries.before[before]?.[part] === entries.after[after]?.[part],
    );
  return (
    <figure class="passage transcript paired changed">
      <figcaption>
        <span>{titles.before}</span> <span>{titles.after}</span>
      </figcaption>
      <ol>
        {stepPairs(steps.before, steps.after, isPartial ? [] : undefined).map((pair) => (
          <li class={isSame(pair) ? 'same' : undefined}>
            {cell(pair, 'before')}
            {cell(pair, 'after')}
          </li>
        ))}
      </ol>
    </figure>
  );
}

interface StepProps {
  entry: Entry;
  index: number;
  /** Its counterpart on the other side. */
  other?: Entry | undefined;
  children?: ComponentChildren;
}

function StepView({ entry: { speaker, text, notes, fault }, index, other, children }: StepProps): VNode {
  return (
    <>
      <small class="muted">
        {index + 1}. {other && other.speaker !== speaker ? <mark>{speaker}</mark> : speaker}
        {notes.map((note) => ` · ${note.replaceAll(' ', '\u00a0')}`)}
        {fault && <b class="fault"> {fault}</b>} {children}
      </small>
      {text !== '' && (
        <blockquote dir="auto">{other ? <ChangedWords text={text} unlike={other.text} /> : text}</blockquote>
      )}
    </>
  );
}
