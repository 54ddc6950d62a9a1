import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useChanges } from '../run/signal.js';
import { Button, IconButton } from '../ui/controls.js';
import { lazy } from '../ui/lazy.js';
import { Notices } from '../ui/notices.js';
import { useShortcuts } from '../ui/shortcuts.js';
import { type Address, addressOf, showAddress } from './address.js';
import { openPicked } from './files.js';
import { Help } from './help.js';
import { PlaybackControls } from './playback.js';
import { Side } from './side.js';
import { Toolbar } from './toolbar.js';
import type { Workspace } from './workspace.js';

const Gallery = lazy(async () => (await import('./gallery.js')).Gallery);
const Playground = lazy(async () => (await import('../playground/playground.js')).Playground);

interface AppProps {
  readonly workspace: Workspace;
  readonly firstView: Address['view'];
}

function Run({ workspace }: { readonly workspace: Workspace }): JSX.Element {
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
        {!session && problems.length > 0 && <p class="dim waiting">The world will run once its problems are mended.</p>}
      </div>
      {session && <PlaybackControls session={session} />}
      <Side workspace={workspace} />
    </main>
  );
}

export function App({ workspace, firstView }: AppProps): JSX.Element {
  const changes = useChanges(workspace);
  const [view, setView] = useState(firstView);
  const [dialog, setDialog] = useState<'gallery' | 'help' | undefined>(undefined);
  const { session, source, world } = workspace;
  const isPlayground = view === 'playground';
  const isCovered = isPlayground || dialog !== undefined;
  useLayoutEffect(() => (isCovered ? session?.hold() : undefined), [isCovered, session]);
  useLayoutEffect(() => {
    if (source) showAddress({ ...addressOf(workspace, false), view });
    document.title = [world?.title, 'Denizen studio'].filter(Boolean).join(' · ');
  }, [changes, view]);
  const showGallery = (): void => {
    setView(undefined);
    setDialog('gallery');
  };
  useShortcuts([
    { key: 'g', does: 'Choose a world', run: showGallery },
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
          <span class="grow dim">Path playground</span>
        ) : (
          <Toolbar workspace={workspace} onGallery={showGallery} />
        )}
        <Button icon={isPlayground ? 'left' : 'route'} onClick={() => setView(isPlayground ? undefined : 'playground')}>
          {isPlayground ? 'Back to the world' : 'Paths'}
        </Button>
        <IconButton icon="help" label="Keys" hint="?" onClick={() => setDialog('help')} />
      </header>
      {isPlayground ? (
        <main class="whole">
          <Playground />
        </main>
      ) : (
        <Run workspace={workspace} />
      )}
      {dialog === 'gallery' && <Gallery workspace={workspace} onClose={() => setDialog(undefined)} />}
      {dialog === 'help' && <Help onClose={() => setDialog(undefined)} />}
      <Notices />
    </div>
  );
}
