// The board itself: a slab of land, painted from the bottom layer up.
import type { Point } from 'denizen/nav';
import type { BoardView, TerrainView } from 'denizen/tactics';
import { INK, mix, noise, SHADOW } from '../../art/color.js';
import type { Box } from '../../canvas/camera.js';
import { between, CELL, gap, type Layout } from '../board/layout.js';
import { outline, wildOutline } from '../board/outline.js';
import { type Context2D, draw, fill, oval, placed, polyline, stroke, WOOD, within } from './pen.js';
import { type BaseLook, baseLook, decorate, GRASS, HILL, KNOLL, type Look, lookOf, ROAD, WATER } from './terrain.js';

/** The thickness of the slab, which shows below the front row. */
const SLAB = 14;
const EARTH = '#8a6748';
/** With fewer pixels to a cell than this, cells are only squares of color. */
export const LEAST_DETAILED = 11;
const MOST_LEVELS = 8;

interface Land {
  readonly pen: Context2D;
  readonly layout: Layout;
  readonly board: BoardView;
  readonly cells: readonly Point[];
  readonly base: BaseLook;
  terrain(cell: Point): TerrainView;
  look(cell: Point): Look;
}

const down = (pen: Context2D, y: number, paint: () => void): void => placed(pen, { x: 0, y }, 1, paint);

/** Each look of one form, with its cells. */
function patches({ cells, look }: Land, form: Look['form']): [color: string, cells: Point[]][] {
  const looks = cells.map(look);
  const found = new Set(looks.filter((each) => each.form === form));
  return [...found].flatMap((each) => (each.color ? [[each.color, cells.filter((_, i) => looks[i] === each)]] : []));
}

const around = (layout: Layout, cell: Point): Point[] => layout.corners.map((_, side) => layout.across(cell, side));

/** A patch's shape. Where it meets the board's edge it runs on, so that a river does not end in a rounded tip. */
function spread({ layout }: Land, cells: readonly Point[]): Path2D {
  const inside = new Set(cells.map((cell) => layout.index(cell)));
  const touchesOnlyPatch = (cell: Point): boolean =>
    around(layout, cell).every((next) => !layout.contains(next) || inside.has(layout.index(next)));
  const beyond = cells.flatMap((cell) => around(layout, cell).filter((next) => !layout.contains(next)));
  return wildOutline(layout, [...cells, ...beyond.filter(touchesOnlyPatch)]);
}

/** The commonest ground of one form beside a cell. */
function beside({ layout, look }: Land, cell: Point, form: Look['form']): Look | undefined {
  const looks = around(layout, cell)
    .filter((next) => layout.contains(next))
    .map(look)
    .filter((each) => each.form === form && each.color && !each.grove);
  const count = (of: Look): number => looks.filter((each) => each === of).length;
  return looks.toSorted((a, b) => count(b) - count(a)).at(0);
}

/** Whatever is built or set down stands on the ground that lies around it. */
function paintOpenGround(land: Land): void {
  const { look, base } = land;
  const isOnTop = ({ color, form }: Look): boolean => !color || form === 'deck' || form === 'block';
  const under = (cell: Point): Look => (isOnTop(look(cell)) ? (beside(land, cell, undefined) ?? base) : look(cell));
  for (const [color, cells] of patches({ ...land, look: under }, undefined)) {
    if (color !== base.color) fill(land.pen, spread(land, cells), color);
  }
}

function paintWaters(land: Land): void {
  const { pen, look } = land;
  const under = (cell: Point): Look =>
    look(cell).form === 'deck' ? (beside(land, cell, 'sunken') ?? WATER) : look(cell);
  const waters = patches({ ...land, look: under }, 'sunken');
  const bed = spread(
    land,
    waters.flatMap(([, cells]) => cells),
  );
  stroke(pen, bed, mix(land.base.color, '#f3e3b0', 0.6), 7);
  fill(pen, bed, EARTH);
  within(pen, bed, () =>
    down(pen, 7, () =>
      within(pen, bed, () => {
        for (const [i, [color, cells]] of waters.entries()) fill(pen, i ? spread(land, cells) : bed, color);
        stroke(pen, bed, '#fff3b024', 24);
        stroke(pen, bed, '#fffbe055', 7);
      }),
    ),
  );
  stroke(pen, bed, `${INK}88`, 1.4);
}

