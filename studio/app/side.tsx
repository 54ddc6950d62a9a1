import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { lazy } from '../ui/lazy.js';
import { Inspect } from './inspect.js';
import { Log } from './log.js';
import type { Workspace } from './workspace.js';

const Editor = lazy(async () => (await import('../editor/editor.js')).Editor);

interface Tab {
  readonly name: string;
  readonly body: ComponentChildren;
}

function tabsOf(workspace: Workspace): Tab[] {
  const { session, runs, problems } = workspace;
  const edit = { name: 'Edit', body: <Editor workspace={workspace} /> };
  if (!session) return problems.length > 0 ? [edit] : [];
  const panels = [{ name: 'Inspect', View: Inspect }, ...(session.stage.panels?.(session.sim) ?? [])];
  return [...panels.map(({ name, View }) => ({ name, body: <View key={runs} session={session} /> })), edit];
}

/** The column beside the scene: tabs above, and the log below. */
export function Side({ workspace }: { readonly workspace: Workspace }): JSX.Element {
  const { session, problems, source } = workspace;
  const [wanted, setWanted] = useState('Inspect');
  const tabs = tabsOf(workspace);
  const shown = tabs.find(({ name }) => name === wanted) ?? tabs.at(0);

  useLayoutEffect(() => {
    let before = session?.selected;
    return session?.changed.on(() => {
      if (session.selected !== before && session.selected !== undefined) {
        const panels = session.stage.panels?.(session.sim) ?? [];
        setWanted((name) => (panels.some((panel) => panel.name === name && panel.takesSelection) ? name : 'Inspect'));
      }
      before = session.selected;
    });
  }, [session]);

  // A world that is opened with problems shows them at once.
  useLayoutEffect(() => {
    if (problems.length > 0) setWanted('Edit');
  }, [source?.file, problems.length > 0]);

  const moveFocus = (event: KeyboardEvent, from: number): void => {
    const by = ['ArrowLeft', '', 'ArrowRight'].indexOf(event.key) - 1;
    if (by < -1) return;
    const to = (from + by + tabs.length) % tabs.length;
    setWanted(tabs[to].name);
    document.getElementById(`tab-${to}`)?.focus();
  };

  return (
    <aside class="side" data-tab={shown?.name}>
      <div class="tabs" role="tablist">
        {tabs.map((tab, i) => (
          <button
            key={tab.name}
            id={`tab-${i}`}
            type="button"
            role="tab"
            aria-selected={tab === shown}
            tabIndex={tab === shown ? 0 : -1}
            onClick={() => setWanted(tab.name)}
            onKeyDown={(event) => moveFocus(event, i)}
          >
            {tab.name}
            {tab.name === 'Edit' && problems.length > 0 && <span class="badge">{problems.length}</span>}
          </button>
        ))}
      </div>
      <div key={shown?.name} class="panel" role="tabpanel" aria-label={shown?.name}>
        {shown?.body}
      </div>
      {session && <Log session={session} />}
    </aside>
  );
}
