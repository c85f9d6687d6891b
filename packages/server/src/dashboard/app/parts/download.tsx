import { messageOf } from '@llm-gate/core/base';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { request } from '../server.ts';
import { Failure } from './loaded.tsx';

/** A button, since a link could not send the token. `name` is for an answer that suggests none. */
export function Download({ path, name, children }: { path: string; name: string; children: string }): VNode {
  const [state, setState] = useState<{ isBusy?: boolean; error?: string }>({});
  const start = (): void => {
    setState({ isBusy: true });
    save(path, name).then(
      () => setState({}),
      (error) => setState({ error: messageOf(error) }),
    );
  };
  return (
    <>
      <button type="button" disabled={state.isBusy} onClick={start}>
        {children}
      </button>
      {state.error && <Failure message={state.error} />}
    </>
  );
}

async function save(path: string, name: string): Promise<void> {
  const response = await request(path);
  const link = document.createElement('a');
  link.download = /filename="(.+?)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? name;
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  URL.revokeObjectURL(link.href);
}
