// The overlays, as they are drawn on the board.

import type { Point } from 'denizen/nav';
import { mix } from '../../art/color.js';
import { paintArrow, paintZone } from '../art/marks.js';
import { type Context2D, draw, fill, GOLD, label, PAPER, placed, stroke, within } from '../art/pen.js';
import { teamColorsOf } from '../art/teams.js';
import type { BattleController } from '../controller.js';
import { unitIn } from '../moment.js';
import { brief } from '../numbers.js';
import { actionName, costFor } from '../text.js';
import { gap } from './layout.js';
import { outline } from './outline.js';

const THREAT_SHADES = 4;
const SHIELD = 'M-8-8h16v7q0 7-8 11q-8-4-8-11z';

function spot({ layout }: BattleController, cell: Point, dx: number, dy: number): Point {
  const { x, y } = layout.center(cell);
  const squeeze = layout.isHex || layout.isGraph ? 0.75 : 1;
  return { x: x + dx * squeeze, y: y + dy * squeeze };
}

/** The threat on a cell. There is none where the selected unit, or anyone, could not stand. */
function threatAt({ insight, layout, view, selected }: BattleController, cell: Point): number {
  const index = layout.index(cell);
  const isOpen = costFor(view.board.terrains[view.board.cells[index]], selected) < Infinity;
  return isOpen ? (insight.threat?.cells[index] ?? 0) : 0;
}

const shadings = new WeakMap<readonly number[], readonly Path2D[]>();

/** The cells of some threat, of more, and so on. Tracing them is too slow for every frame of an animation. */
function bandsOf(play: BattleController, threat: readonly number[]): readonly Path2D[] {
  const { layout } = play;
  if (!shadings.has(threat)) {
    const most = threat.reduce((a, b) => Math.max(a, b), 0);
    const threatened = layout.cellsIn(layout.box).filter((cell) => threatAt(play, cell) > 0);
    const above = (least: number): Point[] => threatened.filter((cell) => threat[layout.index(cell)] > least);
    shadings.set(
      threat,
      Array.from({ length: THREAT_SHADES }, (_, shade) => outline(layout, above((most * shade) / THREAT_SHADES))),
    );
  }
  return shadings.get(threat) as readonly Path2D[];
}

/** Threat deepens in bands, and is hatched so that it shows on any ground. */
export function paintThreat(pen: Context2D, play: BattleController): void {
  const { layout, insight } = play;
  if (!insight.threat) return;
  const [all, ...deeper] = bandsOf(play, insight.threat.cells);
  const isAlone = play.overlays.size === 1;
  if (isAlone) fill(pen, all, '#ff9aa850');
  for (const band of deeper) fill(pen, band, '#f0285a22');
  const { x, y, width, height } = layout.box;
  const hatches = Array.from({ length: (width + height) / 16 }, (_, i) => `M${x + i * 16} ${y}l${-height} ${height}`);
  within(pen, all, () => {
    if (isAlone) stroke(pen, new Path2D(hatches.join('')), '#d81b4a30', 3);
    stroke(pen, all, '#e8244c', 5);
  });
}

/** Scores run from violet up to gold by rank, since one lethal cell would flatten a scale by value. */
export function paintScores(pen: Context2D, { layout, insight: { scores = [] } }: BattleController): void {
  for (const { at, score } of scores) {
    const share = scores.filter((other) => other.score < score).length / (scores.length - 1 || 1);
    const color = share < 0.5 ? mix('#4b3a9a', '#35a0a8', 2 * share) : mix('#35a0a8', '#ffe45c', 2 * share - 1);
    paintZone(pen, layout, [at], `${color}c8`, '#ffffff88');
  }
}

/** The numbers that lie over the units. */
export function paintNumbers(pen: Context2D, play: BattleController, cells: readonly Point[]): void {
  const { layout, insight, view, selected, draft } = play;
  // While an order is being given, only the threat within reach matters.
  const stops = draft && new Set(draft.reach.cells.map((cell) => layout.index(cell)));
  // With several overlays on, a cell shows its score alone,  a unit shows none, and plain ground shows no cost.
  const isCrowded = play.overlays.size > 1;
  const taken = new Set([...(insight.scores ?? []), ...view.units].map(({ at }) => layout.index(at)));
  for (const cell of cells) {
    if (isCrowded && taken.has(layout.index(cell))) continue;
    const matters = stops ? stops.has(layout.index(cell)) : !isCrowded;
    const threat = matters ? threatAt(play, cell) : 0;
    if (threat > 0) label(pen, brief(threat), spot(play, cell, 19, -21), 13, '#ffc9c4');
    const terrain = view.board.terrains[view.board.cells[layout.index(cell)]];
    const cost = costFor(terrain, selected);
    if (!play.overlays.has('Costs') || cost === Infinity || (isCrowded && cost === 1 && terrain.cover === 0)) continue;
    label(pen, brief(cost), spot(play, cell, -21, -21), cost > 1 ? 16 : 12, cost > 1 ? GOLD : PAPER);
    if (terrain.cover === 0) continue;
    placed(pen, spot(play, cell, 21, 5), 1, () => {
      draw(pen, [[SHIELD, '#6f93c4']]);
      label(pen, brief(terrain.cover), { x: 0, y: 0 }, 12);
    });
  }
  for (const [i, { at, score }] of (insight.scores ?? []).entries()) {
    label(pen, `${i ? '' : '★'}${brief(score)}`, spot(play, at, 0, play.unitAt(at) ? 9 : 1), 17, i ? PAPER : '#ffe45c');
  }
}

/** Moves lie under the units, and actions over them. */
export function paintIntentions(
  pen: Context2D,
  { layout, view, insight }: BattleController,
  part: 'moves' | 'actions',
): void {
  for (const { unit: id, steps } of insight.intentions ?? []) {
    const unit = unitIn(view, id);
    if (!unit) continue;
    let from = layout.middle(unit.at, unit.size);
    for (const step of steps) {
      if (step.kind === 'move') {
        const points = step.path.map((cell) => layout.middle(cell, unit.size));
        if (part === 'moves')
          paintArrow(pen, points, mix(teamColorsOf(view.teams, unit.team).color, PAPER, 0.2), 4.5, 6);
        from = points[points.length - 1];
        continue;
      }
      if (part === 'moves') continue;
      const target = unitIn(view, step.target);
      const to =
        'at' in step ? layout.center(step.at) : target && target !== unit && layout.middle(target.at, target.size);
      if (to && gap(from, to) > 0) {
        paintArrow(pen, [from, to], step.kind === 'heal' ? '#9ff0b0' : PAPER, 4, 26, true);
      }
      label(pen, actionName(step), { x: from.x, y: from.y + 16 }, 12);
    }
  }
}
