import './gallery.css';
import type { World } from 'denizen/formats';
import * as builtIn from 'denizen/worlds';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { WORLD_FORMATS } from '#world-formats';
import { EMPTY_WORLDS } from '../forms/starters.js';
import { Button, Dialog } from '../ui/controls.js';
import { DraftList } from '../ui/draft-list.js';
import { report } from '../ui/notices.js';
import { diskFile, diskId, followDisk, openFromDisk } from './disk.js';
import { type Draft, discardDraft, listDrafts, loadDraft, reopenDraft } from './drafts.js';
import { builtInSource, type Source } from './source.js';
import { stageFor } from './stages.js';
import type { Workspace } from './workspace.js';

const [WIDTH, HEIGHT] = [440, 264];
const SECTIONS = { market: 'Markets', battle: 'Battles' };

/** The simplest first, judged by the number of people or units. */
function sizeOf(world: World): number {
  return WORLD_FORMATS.get(world.kind)?.headcount(world) ?? 0;
}

/** These head the gallery, in this order. */
const FIRST = ['valley', 'classic'];
const rankOf = (name: string): number => (FIRST.includes(name) ? FIRST.indexOf(name) : FIRST.length);

const worlds = Object.entries(builtIn)
  .filter((entry): entry is [string, World] => entry[0] !== 'sources')
  .sort(([a, one], [b, other]) => rankOf(a) - rankOf(b) || sizeOf(one) - sizeOf(other));

const pictures = new Map<World, HTMLCanvasElement>();
/** Pictures are painted one at a time, with a pause between, so that the gallery answers at once. */
let painter = Promise.resolve();

function pictureOf(world: World): HTMLCanvasElement {
  const known = pictures.get(world);
  if (known) return known;
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  pictures.set(world, canvas);
  painter = painter
    .then(() => new Promise((resolve) => setTimeout(resolve)))
    .then(async () => (await stageFor(world.kind)).thumbnail?.(world, canvas))
    .catch(report);
  return canvas;
}

function Thumbnail({ world }: { readonly world: World }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => holder.current?.append(pictureOf(world)), [world]);
  return <div ref={holder} class="thumbnail" />;
}

/** The work that was left unsaved. A draft of another folder's file opens as a copy. */
function Drafts({
  workspace,
  choose,
}: {
  readonly workspace: Workspace;
  choose(opening: Promise<void>): void;
}): JSX.Element {
  const [drafts, setDrafts] = useState<readonly Draft[]>([]);
  const list = (): Promise<void> =>
    listDrafts().then((all) => setDrafts(all.filter(({ source }) => source.id !== workspace.source?.id)));
  useLayoutEffect(() => void list(), []);
  const open = async ({ source: { id } }: Draft): Promise<void> => {
    const draft = await loadDraft(id);
    if (!draft) return;
    const isStray = draft.diskId !== undefined && draft.diskId !== diskId;
    await reopenDraft(workspace, isStray ? { ...draft, source: { ...draft.source, origin: 'opened' } } : draft);
    if (workspace.source?.origin === 'disk') await followDisk(workspace);
  };
  const rows = drafts.map((draft) => ({
    id: draft.source.id,
    name: draft.source.file,
    work: draft.source.text === draft.source.original ? 'played' : 'edited',
    time: draft.time,
    open: () => choose(open(draft)),
    discard: () => discardDraft(draft).then(list, report),
  }));
  return <DraftList rows={rows} />;
}

export function Gallery({
  workspace,
  onNew,
  onClose,
}: {
  /** An empty world has been opened. */
  readonly onNew: () => void;
  readonly workspace: Workspace;
  readonly onClose: () => void;
}): JSX.Element {
  const { source } = workspace;
  // The smallest are painted first, so that the city keeps no other waiting.
  useLayoutEffect(() => {
    for (const [, world] of worlds.toSorted(([, a], [, b]) => sizeOf(a) - sizeOf(b))) pictureOf(world);
  }, []);
  const choose = (opening: Promise<void>): void => {
    opening.catch(report);
    onClose();
  };
  const begin = (kind: string): void => {
    const text = EMPTY_WORLDS[kind];
    choose(workspace.open({ file: `new-${kind}.yaml`, text, original: text, origin: 'opened' }).then(onNew));
  };
  return (
    <Dialog title="Worlds" onClose={onClose}>
      <div class="stack">
        {diskFile !== undefined && (
          <p>
            <Button icon="open" onClick={() => choose(openFromDisk(workspace))}>
              Your file: {diskFile}
            </Button>
          </p>
        )}
        <Drafts workspace={workspace} choose={choose} />
        {Object.entries(SECTIONS).map(([kind, heading]) => (
          <section key={kind} class="gallery">
            <header class="row">
              <h3 class="grow">{heading}</h3>
              <Button icon="plus" onClick={() => begin(kind)}>
                New {kind}
              </Button>
            </header>
            {worlds
              .filter(([, world]) => world.kind === kind)
              .map(([name, world]) => (
                <button
                  key={name}
                  type="button"
                  title={world.description}
                  aria-current={source?.origin === 'built-in' && source.file === `${name}.yaml`}
                  onClick={() => choose(workspace.open(builtInSource(name) as Source))}
                >
                  <Thumbnail world={world} />
                  <b>{world.title ?? name}</b>
                  <p class="dim">{world.description}</p>
                </button>
              ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
