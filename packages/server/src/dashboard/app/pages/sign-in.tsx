import type { VNode } from 'preact';
import { Failure } from '../parts/loaded.tsx';
import { token } from '../server.ts';

export function SignIn(): VNode {
  return (
    <main>
      <form
        class="card stack sign-in"
        onSubmit={(event) => {
          event.preventDefault();
          token.set(String(new FormData(event.currentTarget).get('token')).trim());
          location.reload();
        }}
      >
        <h1>llm-gate</h1>
        <p class="muted">This server needs its token. The browser keeps it until you close the tab.</p>
        {token.get() && <Failure message="The server refused that token." />}
        <label class="stack">
          Token
          {/* A header can hold nothing else. */}
          <input type="password" name="token" required pattern="[ -~]+" autocomplete="current-password" />
        </label>
        <button type="submit" class="primary">
          Sign in
        </button>
      </form>
    </main>
  );
}
