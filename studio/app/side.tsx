import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { BUILD_TABS } from '../build/tabs.js';
import { folds } from '../forms/folds.js';
import { lazy } from '../ui/lazy.js';
import { Inspect } from './inspect.js';
import { Log } from './log.js';
import type { Workspace } from './workspace.js';

const Editor = lazy(async () => (await import('../editor/editor.js')).Editor);

const BuildPanel = lazy(async () => (await import('../build/build.js')).BuildPanel);

interface Tab {
  readonly name: string;
  readonly body: ComponentChildren;
}

/** Which set of tabs is out, and which of them is wanted. */
export interface Desk {
  readonly isBuilding: boolean;
  readonly tab: string;
}

export interface SideProps {
  readonly workspace: Workspace;
  readonly desk: Desk;
  readonly onTab: (tab: string) => void;
}

function tabsOf(workspace: Workspace, isBuilding: boolean): Tab[] {
  const { session, runs, problems } = workspace;
  const edit = { name: 'Edit', body: <Editor workspace={workspace} /> };
  if (isBuilding)
    return [...BUILD_TABS.map((name) => ({ name, body: <BuildPanel workspace={workspace} tab={name} /> })), edit];
  if (!session) return problems.length > 0 ? [edit] : [];
  const panels = [{ name: 'Inspect', View: Inspect }, ...(session.stage.panels?.(session.sim) ?? [])];
  return [...panels.map(({ name, View }) => ({ name, body: <View key={runs} session={session} /> })), edit];
}

/** The column beside the scene: tabs above, and the log below. */
export function Side({ workspace, desk: { isBuilding, tab: wanted }, onTab: setWanted }: SideProps): JSX.Element {
  const { session, problems, source } = workspace;
  const tabs = tabsOf(workspace, isBuilding);
  const shown = tabs.find(({ name }) => name === wanted) ?? tabs.at(0);

  useLayoutEffect(() => {
    if (isBuilding) return folds.revealed.on(() => setWanted(folds.isOpen(['map']) ? 'Map' : 'Settings'));
    let before = session?.selected;
    return session?.changed.on(() => {
      const isNew = session.selected !== before && session.selected !== undefined;
      const isTaken = (): boolean | undefined =>
        session.stage.panels?.(session.sim).some((panel) => panel.name === wanted && panel.takesSelection);
      if (isNew && !isTaken()) setWanted('Inspect');
      before = session.selected;
    });
  }, [session, isBuilding, wanted]);

  // A world that is opened with problems shows them at once. Build shows them where they are.
  useLayoutEffect(() => {
    if (problems.length > 0 && !isBuilding) setWanted('Edit');
  }, [source?.id, problems.length > 0]);

  const moveFocus = (event: KeyboardEvent, from: number): void => {
    const by = ['ArrowLeft', '', 'ArrowRight'].indexOf(event.key) - 1;
    if (by < -1) return;
    const to = (from + by + tabs.length) % tabs.length;
    setWanted(tabs[to].name);
    document.getElementById(`tab-${to}`)?.focus();
  };

  return (
    <aside class={isBuilding ? 'side building' : 'side'} data-tab={shown?.name}>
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
      {session && !isBuilding && <Log session={session} />}
    </aside>
  );
}
