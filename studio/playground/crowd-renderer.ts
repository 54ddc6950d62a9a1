// Draws the playground's crowd: noise on the ground, then the guards' cones, then the bodies.
import { fieldOfView, type Point } from 'denizen/nav';
import { INK } from '../art/color.js';
import type { Pen } from '../art/pen.js';
import type { EditableMap } from './board.js';
import { type CrowdDemo, GUARD, LOUDNESS } from './crowd.js';

const GUARD_COLOR = '#f2b84b';
/** Cells a second at which a noise is shown to spread, and seconds in which it fades. */
const [SPREAD, FADE] = [24, 3];

function drawNoise(pen: Pen, { lattice }: EditableMap, { noise, crowd }: CrowdDemo): void {
  if (!noise) return;
  const age = crowd.time - noise.time;
  for (const cell of noise.cells) {
    if (LOUDNESS - cell.volume > age * SPREAD) break;
    const outline = new Path2D();
    lattice.trace(outline, cell);
    pen.context.globalAlpha = (0.15 + (0.7 * cell.volume) / LOUDNESS) * Math.max(0, Math.min(1, 2 - (2 * age) / FADE));
    pen.flat.shape(outline, '#b45cf0');
  }
  pen.context.globalAlpha = 1;
}

/** The cone is cut to the cells that are in sight, so walls cast shadows in it. */
function drawCone(pen: Pen, { lattice, grid }: EditableMap, at: Point, facing: Point): void {
  const inSight = new Path2D();
  for (const cell of fieldOfView(grid, at, GUARD.sight + 2).cells)
    if (!grid.isOpaque(cell.x, cell.y)) lattice.trace(inSight, cell);
  const { x, y } = lattice.centerOf(at);
  const [heading, half] = [Math.atan2(facing.y, facing.x), (GUARD.sightAngle * Math.PI) / 360];
  const cone = new Path2D(`M${x} ${y}`);
  cone.arc(x, y, GUARD.sight, heading - half, heading + half);
  cone.closePath();
  pen.inside(inSight, () => {
    pen.flat.shape(cone, '#fff3a880');
    pen.line(cone, '#fffaf0', 0.05);
  });
}

export function drawCrowd(
  pen: Pen,
  board: EditableMap,
  demo: CrowdDemo,
  colors: Record<'start' | 'goal', string>,
  scale: number,
): void {
  const { crowd, guards, bound } = demo;
  drawNoise(pen, board, demo);
  for (const pose of guards.map((id) => crowd.pose(id))) drawCone(pen, board, pose, pose.facing);
  const seen = new Set(guards.flatMap((id) => crowd.sightings(id).flatMap((other) => (other.visible ? other.id : []))));
  const radius = Math.max(0.3, 2.5 / scale);
  for (const pose of crowd.poses()) {
    const { x, y } = board.lattice.centerOf(pose);
    const end = bound.get(pose.id);
    if (seen.has(pose.id)) pen.flat.dot(x, y, 1.4 * radius, '#fffaf0');
    pen.flat.dot(x, y, radius, INK);
    pen.flat.dot(x, y, 0.84 * radius, end ? colors[end] : GUARD_COLOR);
    pen.flat.dot(x + 0.5 * radius * pose.facing.x, y + 0.5 * radius * pose.facing.y, 0.28 * radius, end ? '#fff' : INK);
  }
}
