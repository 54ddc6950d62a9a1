// Signs drawn over the board: zones, arrows, flags, fog and the flourishes of a fight.

import type { Point } from 'denizen/nav';
import { INK, noise } from '../../art/color.js';
import type { Animator, VisualEffect } from '../board/animator.js';
import { between, CELL, gap, type Layout } from '../board/layout.js';
import { outline, tiles } from '../board/outline.js';
import { cast } from './figures.js';
import {
  type Context2D,
  draw,
  fill,
  GOLD,
  label,
  oval,
  PAPER,
  placed,
  polyline,
  STEEL,
  stroke,
  WOOD,
  within,
} from './pen.js';
import { CHEST, OPEN_CHEST } from './props.js';

const TONES = { harm: '#ffd9a0', heal: '#9ff0b0', plain: PAPER };

/** Lays a tinted tile with a bright edge on each of some cells. */
export function paintZone(pen: Context2D, layout: Layout, cells: readonly Point[], tint: string, edge: string): void {
  const shape = tiles(layout, cells);
  fill(pen, shape, tint);
  stroke(pen, shape, edge, 1.8);
}

/** Brackets at the corners of some cells. */
export function paintCursor(pen: Context2D, layout: Layout, cell: Point, color: string, size = 1): void {
  const middle = layout.middle(cell, size);
  const corners = layout.corners.map(({ x, y }) => ({
    x: middle.x + x * (size - 0.06),
    y: middle.y + y * (size - 0.06),
  }));
  const path = new Path2D();
  for (const [i, corner] of corners.entries()) {
    const [before, after] = [i - 1, (i + 1) % corners.length].map((j) => between(corner, corners.at(j) as Point, 0.22));
    path.addPath(polyline([before, corner, after]));
  }
  stroke(pen, path, INK, 5.5);
  stroke(pen, path, color, 3);
}

/** An arrow along some points, which stops `short` of the last. A dashed one is a blow rather than a walk. */
export function paintArrow(
  pen: Context2D,
  points: readonly Point[],
  color: string,
  width: number,
  short = 0,
  dashed = false,
): void {
  if (points.length < 2) return;
  const [before, last] = points.slice(-2);
  const tip = between(last, before, short / gap(before, last));
  const line = new Path2D();
  line.moveTo(points[0].x, points[0].y);
  for (let i = 1; i < points.length - 1; i++) {
    const [from, to] = [points[i - 1], points[i + 1]].map((other) => between(points[i], other, 0.25));
    line.lineTo(from.x, from.y);
    line.quadraticCurveTo(points[i].x, points[i].y, to.x, to.y);
  }
  line.lineTo(tip.x, tip.y);
  const dashes = dashed ? [0.1, width * 2] : [];
  stroke(pen, line, INK, width + 3, dashes);
  placed(pen, tip, 1, () => {
    pen.rotate(Math.atan2(last.y - before.y, last.x - before.x));
    draw(pen, [[`M-4 ${-width - 3}l${width + 8} ${width + 3}l${-width - 8} ${width + 3}z`, color]]);
  });
  stroke(pen, line, color, width, dashes);
}

export function paintGoal(pen: Context2D, layout: Layout, cells: readonly Point[], color: string): void {
  const shape = outline(layout, cells);
  fill(pen, shape, `${GOLD}40`);
  within(pen, shape, () => stroke(pen, shape, GOLD, 7, [8, 13]));
  for (const cell of cells) {
    placed(pen, layout.center(cell), 1, () =>
      draw(pen, [
        ['M-21 8v-40', INK, 4.5],
        ['M-21 8v-40', PAPER, 1.8],
        ['M-20-32q6-3 11 0t12 0l-4 7l4 7q-7 3-12 0t-11 0z', color],
      ]),
    );
  }
}

export function paintChest(pen: Context2D, at: Point, isOpen: boolean): void {
  placed(pen, at, 1, () => draw(pen, isOpen ? OPEN_CHEST : CHEST));
}

