import { gridFrom } from '../nav/drawing.fixture.js';
import { createCrowd } from './index.js';

export { at } from '../nav/drawing.fixture.js';
export const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
export const room = (width, height) => `${'.'.repeat(width)}\n`.repeat(height);

/**
 * A small letter is a body, which goes to its capital if that is drawn. `marks` has where every letter is. `bodies`
 * gives options by id, and the rest of the options are the grid's.
 */
export function crowdFrom(drawing, { bodies = {}, tiles, ...options } = {}) {
  const grid = gridFrom(drawing, { moves: 'eight', ...options });
  const crowd = createCrowd(grid, { seed: 1, tiles });
  const marks = {};
  for (const [y, row] of drawing.trim().split('\n').entries()) {
    for (const [x, mark] of [...row.replaceAll(' ', '')].entries()) if (/[a-z]/i.test(mark)) marks[mark] = { x, y };
  }
  for (const id of Object.keys(marks)
    .filter((mark) => mark >= 'a')
    .sort()) {
    crowd.add(id, { at: marks[id], ...bodies[id] });
    if (marks[id.toUpperCase()]) crowd.goTo(id, marks[id.toUpperCase()]);
  }
  const events = [];
  crowd.on('*', (event) => event.type === 'step' || events.push(event));
  return { crowd, grid, marks, events };
}

/**
 * Runs a crowd, and returns each body's trail, the least distance between any two, and how often in a second a body
 * doubled back (shivering) or how many degrees it turned (spinning).
 */
export function watch(crowd, seconds) {
  const trails = Object.fromEntries(crowd.ids().map((id) => [id, [crowd.pose(id)]]));
  let [closest, reversals, turned] = [Infinity, 0, 0];
  for (let step = 0; step < seconds * 30; step++) {
    crowd.advance(1 / 30);
    const poses = crowd.ids().map((id) => crowd.pose(id));
    for (const [i, now] of poses.entries()) {
      for (let j = 0; j < i; j++) closest = Math.min(closest, gap(now, poses[j]));
      const [before, last] = [trails[now.id].at(-2), trails[now.id].at(-1)];
      trails[now.id].push(now);
      turned += Math.acos(Math.min(1, now.facing.x * last.facing.x + now.facing.y * last.facing.y));
      if (before && (now.x - last.x) * (last.x - before.x) + (now.y - last.y) * (last.y - before.y) < -1e-4)
        reversals++;
    }
  }
  const each = seconds * crowd.ids().length;
  return { trails, closest, reversals: reversals / each, degrees: (turned * 180) / Math.PI / each };
}

export const cellsOf = (trail) => new Set(trail.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`));
export const statuses = (crowd) => [...new Set(crowd.poses().map(({ status }) => status))];
