import './playground.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { FlatSurface } from '../canvas/flat-surface.js';
import { Viewport } from '../canvas/viewport.js';
import { useChanges } from '../run/signal.js';
import { undoHistory } from '../run/undo.js';
import { IconButton } from '../ui/controls.js';
import { report } from '../ui/notices.js';
import { type Shortcut, useShortcuts } from '../ui/shortcuts.js';
import { PaintingDrafts } from './drafts.js';
import { followPointer, handleKey } from './input.js';
import { Panel, type PanelProps, VIEWS } from './panel.js';
import { createPainter } from './renderer.js';
import { Sandbox } from './sandbox.js';
import { BRUSHES, describeCost } from './terrain.js';

const CLOSEST = 96;
/** Milliseconds. */
const [LONGEST_FRAME, TEXT_EVERY] = [100, 250];
const MARGIN = { top: 54, right: 16, bottom: 50, left: 16 };

/** It outlasts the view, so that a look at a run loses no painting. */
const sandbox = new Sandbox();
const drafts = new PaintingDrafts(sandbox);
drafts.resume().catch(report);

function shortcuts(): Shortcut[] {
  const place = (end: 'start' | 'goal') => () => sandbox.cursor && sandbox.ask({ [end]: sandbox.cursor });
  const viewAfter = VIEWS[(VIEWS.findIndex(({ value }) => value === sandbox.question.view) + 1) % VIEWS.length];
  return [
    { key: 'a', does: 'Put A at the cursor', run: place('start') },
    { key: 'b', does: 'Put B at the cursor', run: place('goal') },
    {
      key: 'v',
      does: 'Show the path, reach, field, sight or crowd',
      run: () => sandbox.ask({ view: viewAfter.value }),
    },
    { key: 'n', does: 'Make a noise in the crowd', run: () => sandbox.makeNoise() },
    ...BRUSHES.map((brush, i) => ({
      key: `${i + 1}`,
      does: `Paint ${brush.name.toLowerCase()}`,
      run: () => sandbox.set({ brush }),
    })),
    { key: 'h', does: 'Pan instead of painting', run: () => sandbox.set({ brush: undefined }) },
    { key: 'z', does: 'Undo', run: () => undoHistory.undo() },
  ];
}

/** Returns what moves the crowd on at each drawing, and tells the text around the picture a few times a second. */
function animate(surface: FlatSurface): (time: number) => void {
  let last = Infinity;
  return (time) => {
    const { crowd } = sandbox.crowd ?? {};
    if (!crowd) return;
    crowd.advance(Math.max(0, Math.min(LONGEST_FRAME, time - last)) / 1000);
    if (Math.floor(time / TEXT_EVERY) !== Math.floor(last / TEXT_EVERY)) sandbox.changed.emit();
    last = time;
    surface.invalidate();
  };
}

function show(surface: FlatSurface): () => void {
  let framed: unknown;
  const refresh = (): void => {
    const { lattice } = sandbox.board;
    if (framed !== lattice) surface.camera.frame(lattice.box, CLOSEST, MARGIN);
    framed = lattice;
    surface.invalidate();
  };
  const stops = [
    surface.drawing.on(animate(surface)),
    surface.drawing.on(createPainter(surface, sandbox)),
    sandbox.changed.on(refresh),
    followPointer(surface, sandbox),
  ];
  refresh();
  return () => {
    for (const stop of stops) stop();
  };
}

/** Whether files are being held over the window. */
function useDroppedFiles(): boolean {
  const [isHeld, setHeld] = useState(false);
  useLayoutEffect(() => {
    const closing = new AbortController();
    const hear = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      setHeld(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      if (event.type === 'drop') sandbox.receive([...event.dataTransfer.files]).catch(report);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, hear, { capture: true, signal: closing.signal });
    }
    return () => closing.abort();
  }, []);
  return isHeld;
}

function describeCursor({ board, cursor, crowd }: Sandbox): string | undefined {
  if (!cursor) return undefined;
  const { name, cost } = board.terrainAt(cursor);
  const objects = board.map?.objects.filter(({ at }) => at.x === cursor.x && at.y === cursor.y) ?? [];
  const names = objects.flatMap((object) => object.name || object.class || []).slice(0, 3);
  return [
    `[${cursor.x}, ${cursor.y}]`,
    `${name}, ${describeCost(cost)}`,
    ...names,
    ...[crowd?.describe(cursor) ?? []].flat(),
  ].join(' · ');
}

export function Playground({ onWorld }: Pick<PanelProps, 'onWorld'>): JSX.Element {
  useChanges(sandbox);
  useChanges(drafts);
  useShortcuts(shortcuts());
  const isHeld = useDroppedFiles();
  const surface = useRef<FlatSurface | undefined>(undefined);
  const { trouble } = sandbox;
  const onOpen = (opened: FlatSurface): (() => void) => {
    surface.current = opened;
    return show(opened);
  };
  return (
    <div class="playground">
      <Viewport
        open={FlatSurface.open}
        label="The map. Arrows move the cursor, Space paints, and A and B place the ends."
        onOpen={onOpen}
        onKeyDown={(event) => surface.current && handleKey(event, surface.current, sandbox)}
      >
        <output class="card playground-summary" aria-live={sandbox.crowd ? 'off' : 'polite'}>
          {sandbox.crowd?.summary ?? sandbox.answer.summary}
        </output>
        <p class="card clip playground-cursor" aria-live={sandbox.crowd ? 'off' : 'polite'}>
          {describeCursor(sandbox)}
        </p>
        {trouble && (
          <div class="notice bad playground-trouble" role="alert">
            <p>
              {trouble.message}
              {trouble.lacksFile && <b>{'\n'}Drop that file here too.</b>}
            </p>
            <IconButton icon="close" label="Dismiss" onClick={() => sandbox.set({ trouble: undefined })} />
          </div>
        )}
        {isHeld && <div class="playground-drop">Drop a map, with its tilesets or levels</div>}
      </Viewport>
      <Panel sandbox={sandbox} drafts={drafts} onWorld={onWorld} />
    </div>
  );
}
