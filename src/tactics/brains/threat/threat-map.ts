// Threat over a whole board. One `Threat` tracks only so many enemies, so a crowded board is halved until each part has
// few enough within reach of it.
import { compareIds } from '../../../core/data.js';
import type { Combatant } from '../../rules.js';
import { MOST_TRACKED } from '../board/enemy-reach.js';
import { Options } from '../board/move-generator.js';
import { expectedDamage } from '../board/probability.js';
import { type Scene, sizeOf } from '../board/snapshot.js';
import { radiusOf, Threat } from './threat.js';

/** A part this many cells a side makes do with the enemies nearest to its middle. */
const LEAST_SIDE = 4;

/** For each cell, the damage that a unit could expect there. */
export function threatMap(scene: Scene, victim: Combatant): number[] {
  const { arena } = scene;
  const { width, height, size } = arena.shape;
  const stride = scene.enemies.reduce((least, enemy) => Math.min(least, new Options(scene, enemy).stride), 1);
  const damages = new Array<number>(size).fill(0);

  const fill = (left: number, top: number, side: number, enemies: readonly Combatant[]): void => {
    if (left >= width || top >= height) return;
    const [right, bottom] = [Math.min(width, left + side), Math.min(height, top + side)];
    const middle = { ...victim, at: { x: (left + right) >> 1, y: (top + bottom) >> 1 } };
    const near = enemies.filter(
      (enemy) => arena.linked || scene.gap(middle, enemy) <= radiusOf(scene, enemy, stride) + side + sizeOf(victim),
    );
    if (near.length > MOST_TRACKED && side > LEAST_SIDE) {
      const half = side / 2;
      for (const y of [top, top + half]) for (const x of [left, left + half]) fill(x, y, half, near);
    } else if (near.length > 0) {
      const tracked = near.sort((a, b) => scene.gap(middle, a) - scene.gap(middle, b) || compareIds(a.id, b.id));
      const threat = new Threat(scene, victim, stride, { tracked: tracked.slice(0, MOST_TRACKED) });
      for (let y = top; y < bottom; y++) {
        for (let cell = y * width + left; cell < y * width + right; cell++) {
          damages[cell] = threat
            .on(victim, cell)
            .reduce((sum, { blow, turns }) => sum + expectedDamage(blow) * turns, 0);
        }
      }
    }
  };
  let side = LEAST_SIDE;
  while (side < width || side < height) side *= 2;
  fill(0, 0, side, scene.enemies);
  return damages;
}
