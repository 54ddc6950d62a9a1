import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { MAP_TABS } from '../build/tabs.js';
import { useChanges } from '../run/signal.js';
import { undoHistory } from '../run/undo.js';
import { Button, IconButton } from '../ui/controls.js';
import { lazy } from '../ui/lazy.js';
import { Notices } from '../ui/notices.js';
import { useShortcuts } from '../ui/shortcuts.js';
import { type Address, addressOf, showAddress } from './address.js';
import { Conflict } from './conflict.js';
import { openPicked } from './files.js';
import { Help } from './help.js';
import { PlaybackControls } from './playback.js';
import { type Desk, Side, type SideProps } from './side.js';
import { Toolbar, UndoButtons } from './toolbar.js';
import type { Workspace } from './workspace.js';

const Gallery = lazy(async () => (await import('./gallery.js')).Gallery);
const Playground = lazy(async () => (await import('../playground/playground.js')).Playground);

const BuildLayer = lazy(async () => (await import('../build/build.js')).BuildLayer);

const WATCHING: Desk = { isBuilding: false, tab: 'Inspect' };
const BUILDING: Desk = { isBuilding: true, tab: 'Map' };

interface AppProps {
  readonly workspace: Workspace;
  /** The address that the page was opened at. */
  readonly address: Address;
}

function Run(props: SideProps): JSX.Element {
  const { workspace, desk } = props;
  const { session, runs, problems } = workspace;
  useShortcuts([{ key: 'Escape', does: 'Select nobody', run: () => session?.select(undefined) }]);
  const drop = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'drop') void openPicked(workspace, [...event.dataTransfer.files]);
  };
  return (
    <main class="run" onDragOverCapture={drop} onDropCapture={drop}>
      <div class="scene">
        {session && <session.stage.Scene key={runs} session={session} />}
        {desk.isBuilding && MAP_TABS.includes(desk.tab) && <BuildLayer workspace={workspace} />}
        {!session && problems.length > 0 && <p class="dim waiting">The world will run once its problems are mended.</p>}
      </div>
      {session && <PlaybackControls session={session} />}
      <Side {...props} />
    </main>
  );
}

export function App({ workspace, address }: AppProps): JSX.Element {
  useChanges(workspace);
  const [view, setView] = useState(address.view);
  const [dialog, setDialog] = useState<'gallery' | 'help' | undefined>(undefined);
  const { session, source, world, start } = workspace;
  const [desk, setDesk] = useState(WATCHING);
  const toggleBuilding = (): void => setDesk(desk.isBuilding ? WATCHING : BUILDING);
  const isPlayground = view === 'playground';
  const isCovered = isPlayground || dialog !== undefined;
  useLayoutEffect(() => (isCovered ? session?.hold() : undefined), [isCovered, session]);
  useLayoutEffect(() => {
    if (source) showAddress({ ...addressOf(workspace, false), view, paused: address.paused }, source.id);
    document.title = [world?.title, 'Denizen studio'].filter(Boolean).join(' · ');
  }, [source?.id, source?.original, start, view]);
  useLayoutEffect(() => undoHistory.stepped.on((step) => setView(step.view)), []);
  const build = async (text: string): Promise<void> => {
    // Its text is in no file yet, so all of it is unsaved.
    await workspace.open({ file: 'painting.yaml', text, original: '', origin: 'opened' });
    setView(undefined);
    setDesk(BUILDING);
  };
  const showGallery = (): void => {
    setView(undefined);
    setDialog('gallery');
  };
  useShortcuts([
    { key: 'g', does: 'Choose a world', run: showGallery },
    ...(isPlayground ? [] : [{ key: 'b', does: 'Build, or stop building', run: toggleBuilding }]),
    { key: '?', does: 'List the keys', run: () => setDialog('help') },
  ]);
  return (
    <div class="app">
      <header class="bar">
        <h1>
          <img src="icon.svg" alt="" width={26} height={26} />
          Denizen
        </h1>
        {isPlayground ? (
          <>
            <span class="grow dim">Path playground</span>
            <UndoButtons />
          </>
        ) : (
          <Toolbar workspace={workspace} onGallery={showGallery} />
        )}
        {!isPlayground && (
          <Button
            icon="build"
            title="Change the world with the mouse (B)"
            pressed={desk.isBuilding}
            onClick={toggleBuilding}
          >
            Build
          </Button>
        )}
        <Button icon={isPlayground ? 'left' : 'route'} onClick={() => setView(isPlayground ? undefined : 'playground')}>
          {isPlayground ? 'Back to the world' : 'Paths'}
        </Button>
        <IconButton icon="help" label="Keys" hint="?" onClick={() => setDialog('help')} />
      </header>
      {isPlayground ? (
        <main class="whole">
          <Playground onWorld={(text) => void build(text)} />
        </main>
      ) : (
        <Run workspace={workspace} desk={desk} onTab={(tab) => setDesk({ ...desk, tab })} />
      )}
      {dialog === 'gallery' && (
        <Gallery workspace={workspace} onNew={() => setDesk(BUILDING)} onClose={() => setDialog(undefined)} />
      )}
      {dialog === 'help' && <Help onClose={() => setDialog(undefined)} />}
      <Conflict workspace={workspace} />
      <Notices />
    </div>
  );
}
