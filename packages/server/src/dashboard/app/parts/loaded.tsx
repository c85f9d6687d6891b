import { Status } from '@llm-gate/core/page';
import type { ComponentChildren, VNode } from 'preact';
import type { Answer } from '../server.ts';

export function Loaded<T>({
  answer,
  children,
}: {
  answer: Answer<T>;
  children: (data: T) => ComponentChildren;
}): VNode {
  const { data, error, isLoading } = answer;
  if (error && !isLoading) return <Failure message={error.message} />;
  return <div aria-busy={isLoading}>{data === undefined ? <p class="empty">Loading…</p> : children(data)}</div>;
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
