// Cells that are worth going out of the way for, as a rune that lends strength is. Only `outcome` tells of them.
import type { Combatant } from '../../rules.js';
import { blowOn } from '../board/approach-costs.js';
import { stopAt } from '../board/move-generator.js';
import type { Position } from './position.js';

/** A unit tries walking to this many cells, the nearest first. */
const MAX_WALKS = 40;

/** For each ready unit that has any: the cells whose entering strengthens it against an enemy, or hurts that enemy. */
export function waypointsOf(root: Position, prey: Combatant): Map<string, number[]> {
  const waypoints = new Map<string, number[]>();
  for (const unit of root.ready) {
    const { moves, stops } = root.choicesOf(unit);
    const edgeAt = (cellIndex: number): number => {
      const snapshot = root.after(unit, stopAt(cellIndex), null).focus();
      const [self, enemy] = [snapshot.find(unit.id), snapshot.find(prey.id)];
      return self && enemy ? (blowOn(snapshot, self, enemy)?.damage ?? 0) - enemy.hp : self ? 0 : -Infinity;
    };
    const standing = edgeAt(0);
    const found: number[] = [];
    for (const cellIndex of stops.slice(1, MAX_WALKS)) {
      const passesOne =
        found.length > 0 && moves.pathTo(cellIndex).some((at) => found.includes(root.snapshot.arena.cell(at)));
      if (!passesOne && edgeAt(cellIndex) > standing) found.push(moves.cells[cellIndex]);
    }
    if (found.length > 0) waypoints.set(unit.id, found);
  }
  return waypoints;
}
