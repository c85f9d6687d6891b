import type { VNode } from 'preact';
import type { Finding } from '../../../view/blocks.ts';
import { ChangedWords } from './text.tsx';

/** An edit as in a diff, with the changed words marked. */
export function Edit({ removed = '', added = '' }: NonNullable<Finding['edit']>): VNode | null {
  if (!removed && !added) return null;
  const line = (label: string, text: string, unlike: string): VNode | false =>
    text !== '' && (
      <div class={label.toLowerCase()}>
        <dt>{label}</dt>
        <dd dir="auto">
          <ChangedWords text={text} unlike={unlike} />
        </dd>
      </div>
    );
  return (
    <dl class="edit">
      {line('Removed', removed, added)}
      {line('Added', added, removed)}
    </dl>
  );
}