export function paintFog(pen: Context2D, layout: Layout, hidden: readonly Point[]): void {
  const shape = outline(layout, hidden, 12);
  const wisps = hidden
    .filter(({ x, y }) => noise(x, y, 30) < 0.3)
    .map((cell) => {
      const { x, y } = layout.center(cell);
      const length = 30 + 40 * noise(cell.x, cell.y, 31);
      return `M${x - 30} ${y + 4}h${length}m-14 13h${-length * 0.7}`;
    });
  fill(pen, shape, '#343c748c');
  stroke(pen, shape, '#343c7430', 9);
  within(pen, shape, () => stroke(pen, new Path2D(wisps.join('')), '#dfe6ff1c', 15));
}

export function paintLastSeen(pen: Context2D, at: Point, color: string, round: number): void {
  placed(pen, at, 1, () => {
    stroke(pen, new Path2D(oval(0, -3, 16)), color, 3, [4, 7]);
    label(pen, '?', { x: 0, y: -3 }, 22);
    label(pen, `round ${round}`, { x: 0, y: 22 }, 11);
  });
}

export function paintEffect(pen: Context2D, flourish: VisualEffect): void {
  const { at, age } = flourish;
  const eased = 1 - (1 - age) ** 3;
  placed(pen, at, 1, () => {
    pen.globalAlpha = Math.min(1, 3 * (1 - age));
    if (flourish.kind === 'text') {
      const size = flourish.tone === 'plain' ? 18 : 27;
      label(pen, flourish.text, { x: 0, y: -20 - 26 * eased }, size * Math.min(1, 0.6 + age * 5), TONES[flourish.tone]);
    } else if (flourish.kind === 'blast') {
      const ring = oval(0, 0, flourish.radius * eased);
      draw(pen, [
        [ring, '#ff7a2a77', 'flat'],
        [ring, '#fff0b8', 5],
      ]);
    } else if (flourish.kind === 'sweep') {
      // It spreads outward from its user.
      for (const cell of flourish.over) {
        const grown = Math.max(0, Math.min(1, 5 * age - gap(at, cell) / (5 * CELL)));
        const ring = oval(cell.x - at.x, cell.y - at.y, 0.45 * CELL * grown);
        draw(pen, [
          [ring, flourish.tone === 'harm' ? '#b45cff88' : '#5fe08a88', 'flat'],
          [ring, PAPER, 2.5],
        ]);
      }
    } else if (flourish.kind === 'glow') {
      for (const [x, y] of [
        [-18, 8],
        [17, 2],
        [0, 18],
        [-8, -10],
      ]) {
        draw(pen, [[`M${x - 4} ${y - 30 * age}h8m-4-4v8`, TONES.heal, 3]]);
      }
    } else {
      for (let ray = 0; ray < 8; ray++) {
        pen.rotate(Math.PI / 4);
        draw(pen, [[`M${8 + 18 * eased} 3h${(ray % 2 ? 8 : 15) * (1 - age)}`, '#fff6c8', 3.5]]);
      }
    }
  });
}

export function paintMissile(pen: Context2D, { missile, view }: Animator): void {
  if (!missile) return;
  const isSpell = ['mage', 'healer', 'dragon'].includes(cast(missile.by, view.abilities).role);
  placed(pen, { x: missile.at.x, y: missile.at.y - CELL / 8 }, 1, () => {
    pen.rotate(missile.heading);
    if (isSpell)
      draw(pen, [
        ['M0-8a8 8 0 0 1 0 16l-24-8z', '#ff9a44'],
        [oval(0, 0, 4.5), '#fff0b8', 'flat'],
      ]);
    else
      draw(pen, [
        ['M-16 0h24', INK, 4.5],
        ['M-16 0h24', WOOD, 2],
        ['M7-4l9 4l-9 4z', STEEL],
      ]);
  });
}
