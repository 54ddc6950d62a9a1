import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useChanges } from '../run/signal.js';
import { undoHistory } from '../run/undo.js';
import { IconButton } from '../ui/controls.js';
import { Icon } from '../ui/icons.js';
import { notify, report } from '../ui/notices.js';
import { useShortcuts } from '../ui/shortcuts.js';
import { addressOf, parseSeed, writeAddress } from './address.js';
import { disk, saveWorld } from './disk.js';
import { downloadSave, openPicked } from './files.js';
import { stemOf } from './source.js';
import type { Workspace } from './workspace.js';

interface Props {
  readonly workspace: Workspace;
}

function Seed({ workspace }: Props): JSX.Element {
  const seed = workspace.session?.sim.seed;
  const commit = (field: HTMLInputElement): void => {
    const typed = parseSeed(field.value);
    if (typed === undefined) notify('A seed must be a whole number.', 'bad');
    else if (typed !== seed) workspace.rerun(typed);
    field.value = String(typed ?? seed);
  };
  return (
    <>
      <label class="row seed">
        <span class="dim">Seed</span>
        <input
          type="text"
          inputMode="numeric"
          value={seed ?? ''}
          disabled={seed === undefined}
          onChange={({ currentTarget }) => commit(currentTarget)}
        />
      </label>
      <IconButton
        icon="dice"
        label="Run with a fresh seed"
        disabled={seed === undefined}
        onClick={() => workspace.rerun(undefined)}
      />
    </>
  );
}

/** What a link cannot carry of the work on screen. */
function gapsInLink({ source, start, session }: Workspace): string[] {
  return [
    source?.text !== start?.text && 'It leaves out your latest edit, which does not run yet.',
    start?.save && 'It starts from the beginning, not from your save: share the save for that.',
    session?.timeline.interventions.length && 'To share what you did in the run too, download a save.',
  ].filter((gap) => typeof gap === 'string');
}

async function copyLink(workspace: Workspace): Promise<void> {
  const address = addressOf(workspace, true);
  const link = writeAddress(new URL(location.href), address);
  if (address.text !== undefined && !link.hash) {
    notify('This world is too long for a link. Download it instead.', 'bad');
  } else if (navigator.clipboard) {
    await navigator.clipboard.writeText(link.href);
    notify(['Copied a link to this world and seed.', ...gapsInLink(workspace)].join(' '));
  } else notify('This page may not use the clipboard. Copy the link from the address bar.', 'bad');
}

/** They show once there is something to undo. */
export function UndoButtons(): JSX.Element | null {
  useChanges(undoHistory);
  const [undo, redo] = [(): void => undoHistory.undo(), (): void => undoHistory.redo()];
  useShortcuts([
    { key: 'ctrl+z', does: 'Undo', run: undo },
    { key: 'ctrl+y', does: 'Redo', run: redo },
    { key: 'ctrl+shift+z', does: 'Redo', run: redo },
  ]);
  const [last, next] = [undoHistory.past.at(-1), undoHistory.future.at(-1)];
  if (!last && !next) return null;
  return (
    <>
      <IconButton icon="undo" label={`Undo ${last?.label ?? ''}`} hint="Ctrl+Z" disabled={!last} onClick={undo} />
      <IconButton icon="redo" label={`Redo ${next?.label ?? ''}`} hint="Ctrl+Y" disabled={!next} onClick={redo} />
    </>
  );
}

/** The world, its seed and its files. */
export function Toolbar({ workspace, onGallery }: Props & { readonly onGallery: () => void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  useChanges(disk);
  const { source, session } = workspace;
  const isOnDisk = source?.origin === 'disk';
  // A field that Ctrl+S has just left may have an edit under way.
  const save = (): void => void workspace.settled().then(() => saveWorld(workspace));
  useShortcuts([{ key: 'ctrl+s', does: 'Save the world', run: save }]);
  const pick = (field: HTMLInputElement): void => {
    void openPicked(workspace, [...(field.files ?? [])]);
    field.value = '';
  };
  return (
    <>
      <button type="button" class="button world" title="Choose a world (G)" onClick={onGallery}>
        <Icon name="gallery" />
        <span class="clip">
          {source?.origin === 'built-in' ? (workspace.world?.title ?? stemOf(source.file)) : (source?.file ?? 'Worlds')}
        </span>
        {source && source.text !== source.original && <span class="dim">edited</span>}
        {isOnDisk && disk.isLost && <span class="bad">not followed</span>}
        <Icon name="down" />
      </button>
      <Seed workspace={workspace} />
      <IconButton
        icon="link"
        label="Copy a link to this run"
        disabled={!session}
        onClick={() => copyLink(workspace).catch(report)}
      />
      <span class="grow" />
      <input ref={picker} type="file" multiple hidden onChange={({ currentTarget }) => pick(currentTarget)} />
      <UndoButtons />
      <IconButton
        icon="open"
        label="Open a world or a save, with any files that it names"
        onClick={() => picker.current?.click()}
      />
      <IconButton
        icon="download"
        label="Download a save of this moment"
        disabled={!session}
        onClick={() => downloadSave(workspace)}
      />
      <IconButton
        icon="save"
        label={isOnDisk ? `Save the world to ${source.file}` : 'Download the world'}
        hint="Ctrl+S"
        primary={isOnDisk && source.text !== source.original}
        disabled={!source}
        onClick={save}
      />
    </>
  );
}
