// The overlays, as they are drawn on the board.

import type { Point } from 'denizen/nav';
import { mix } from '../../art/color.js';
import { paintArrow } from '../art/marks.js';
import { draw, fill, GOLD, label, PAPER, type Pen, placed, stroke, within } from '../art/pen.js';
import { liveryOf } from '../art/teams.js';
import { unitIn } from '../moment.js';
import { brief } from '../numbers.js';
import type { Play } from '../play.js';
import { actionName, costFor } from '../words.js';
import { outline } from './outline.js';

const THREAT_SHADES = 4;
const SHIELD = 'M-8-8h16v7q0 7-8 11q-8-4-8-11z';

function spot({ layout }: Play, cell: Point, dx: number, dy: number): Point {
  const { x, y } = layout.center(cell);
  const squeeze = layout.isHex || layout.isGraph ? 0.75 : 1;
  return { x: x + dx * squeeze, y: y + dy * squeeze };
}

/** The tints that lie under the units. Threat deepens in bands, and scores run from violet up to gold. */
export function paintTints(pen: Pen, play: Play, cells: readonly Point[]): void {
  const { layout, insight } = play;
  if (insight.threat) {
    const threat = (cell: Point): number => insight.threat?.cells[layout.index(cell)] ?? 0;
    const most = insight.threat.cells.reduce((a, b) => Math.max(a, b), 0);
    for (let shade = 0; shade < THREAT_SHADES; shade++) {
      const band = outline(
        layout,
        cells.filter((cell) => threat(cell) > (most * shade) / THREAT_SHADES),
      );
      fill(pen, band, shade ? '#c4123a2c' : '#e8244c48');
      if (shade === 0) within(pen, band, () => stroke(pen, band, '#e8244c', 5));
    }
  }
  for (const { at, score } of insight.scores ?? []) {
    // By rank, since one lethal cell would flatten a scale by value.
    const share =
      (insight.scores ?? []).filter((other) => other.score < score).length / ((insight.scores?.length ?? 0) - 1 || 1);
    const tile = outline(layout, [at]);
    fill(
      pen,
      tile,
      `${share < 0.5 ? mix('#4b3a9a', '#35a0a8', 2 * share) : mix('#35a0a8', '#ffe45c', 2 * share - 1)}b8`,
    );
    stroke(pen, tile, '#ffffff55', 1.5);
  }
}

/** The numbers that lie over the units. */
export function paintNumbers(pen: Pen, play: Play, cells: readonly Point[]): void {
  const { layout, insight, view, selected } = play;
  for (const cell of cells) {
    const threat = insight.threat?.cells[layout.index(cell)] ?? 0;
    if (threat > 0) label(pen, brief(threat), spot(play, cell, 19, -21), 13, '#ffc9c4');
    const terrain = view.board.terrains[view.board.cells[layout.index(cell)]];
    const cost = costFor(terrain, selected);
    if (!play.overlays.has('Costs') || cost === Infinity) continue;
    label(pen, brief(cost), spot(play, cell, -21, -21), cost > 1 ? 16 : 12, cost > 1 ? GOLD : PAPER);
    if (terrain.cover === 0) continue;
    placed(pen, spot(play, cell, 21, 5), 1, () => {
      draw(pen, [[SHIELD, '#6f93c4']]);
      label(pen, brief(terrain.cover), { x: 0, y: 0 }, 12);
    });
  }
  for (const [i, { at, score }] of (insight.scores ?? []).entries()) {
    label(pen, `${i ? '' : '★'}${brief(score)}`, spot(play, at, 0, 3), 17, i ? PAPER : '#ffe45c');
  }
}

export function paintIntentions(pen: Pen, { layout, view, insight }: Play): void {
  for (const { unit: id, steps } of insight.intentions ?? []) {
    const unit = unitIn(view, id);
    if (!unit) continue;
    let from = layout.middle(unit.at, unit.size);
    for (const step of steps) {
      if (step.kind === 'move') {
        const points = step.path.map((cell) => layout.middle(cell, unit.size));
        paintArrow(pen, points, mix(liveryOf(view.teams, unit.team).color, PAPER, 0.2), 4.5, 6);
        from = points[points.length - 1];
        continue;
      }
      const target = unitIn(view, step.target);
      if (target && target !== unit) {
        paintArrow(
          pen,
          [from, layout.middle(target.at, target.size)],
          step.kind === 'heal' ? '#9ff0b0' : GOLD,
          4,
          26,
          true,
        );
      }
      label(pen, actionName(step), { x: from.x, y: from.y + 16 }, 12);
    }
  }
}
