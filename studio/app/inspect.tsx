import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type InspectorOptions, mountInspector } from '../inspector/index.js';
import { useChanges } from '../run/signal.js';
import type { AnySession } from '../run/stage.js';
import { Icon } from '../ui/icons.js';

function Inspector({ session, id }: { readonly session: AnySession; readonly id: string }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const targetNow = (): InspectorOptions['target'] => session.sim as unknown as InspectorOptions['target'];
    let shown = { target: targetNow(), id };
    const inspector = mountInspector({
      ...shown,
      element: holder.current as HTMLElement,
      live: false,
      command: (command) => session.commandOrThrow(command),
      onSelect: (picked) => session.select(picked),
    });
    const stop = session.changed.on(() => {
      const before = shown;
      shown = { target: targetNow(), id: session.selected ?? before.id };
      if (shown.target !== before.target) inspector.setTarget(shown.target);
      if (shown.id !== before.id) inspector.select(shown.id);
      inspector.refresh();
    });
    return () => {
      stop();
      inspector.destroy();
    };
  }, [session]);
  return <div ref={holder} />;
}

/** The inspector for whoever is selected, or else the list to choose from. */
export function Inspect({ session }: { readonly session: AnySession }): JSX.Element {
  useChanges(session);
  const { selected, stage, sim } = session;
  if (selected === undefined || !stage.has(sim, selected)) return <stage.Roster session={session} />;
  return (
    <>
      <button type="button" class="back" onClick={() => session.select(undefined)}>
        <Icon name="left" />
        Everyone
      </button>
      <Inspector session={session} id={selected} />
    </>
  );
}
