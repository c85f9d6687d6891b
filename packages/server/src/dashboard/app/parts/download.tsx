import { messageOf } from '@llm-gate/core/base';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { request } from '../server.ts';
import { Failure } from './loaded.tsx';

interface DownloadProps {
  /** A function is asked at the click. */
  path: string | (() => string);
  /** For an answer that suggests none. */
  name: string;
  children: string;
}

/** A button, since a link could not send the token. */
export function Download({ path, name, children }: DownloadProps): VNode {
  const [state, setState] = useState<{ isBusy?: boolean; error?: string }>({});
  const start = (): void => {
    setState({ isBusy: true });
    save(typeof path === 'string' ? path : path(), name).then(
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
