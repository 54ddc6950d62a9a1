import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button, IconButton } from '../ui/controls.js';
import { Icon } from '../ui/icons.js';
import { notify, report } from '../ui/notices.js';
import { addressOf, parseSeed, writeAddress } from './address.js';
import { downloadSave, downloadWorld, openPicked } from './files.js';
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

async function copyLink(workspace: Workspace): Promise<void> {
  const address = addressOf(workspace, true);
  const link = writeAddress(new URL(location.href), address);
  if (address.text !== undefined && !link.hash) {
    notify('This world is too long for a link. Download it instead.', 'bad');
  } else if (navigator.clipboard) {
    await navigator.clipboard.writeText(link.href);
    const lacksCommands = Boolean(workspace.session?.timeline.interventions.length);
    notify(
      `Copied a link to this world and seed.${lacksCommands ? ' To share what you did in the run too, download a save.' : ''}`,
    );
  } else notify('This page may not use the clipboard. Copy the link from the address bar.', 'bad');
}

/** The world, its seed and its files. */
export function Toolbar({ workspace, onGallery }: Props & { readonly onGallery: () => void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const { source, session } = workspace;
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
      <Button
        icon="open"
        title="Open a world or a save, with any files that it names"
        onClick={() => picker.current?.click()}
      >
        Open
      </Button>
      <Button icon="download" title="Download the world" disabled={!source} onClick={() => downloadWorld(workspace)}>
        World
      </Button>
      <Button
        icon="download"
        title="Download a save of this moment"
        disabled={!session}
        onClick={() => downloadSave(workspace)}
      >
        Save
      </Button>
    </>
  );
}
