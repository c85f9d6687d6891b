import type { ComponentChildren, VNode } from 'preact';
import { capitalize } from '../../../../base/text/words.ts';
import type { CaseResult, CaseStatus } from '../../../../report/case-result.ts';
import type { Tone } from '../../../view/blocks.ts';

const CIRCLE = 'M8 0a8 8 0 1 0 0 16A8 8 0 0 0 8 0z';

/** Each has its own sign and word, so that none depends on its colour. */
const TONES: Record<Tone, { word: string; shape: string; sign: string }> = {
  pass: { word: 'Pass', shape: CIRCLE, sign: 'M4.7 8.3l2.2 2.2 4.4-4.8' },
  fail: {
    word: 'Fail',
    shape: 'M4.7 0h6.6L16 4.7v6.6L11.3 16H4.7L0 11.3V4.7z',
    sign: 'M5.4 5.4l5.2 5.2m0-5.2l-5.2 5.2',
  },
  warn: { word: 'Warning', shape: 'M8 0l8 15H0z', sign: 'M8 5.8v3.4m0 3v.1' },
  inconclusive: { word: 'Inconclusive', shape: CIRCLE, sign: 'M6 6.1a2 2 0 1 1 3 1.7c-.7.4-1 .7-1 1.3m0 2.8v.1' },
  info: { word: 'Note', shape: CIRCLE, sign: 'M8 7.5v4.2m0-7.2v.1' },
};

export function Icon({ tone }: { tone: Tone }): VNode {
  return (
    <svg class={`icon ${tone}`} viewBox="0 0 16 16" role="img" aria-label={TONES[tone].word}>
      <path d={TONES[tone].shape} />
      <path d={TONES[tone].sign} class="sign" />
    </svg>
  );
}

/** An icon with its word, or with another. */
export function Status({ tone, children }: { tone: Tone; children?: ComponentChildren }): VNode {
  return (
    <span class={`status ${tone}`}>
      <span aria-hidden="true">
        <Icon tone={tone} />
      </span>
      {children ?? TONES[tone].word}
    </span>
  );
}

/** Something to know about what stands beside it. */
export function Note({ tone, children }: { tone: Tone; children: ComponentChildren }): VNode {
  return (
    <div class="note">
      <Icon tone={tone} />
      <div>{children}</div>
    </div>
  );
}

const FINISHES: Record<NonNullable<CaseResult['finish']>, string> = {
  truncated: 'The answer was cut off at the token limit.',
  refused: 'The model refused to answer.',
  'tool-call': 'The model ended by calling a tool.',
};

export function FinishNote({ finish }: { finish: keyof typeof FINISHES }): VNode {
  return <Note tone={finish === 'tool-call' ? 'info' : 'warn'}>{FINISHES[finish]}</Note>;
}

/** A case that only a preference checks has its outcome, or else `answered`. */
export type ShownStatus = CaseStatus | 'answered' | 'won' | 'lost' | 'tied';

const CASE_TONES: Record<ShownStatus, Tone> = {
  passed: 'pass',
  failed: 'fail',
  errored: 'warn',
  unscored: 'inconclusive',
  answered: 'info',
  won: 'pass',
  lost: 'warn',
  tied: 'info',
};

/** One that is set aside counts for nothing, and so has no colour. */
export function CaseStatusMark({ status, isSetAside }: { status: ShownStatus; isSetAside?: boolean }): VNode {
  return <Status tone={isSetAside ? 'info' : CASE_TONES[status]}>{capitalize(status)}</Status>;
}
