import type { World } from 'denizen/formats';
import * as builtIn from 'denizen/worlds';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { WORLD_FORMATS } from '#world-formats';
import { Button, Dialog } from '../ui/controls.js';
import { report } from '../ui/notices.js';
import { diskFile, openFromDisk } from './disk.js';
import { builtInSource, type Source } from './source.js';
import { stageFor } from './stages.js';
import type { Workspace } from './workspace.js';

const [WIDTH, HEIGHT] = [440, 264];
const SECTIONS = { market: 'Markets', battle: 'Battles' };

/** The simplest first, judged by the number of people or units. */
function sizeOf(world: World): number {
  return WORLD_FORMATS.get(world.kind)?.headcount(world) ?? 0;
}

const worlds = Object.entries(builtIn)
  .filter((entry): entry is [string, World] => entry[0] !== 'sources')
  .sort(([a, one], [b, other]) => Number(b === 'classic') - Number(a === 'classic') || sizeOf(one) - sizeOf(other));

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

export function Gallery({
  workspace,
  onClose,
}: {
  readonly workspace: Workspace;
  readonly onClose: () => void;
}): JSX.Element {
  const { source } = workspace;
  // The smallest are painted first, so that the city keeps no other waiting.
  useLayoutEffect(() => {
    for (const [, world] of worlds) pictureOf(world);
  }, []);
  const choose = (opening: Promise<void>): void => {
    opening.catch(report);
    onClose();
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
        {Object.entries(SECTIONS).map(([kind, heading]) => (
          <section key={kind} class="gallery">
            <h3>{heading}</h3>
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