function paintDecks(land: Land): void {
  const { pen, layout, look } = land;
  for (const [color, cells] of patches(land, 'deck')) {
    const deck = outline(layout, cells, 3);
    const isWet = (cell: Point): boolean => layout.contains(cell) && look(cell).form === 'sunken';
    const runsAcross = cells.some(({ x, y }) => isWet({ x, y: y - 1 }) || isWet({ x, y: y + 1 }));
    down(pen, 9, () => fill(pen, deck, SHADOW));
    fill(pen, deck, color);
    const seams = new Path2D();
    const rails = new Path2D();
    for (const cell of cells) {
      const { x, y } = layout.center(cell);
      for (let at = -CELL / 2; at < CELL / 2; at += CELL / 6) {
        seams.addPath(new Path2D(runsAcross ? `M${x + at} ${y - 38}v76` : `M${x - 38} ${y + at}h76`));
      }
      for (const [side, a] of layout.corners.entries()) {
        const ends = [a, layout.corners[(side + 1) % layout.corners.length]];
        if (!isWet(layout.across(cell, side))) continue;
        rails.addPath(polyline(ends.map((end) => ({ x: x + end.x, y: y + end.y }))));
      }
    }
    within(pen, deck, () => stroke(pen, seams, mix(color, INK, 0.25), 1.2));
    stroke(pen, deck, `${INK}99`, 1.4);
    paintRails(pen, layout, rails);
  }
}

function paintRails(pen: Context2D, { isHex, corners }: Layout, rails: Path2D): void {
  const posts = [0, gap(corners[0], corners[1]) / (isHex ? 1 : 2) - 0.01];
  stroke(pen, rails, INK, 7);
  stroke(pen, rails, WOOD, 4.2);
  stroke(pen, rails, INK, 11, posts);
  stroke(pen, rails, '#c99a62', 8, posts);
}

/** Raises a shape: it casts a shadow, and shows a face along its front. Both stay close to its own cells. */
function raise(pen: Context2D, shape: Path2D, rise: number, top: string, paintFace: () => void): void {
  const without = (path: Path2D, dy: number): void => {
    const rest = new Path2D('M-1e6-1e6H1e6V1e6H-1e6z');
    rest.addPath(path, new DOMMatrix().translate(0, dy));
    pen.clip(rest, 'evenodd');
  };
  down(pen, 0, () => {
    without(shape, 0);
    placed(pen, { x: 3, y: 6 }, 1, () => fill(pen, shape, SHADOW));
  });
  fill(pen, shape, top);
  within(pen, shape, () => {
    down(pen, -rise, () => stroke(pen, shape, '#ffffff2a', 6));
    without(shape, -rise);
    paintFace();
    down(pen, -rise, () => stroke(pen, shape, `${INK}44`, 2));
  });
  stroke(pen, shape, `${INK}bb`, 1.6);
}

function paintHeights(land: Land): void {
  const { pen, cells, terrain } = land;
  const levels = [...new Set(land.board.terrains.map(({ height }) => height))].sort((a, b) => a - b);
  for (const level of levels.filter((height) => height > 0).slice(0, MOST_LEVELS)) {
    const high = cells.filter(
      (cell) => terrain(cell).height >= level && land.look(cell).form !== 'block' && land.look(cell) !== KNOLL,
    );
    const shape = spread(land, high);
    const face = mix(land.base.color, '#4a5240', 0.42);
    const ribs = high
      .map((cell) => land.layout.center(cell))
      .flatMap(({ x, y }) => [-24, -11, 0, 13, 23].map((dx) => `M${x + dx} ${y - 4}l${dx / 8} 42`));
    raise(pen, shape, 13, '#fff8d024', () => {
      fill(pen, shape, face);
      stroke(pen, new Path2D(ribs.join('')), mix(face, INK, 0.25), 1.6);
    });
  }
}

function paintWalls(land: Land): void {
  const { pen, layout } = land;
  for (const [color, cells] of patches(land, 'block')) {
    const shape = outline(layout, cells, 5);
    const bricks = (step: number): Path2D => {
      const path = new Path2D();
      for (const { x, y } of cells.map((cell) => layout.center(cell))) {
        for (let row = 0; row < CELL / step; row++) {
          const joints = [0, 1].map((i) => `M${x - 24 + i * 32 + (row % 2) * 16} ${y - 32 + row * step}v${step}`);
          path.addPath(new Path2D(`M${x - 32} ${y - 32 + row * step}h64${joints.join('')}`));
        }
      }
      return path;
    };
    raise(pen, shape, 17, color, () => {
      fill(pen, shape, mix(color, INK, 0.42));
      stroke(pen, bricks(8), `${INK}55`, 1);
    });
    within(pen, shape, () => down(pen, -17, () => within(pen, shape, () => stroke(pen, bricks(16), `${INK}22`, 1.2))));
  }
}

function paintGrid({ pen, layout, cells, look }: Land): void {
  const [lines, mottles] = [new Path2D(), new Path2D()];
  for (const cell of cells.filter((each) => look(each).form !== 'sunken')) {
    const { x, y } = layout.center(cell);
    const corners = [...layout.corners, layout.corners[0]];
    const edge = polyline(corners.map((corner) => ({ x: x + corner.x, y: y + corner.y })));
    lines.addPath(edge);
    if (noise(cell.x, cell.y, 40) < 0.4) mottles.addPath(edge);
  }
  fill(pen, mottles, '#2c24400b');
  stroke(pen, lines, `${INK}1f`, 1.2);
}

