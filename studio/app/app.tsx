import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useChanges } from '../run/signal.js';
import { lazy } from '../ui/lazy.js';
import { Notices } from '../ui/notices.js';
import type { Address } from './address.js';
import { Side } from './side.js';
import { Transport } from './transport.js';
import type { Workspace } from './workspace.js';

const Playground = lazy(async () => (await import('../playground/playground.js')).Playground);

interface AppProps {
  readonly workspace: Workspace;
  readonly firstView: Address['view'];
}

function Run({ workspace }: { readonly workspace: Workspace }): JSX.Element {
  const { session, runs } = workspace;
  return (
    <main class="run">
      <div class="scene">{session && <session.stage.Scene key={runs} session={session} />}</div>
      {session && <Transport session={session} />}
      <Side workspace={workspace} />
    </main>
  );
}

export function App({ workspace, firstView }: AppProps): JSX.Element {
  useChanges(workspace);
  const [view] = useState(firstView);
  const { session } = workspace;
  useLayoutEffect(() => (view === 'playground' ? session?.hold() : undefined), [view, session]);
  return (
    <div class="app">
      <header class="bar">
        <h1>Denizen</h1>
      </header>
      {view === 'playground' ? (
        <main class="whole">
          <Playground />
        </main>
      ) : (
        <Run workspace={workspace} />
      )}
      <Notices />
    </div>
  );
}
