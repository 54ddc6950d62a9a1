import { type JSX, render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Panel } from '../inspector/panel.js';
import { createHost } from '../inspector/shadow-host.js';
import { useChanges } from '../run/signal.js';
import type { AnySession } from '../run/stage.js';

/** The panel of `denizen/inspector`, in a shadow root as it is there. */
function Inspector({ session }: { readonly session: AnySession }): JSX.Element {
  useChanges(session);
  const holder = useRef<HTMLDivElement>(null);
  const root = useRef<ShadowRoot | undefined>(undefined);
  useLayoutEffect(() => {
    root.current ??= createHost(holder.current as HTMLElement);
    render(
      <Panel
        subject={session.stage.subject(session.sim)}
        id={session.selected}
        back={() => session.select(undefined)}
        pick={(id) => session.select(id)}
        apply={(edit) => session.commandOrThrow(edit)}
      />,
      root.current,
    );
  });
  useLayoutEffect(() => () => root.current && render(null, root.current), []);
  return <div ref={holder} />;
}

/** The inspector for whoever is selected, or else the list to choose from. */
export function Inspect({ session }: { readonly session: AnySession }): JSX.Element {
  useChanges(session);
  const { selected, stage, sim } = session;
  const View = selected !== undefined && stage.has(sim, selected) ? Inspector : stage.Roster;
  return <View session={session} />;
}