function paintFences({ pen, layout, board }: Land): void {
  const rails = new Path2D();
  for (const [a, b] of board.fences.map((pair) => pair.map((cell) => layout.center(cell)))) {
    const { x, y } = between(a, b, 0.5);
    const half = gap(layout.corners[0], layout.corners[1]) / 2 / gap(a, b);
    rails.addPath(polyline([-half, half].map((k) => ({ x: x + (a.y - b.y) * k, y: y + (b.x - a.x) * k }))));
  }
  paintRails(pen, layout, rails);
}

/** A graph's roads, or a grid's stairs and portals. */
function paintLinks({ pen, layout, board }: Land): void {
  const links = board.links.map(({ from, to, oneWay }) => ({ a: layout.center(from), b: layout.center(to), oneWay }));
  const lines = new Path2D();
  for (const { a, b } of links) lines.addPath(polyline([a, b]));
  if (layout.isGraph) {
    stroke(pen, lines, `${INK}77`, 17);
    stroke(pen, lines, ROAD.color, 14);
  } else {
    stroke(pen, lines, '#7a55c9aa', 3, [1, 8]);
    for (const { x, y } of links.flatMap(({ a, b }) => [a, b])) {
      draw(pen, [
        [oval(x, y + 6, 21, 15), '#9f7fe0'],
        [oval(x, y + 6, 13, 8), '#e2d4ff', 2.5],
      ]);
    }
  }
  for (const { a, b } of links.filter(({ oneWay }) => oneWay)) {
    placed(pen, between(a, b, 0.5), 1, () => {
      pen.rotate(Math.atan2(b.y - a.y, b.x - a.x));
      draw(pen, [['M-3-5l6 5l-6 5', INK, 2.5]]);
    });
  }
}

function paintProps({ pen, layout, look }: Land, cells: readonly Point[]): void {
  const scale = layout.isHex || layout.isGraph ? 0.88 : 1;
  for (const cell of cells) placed(pen, layout.center(cell), scale, () => decorate(pen, look(cell), cell));
}

function paintSlab(pen: Context2D, slab: Path2D, color: string): void {
  down(pen, SLAB + 7, () => fill(pen, slab, '#00000040'));
  down(pen, SLAB, () => fill(pen, slab, mix(EARTH, INK, 0.5)));
  down(pen, SLAB / 2, () => fill(pen, slab, mix(EARTH, INK, 0.2)));
  fill(pen, slab, color);
}

function paintGraph(land: Land): void {
  const { pen, layout, board, look, base } = land;
  const slab = new Path2D();
  slab.roundRect(layout.box.x - 6, layout.box.y - 12, layout.box.width + 12, layout.box.height + 16, 16);
  paintSlab(pen, slab, mix(GRASS.color, '#2f5d4a', 0.4));
  paintLinks(land);
  const linked = new Set(board.links.flatMap(({ from, to }) => [layout.index(from), layout.index(to)]));
  const nodes = land.cells.filter((cell) => linked.has(layout.index(cell)));
  for (const node of nodes) {
    const disc = outline(layout, [node]);
    down(pen, 4, () => fill(pen, disc, mix(EARTH, INK, 0.2)));
    fill(pen, disc, look(node).color ?? base.color);
    stroke(pen, disc, INK, 1.6);
  }
  paintProps(land, nodes);
}

/** Paints the part of a board that is in view. `scale` is in pixels to a unit of the scene. */
export function paintGround(pen: Context2D, board: BoardView, layout: Layout, view: Box, scale: number): void {
  const looks = board.terrains.map(lookOf);
  const cells = layout.cellsIn(view);
  const terrain = (cell: Point): TerrainView => board.terrains[board.cells[layout.index(cell)]];
  const standsAlone = (cell: Point): boolean =>
    around(layout, cell).every((next) => !layout.contains(next) || terrain(next).height <= 0);
  const look = (cell: Point): Look => {
    const own = looks[board.cells[layout.index(cell)]];
    return own === HILL && standsAlone(cell) ? KNOLL : own;
  };
  const land: Land = { pen, layout, board, cells, base: baseLook(board), terrain, look };
  if (layout.isGraph) paintGraph(land);
  else if (scale * CELL < LEAST_DETAILED) {
    for (const cell of cells) {
      const { x, y } = layout.center(cell);
      pen.fillStyle = terrain(cell).wall && look(cell).form !== 'sunken' ? '#6d6675' : (look(cell).color ?? '#a9a6b0');
      pen.fillRect(x - CELL / 2, y - CELL / 2, CELL + 1 / scale, CELL + 1 / scale);
    }
  } else {
    const slab = outline(layout, cells, 8);
    paintSlab(pen, slab, land.base.color);
    within(pen, slab, () => {
      for (const paint of [paintOpenGround, paintWaters, paintGrid, paintHeights, paintDecks, paintWalls]) paint(land);
    });
    stroke(pen, slab, INK, 2);
    paintLinks(land);
    paintFences(land);
    paintProps(land, cells);
  }
}
