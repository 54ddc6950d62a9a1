import type { Point } from 'denizen/nav';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { FlatSurface } from '../canvas/flat-surface.js';
import { Viewport } from '../canvas/viewport.js';
import { useChanges } from '../run/signal.js';
import { useShortcuts } from '../ui/shortcuts.js';
import { sameCell } from './board/layout.js';
import { unitIn } from './moment.js';
import { cellAimedAt } from './pending-turn.js';
import './battle.css';
import { clearestCorner, frameBoard, keepInView } from './board/framing.js';
import { BoardRenderer } from './board/renderer.js';
import { BattleController, type BattleSession } from './controller.js';
import { Ending, Speech } from './hud/announcements.js';
import { BottomBar, TopBar } from './hud/bars.js';
import { Options } from './hud/options.js';
import { OrderCard } from './hud/order-card.js';
import { OVERLAYS } from './overlays.js';

/** After a longer frame than this, in seconds, an animation slows down and does not leap. */
const LONGEST_FRAME = 0.1;
const ARROWS = new Map<string, Point>([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);

/** Shows a battle on a surface, and passes on its clicks. Returns what undoes that. */
function show(play: BattleController, surface: FlatSurface): () => void {
  const picture = new BoardRenderer(play, surface.camera);
  let lastFrame: number | undefined;
  const { units, ready } = play.view;
  frameBoard(surface.camera, play.layout, (unitIn(play.view, ready.at(0)) ?? units.at(0))?.at);
  surface.clicked.on((point) => play.choose(play.layout.cellAt(point)));
  surface.hovered.on((point) => play.point(point && play.layout.cellAt(point)));
  surface.drawing.on((time) => {
    const isMoving = play.animate(Math.max(0, Math.min(LONGEST_FRAME, (time - (lastFrame ?? time)) / 1000)));
    lastFrame = isMoving ? time : undefined;
    picture.paint(surface.context);
    if (isMoving) surface.invalidate();
  });
  surface.canvas.addEventListener('contextmenu', (event) => {
    event.preventDefault();
    play.back();
  });
  surface.invalidate();
  return play.changed.on(() => surface.invalidate());
}

/** The cells that a card must not hide. Once a stop is chosen they stay the same, so its buttons hold still. */
function cellsInPlay({ preview, draft, selected, reach, view }: BattleController): Point[] {
  const choices = draft?.stop ? draft.choices.filter(({ from }) => sameCell(from, draft.stop)) : preview && [preview];
  if (!choices) return [...(selected ? [selected.at] : []), ...(reach?.cells ?? [])];
  return [draft?.stop ?? choices[0].from, ...choices.flatMap(({ step }) => cellAimedAt(view, step) ?? [])];
}

export function Scene({ session }: { readonly session: BattleSession }): JSX.Element {
  const [play] = useState(() => new BattleController(session));
  const surface = useRef<FlatSurface | undefined>(undefined);
  useChanges(play);
  useLayoutEffect(() => play.follow(), [play]);

  /** Does something, and leaves the keyboard on the board with its cursor in view. */
  const onBoard = (act: () => void) => (): void => {
    act();
    surface.current?.canvas.parentElement?.focus();
    if (surface.current && play.cursor) keepInView(surface.current.camera, play.layout.center(play.cursor));
  };
  useShortcuts([
    { key: 'n', does: 'Select the next unit', run: onBoard(() => play.selectNext()) },
    { key: 'a', does: 'Aim at the next target', run: onBoard(() => play.aimNext()) },
    { key: 'w', does: 'Move without acting, or wait', run: onBoard(() => play.wait()) },
    { key: 'e', does: 'End your phase', run: onBoard(() => play.endPhase()) },
    ...OVERLAYS.map(({ name, key, does }) => ({ key, does, run: () => play.toggle(name) })),
  ]);
  const hear = (event: KeyboardEvent): void => {
    const arrow = ARROWS.get(event.key);
    const from = play.cursor ?? play.selected?.at ?? { x: 0, y: 0 };
    const to = arrow && { x: from.x + arrow.x, y: from.y + arrow.y };
    if (to) onBoard(() => play.point(play.layout.contains(to) ? to : from))();
    else if (event.key === 'Enter' && play.draft?.aim && !play.cursor) play.confirm();
    else if (event.key === 'Enter') play.choose(from);
    else if (event.key === 'Escape') play.back();
    else return;
    event.preventDefault();
  };
  const open = (opened: FlatSurface): (() => void) => {
    surface.current = opened;
    return show(play, opened);
  };

  const others = play.view.units.map(({ at }) => at);
  const corner = surface.current ? clearestCorner(surface.current.camera, play.layout, cellsInPlay(play), others) : '';

  return (
    <Viewport
      open={FlatSurface.open}
      label="Board. Arrows move the cursor, Enter chooses, Escape goes back."
      onOpen={open}
      onKeyDown={hear}
    >
      <TopBar play={play} />
      <Speech play={play} />
      <div class={`battle-cards ${corner}`}>
        <OrderCard play={play} onBoard={onBoard} />
        <Options play={play} />
      </div>
      <Ending play={play} />
      <BottomBar play={play} />
    </Viewport>
  );
}
