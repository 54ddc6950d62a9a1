// Threat over a whole board. One `Threat` tracks only so many enemies, so a crowded board is halved until each part has
// few enough within reach of it.
import { compareIds } from '../../../core/data.js';
import type { Combatant } from '../../rules.js';
import { sizeOf } from '../board/combatant.js';
import { MAX_TRACKED_ENEMIES } from '../board/enemy-reach.js';
import { MoveGenerator } from '../board/move-generator.js';
import { expectedDamage } from '../board/probability.js';
import type { BattleSnapshot } from '../board/snapshot.js';
import { attackRadiusOf, Threat } from './threat.js';

/** A part with sides this short is not split again. It tracks only the enemies nearest to its middle. */
const LEAST_SIDE = 4;

/** For each cell, the damage that a unit could expect there. */
export function threatMap(snapshot: BattleSnapshot, victim: Combatant): number[] {
  const { arena } = snapshot;
  const { width, height, size } = arena.shape;
  const minStepCost = snapshot.enemies.reduce(
    (least, enemy) => Math.min(least, new MoveGenerator(snapshot, enemy).minStepCost),
    1,
  );
  const damages = new Array<number>(size).fill(0);

  const fill = (left: number, top: number, side: number, enemies: readonly Combatant[]): void => {
    if (left >= width || top >= height) return;
    const [right, bottom] = [Math.min(width, left + side), Math.min(height, top + side)];
    const middle = { ...victim, at: { x: (left + right) >> 1, y: (top + bottom) >> 1 } };
    const near = enemies.filter(
      (enemy) =>
        arena.linked ||
        snapshot.gap(middle, enemy) <= attackRadiusOf(snapshot, enemy, minStepCost) + side + sizeOf(victim),
    );
    if (near.length > MAX_TRACKED_ENEMIES && side > LEAST_SIDE) {
      const half = side / 2;
      for (const y of [top, top + half]) for (const x of [left, left + half]) fill(x, y, half, near);
    } else if (near.length > 0) {
      const tracked = near.sort((a, b) => snapshot.gap(middle, a) - snapshot.gap(middle, b) || compareIds(a.id, b.id));
      const threat = new Threat(snapshot, victim, minStepCost, { tracked: tracked.slice(0, MAX_TRACKED_ENEMIES) });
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
  fill(0, 0, side, snapshot.enemies);
  return damages;
}
