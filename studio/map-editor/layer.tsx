// Lies over the scene while a world is being built. It shows what the text says, even where that cannot run yet.
import './map-editor.css';
import type { World } from 'denizen/formats';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { overlap } from '../canvas/boxes.js';
import { sharedCamera as camera, lookAt, sharedView } from '../canvas/surface.js';
import { folds } from '../forms/folds.js';
import type { SlotProps } from '../forms/inputs.js';
import { useChanges } from '../run/signal.js';
import { entryOf, isSame, withValue } from '../text/values.js';
import { Button } from '../ui/controls.js';
import { type Lattice, latticeOf } from './lattice.js';
import { ownerOf, type Pin, pinsIn, stacked } from './pins.js';
import { boxBetween, brushesFor, type Cell, cellsOf, lineBetween, painted } from './terrain.js';
import { hand, type Tool, takeTool } from './tool.js';

const MOST_PINS = 300;
const MOST_PATCHES = 4000;
/** In pixels to a cell. On a smaller map a pin shows its name only under the pointer. */
const LEAST_NAMED = 14;
/** A press that moves fewer pixels than this is a click. */
const DRAG_THRESHOLD = 4;
const ARROWS = new Map<string, Cell>([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

interface LayerProps extends SlotProps {
  readonly lattice: Lattice;
}

function cellUnder({ clientX, clientY, target }: PointerEvent, lattice: Lattice): Cell {
  const { left, top } = (target as Element).closest('.scene')?.getBoundingClientRect() ?? { left: 0, top: 0 };
  return lattice.cellAt(camera.toScene({ x: clientX - left, y: clientY - top }));
}

function Marker({ slot: world, lattice, stack }: LayerProps & { readonly stack: readonly Pin[] }): JSX.Element {
  const [pin] = stack;
  const slot = world.at(...pin.path);
  const [held, setHeld] = useState<Cell | undefined>(undefined);
  const press = useRef<{ x: number; y: number; isDrag: boolean } | undefined>(undefined);
  useLayoutEffect(() => setHeld(undefined), [world.sheet.settings]);
  const move = (cell: Cell): void =>
    world.update(
      (settings) => stack.reduce((done, { path }) => withValue(done, path, cell), settings),
      `moving ${pin.name}`,
    );
  const drag = (event: PointerEvent): void => {
    const { current } = press;
    if (!current || !(event.currentTarget as Element).hasPointerCapture(event.pointerId)) return;
    current.isDrag ||= Math.hypot(event.clientX - current.x, event.clientY - current.y) > DRAG_THRESHOLD;
    if (!current.isDrag) return;
    const cell = cellUnder(event, lattice);
    setHeld(cell);
    if (event.type === 'pointerup') move(cell);
  };
  const nudge = (event: KeyboardEvent): void => {
    const step = ARROWS.get(event.key);
    if (step) move(lattice.cellAt(lattice.center([pin.cell[0] + step[0], pin.cell[1] + step[1]])));
    if (step) event.preventDefault();
  };
  const { x, y } = camera.toScreen(lattice.center(held ?? pin.cell));
  const trouble = slot.problems.map(({ message }) => `${pin.name} ${message}`).join(' ');
  return (
    <button
      type="button"
      class={trouble ? 'pin troubled' : 'pin'}
      style={{ left: `${x}px`, top: `${y}px` }}
      aria-label={`${pin.name} at ${pin.cell.join(', ')}`}
      title={trouble || stack.map(({ name }) => name).join(', ')}
      onPointerDown={({ clientX, clientY, currentTarget, pointerId }) => {
        press.current = { x: clientX, y: clientY, isDrag: false };
        currentTarget.setPointerCapture(pointerId);
      }}
      onPointerMove={drag}
      onPointerUp={drag}
      onClick={() => {
        if (!press.current?.isDrag) folds.reveal(ownerOf(pin));
        press.current = undefined;
      }}
      onKeyDown={nudge}
    >
      <span>{stack.length > 1 ? `${pin.name} +${stack.length - 1}` : pin.name}</span>
    </button>
  );
}

interface Stroke {
  readonly hovered?: Cell;
  readonly cells: readonly Cell[];
}

/** Takes the presses that paint or place before the scene can, and leaves it the rest, which pan. */
function useTool(
  scene: () => HTMLElement | null | undefined,
  { slot, lattice }: LayerProps,
  tool: Tool | undefined,
): Stroke {
  const [stroke, setStroke] = useState<Stroke>({ cells: [] });
  const latest = useRef({ slot, lattice });
  latest.current = { slot, lattice };
  useLayoutEffect(() => setStroke(({ hovered }) => ({ hovered, cells: [] })), [slot.sheet.settings]);
  useLayoutEffect(() => {
    const element = scene();
    if (!element || !tool) return undefined;
    const closing = new AbortController();
    let cells: Cell[] | undefined;
    let [first, last]: Cell[] = [];
    const hear = (event: PointerEvent): void => {
      const cell = cellUnder(event, latest.current.lattice);
      if (event.type === 'pointerdown') {
        if (event.button !== 0 || !(event.target instanceof HTMLCanvasElement)) return;
        event.stopPropagation();
        element.setPointerCapture(event.pointerId);
        [cells, first, last] = [[], cell, cell];
      }
      if (cells && tool.kind === 'paint') {
        cells =
          tool.isBox || event.shiftKey
            ? boxBetween(first, cell)
            : [...cells, ...lineBetween(last, cell).slice(cells.length > 0 ? 1 : 0)];
      }
      last = cell;
      setStroke({ hovered: cell, cells: cells ?? [] });
      if (event.type !== 'pointerup' || !cells) return;
      const done = cells;
      cells = undefined;
      if (tool.kind === 'paint')
        latest.current.slot.at('map').update((map) => painted(map, tool.brush, done), `painting ${tool.brush.name}`);
      else {
        takeTool(undefined);
        tool.place(cell);
      }
    };
    for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
      element.addEventListener(type, hear, { capture: true, signal: closing.signal });
    }
    const drop = (event: KeyboardEvent): void => void (event.key === 'Escape' && takeTool(undefined));
    window.addEventListener('keydown', drop, { capture: true, signal: closing.signal });
    return () => {
      closing.abort();
      setStroke({ cells: [] });
    };
  }, [tool]);
  return stroke;
}

/** The cells that the text has painted and the run has not, as when a wall stands on someone's home. */
function unrun(map: unknown, world: World): { cell: Cell; color: string }[] {
  if (isSame(entryOf(map, 'rows'), world.map?.rows)) return [];
  const colors = new Map(
    brushesFor(world.kind, map).flatMap(({ symbol, color, entry }) => (entry ? [] : [[symbol, color] as const])),
  );
  const running = cellsOf(world.map) ?? [];
  return (cellsOf(map) ?? []).flatMap((row, y) =>
    row.flatMap((symbol, x) =>
      symbol === running[y]?.[x] ? [] : { cell: [x, y] as const, color: colors.get(symbol) ?? 'gray' },
    ),
  );
}

export function MapLayer({ slot, world }: SlotProps & { readonly world: World }): JSX.Element {
  useChanges(sharedView);
  useChanges(hand);
  useLayoutEffect(() => () => takeTool(undefined), []);
  const holder = useRef<HTMLDivElement>(null);
  const [{ tool }, { root, settings, workspace }] = [hand, slot.sheet];
  const lattice = useMemo(() => latticeOf(world), [world]);
  // Two units on one cell are a problem, which is mended by pulling them apart.
  const isClashing = ({ path }: Pin): boolean => path.at(-1) === 'at' && slot.at(...path).problems.length > 0;
  const stacks = useMemo(() => stacked(pinsIn(root, settings), isClashing), [settings]);
  const behind = useMemo(() => unrun(settings.map, world), [settings, world]);
  const { hovered, cells } = useTool(() => holder.current?.parentElement, { slot, lattice }, tool);
  const side = lattice.size * camera.scale;
  const square = (cell: Cell): string => {
    const { x, y } = camera.toScreen(lattice.center(cell));
    return `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`;
  };
  const [near, far] = [[0, 0] as const, lattice.last].map((cell) => cell && camera.toScreen(lattice.center(cell)));
  const bounds = world.kind === 'market' &&
    near &&
    far && { x: near.x - side / 2, y: near.y - side / 2, width: far.x - near.x + side, height: far.y - near.y + side };
  // Only in a city can the view leave the map: the rest of the scene is copies of it.
  const isAway = bounds && !overlap(bounds, { x: 0, y: 0, width: camera.width, height: camera.height });
  const goToMap = (): void => lattice.last && lookAt(lattice.center([lattice.last[0] / 2, lattice.last[1] / 2]));
  const [problem] = workspace.problems;
  return (
    <div ref={holder} class={`map-layer${tool ? ' armed' : ''}${side < LEAST_NAMED ? ' far' : ''}`}>
      <svg aria-hidden="true">
        {bounds && <rect class="bounds" {...bounds} />}
        {behind.slice(0, MOST_PATCHES).map(({ cell, color }) => (
          <path key={String(cell)} d={square(cell)} fill={color} />
        ))}
        {tool?.kind === 'paint' && <path d={cells.map(square).join('')} fill={tool.brush.color} />}
        {tool && hovered && <path class="cursor" d={square(hovered)} />}
      </svg>
      {stacks
        .filter(([{ cell }]) => camera.sees(lattice.center(cell)))
        .slice(0, MOST_PINS)
        .map((stack) => (
          <Marker key={stack[0].path.join('.')} slot={slot} lattice={lattice} stack={stack} />
        ))}
      <div class="card row advice" role="status">
        {problem ? (
          <span class="bad">{`${problem.path.join('.')} ${problem.message}`}</span>
        ) : isAway ? (
          <span>Every district is a copy of the first.</span>
        ) : tool ? (
          <span>{tool.kind === 'paint' ? `Drag to paint ${tool.brush.name}.` : `Click where ${tool.name} goes.`}</span>
        ) : (
          <span class="dim">Drag a pin to move it, or click it for its settings.</span>
        )}
        {isAway && <Button onClick={goToMap}>Go to the first</Button>}
        {tool && (
          <Button hint="Esc" onClick={() => takeTool(undefined)}>
            Done
          </Button>
        )}
      </div>
    </div>
  );
}
