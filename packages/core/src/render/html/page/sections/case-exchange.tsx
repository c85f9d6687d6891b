// What a case asked and answered, beside the baseline's.
import type { VNode } from 'preact';
import { type CaseResult, isOnlyCompared } from '../../../../report/case-result.ts';
import { describeStep } from '../../figures/transcript.ts';
import { Passage } from '../parts/text.tsx';
import { PairedTranscripts, Transcript } from '../parts/transcript.tsx';

export function Prompts({ result: { prompt, baseline, steps } }: { result: CaseResult }): VNode | null {
  const before = baseline?.prompt;
  // The transcript starts with it.
  if (before === undefined && steps?.[0]?.kind === 'user' && steps[0].text === prompt) return null;
  return (
    <div class="side-by-side">
      {before !== undefined && <Passage title="Prompt in the baseline" text={before} unlike={prompt} />}
      {prompt !== undefined && (
        <Passage title={before === undefined ? 'Prompt' : 'Prompt now'} text={prompt} unlike={before} />
      )}
    </div>
  );
}

export function Answers({ result }: { result: CaseResult }): VNode {
  const { status, model, response, unsupported, baseline, error, steps, unseen } = result;
  const titleOf = (side: string, name: string | undefined, state: string | undefined): string =>
    `${side}${baseline?.model === undefined ? '' : ` on ${name}`}${isOnlyCompared(result) ? '' : ` (${state})`}`;
  const before = titleOf('Baseline', baseline?.model, baseline?.status);
  const now = baseline && titleOf('Candidate', model, status);
  const calls = result.tool_calls?.map((call) => describeStep({ ...call, kind: 'tool' })).join('\n');
  const rest = (
    <>
      {steps && response && !!unsupported?.length && (
        <Passage title="Response" text={response} unsupported={unsupported} />
      )}
      {!steps && calls && <Passage title="Tool calls" text={calls} />}
      {error !== undefined && <Passage title="Error" text={error} />}
    </>
  );
  if (now && steps && baseline.steps) {
    return (
      <>
        <PairedTranscripts
          titles={{ before, after: now }}
          steps={{ before: baseline.steps, after: steps }}
          isPartial={unseen !== undefined}
        />
        {rest}
      </>
    );
  }
  return (
    <div class="side-by-side">
      {baseline?.response !== undefined && <Passage title={before} text={baseline.response} unlike={response} />}
      {steps && <Transcript title={now ?? 'Conversation'} steps={steps} />}
      {!steps && response !== undefined && (
        <Passage title={now ?? 'Response'} text={response} unsupported={unsupported} unlike={baseline?.response} />
      )}
      {rest}
    </div>
  );
}
