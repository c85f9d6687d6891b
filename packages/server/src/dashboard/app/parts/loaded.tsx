import { Status } from '@llm-gate/core/page';
import type { ComponentChildren, VNode } from 'preact';
import type { Answer } from '../answers.ts';

export function Loaded<T>({
  answer,
  children,
}: {
  answer: Answer<T>;
  children: (data: T) => ComponentChildren;
}): VNode {
  const { data, error, isLoading } = answer;
  return (
    <>
      {error && <Failure message={data === undefined ? error : `${error} What is shown may be out of date.`} />}
      <div aria-busy={isLoading}>{data === undefined ? !error && <p class="empty">Loading…</p> : children(data)}</div>
    </>
  );
}

export function Failure({ message }: { message: string }): VNode {
  return (
    <p class="card failure" role="alert">
      <Status tone="fail">Error</Status> {message}
    </p>
  );
}

export function Empty({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <div class="card empty">
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
  );
}
