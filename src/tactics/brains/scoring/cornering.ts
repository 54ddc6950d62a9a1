// Closing in on an enemy that is too fast to chase. Running at it only sends it to the far side of the board, so a unit
// looks for the cell from which its team could strike the most of the cells that the enemy can run to.
import type { Combatant } from '../../rules.js';
import { blowOn } from '../board/approach-costs.js';
import { rangeOf, sizeOf } from '../board/combatant.js';
import { MoveGenerator } from '../board/move-generator.js';
import type { BattleSnapshot } from '../board/snapshot.js';

/** What it is worth, in turns of approach, to leave the enemy no way out, and to cover nearly all of its ways. */
const [CLOSED, NEARLY] = [2.5, 0.9];
/** Cells are ranked as the crow flies, and this many of the best are checked against the ground. */
const MAX_CHECKED = 3;
const MAX_HELPERS = 4;
/** Of an enemy's ways out, an even sample of about this many ranks the cells. */
const SAMPLE = 64;

/** The `exits` that a unit could not strike on its next turn, if it ended this one at a cell. */
function outOfReach(
  snapshot: BattleSnapshot,
  unit: Combatant,
  cell: number,
  runner: Combatant,
  exits: readonly number[],
): number[] {
  const { arena, scratch } = snapshot;
  const [min, max] = rangeOf(unit);
  const stepCost = snapshot.stepsOf(unit, (other) => other !== runner);
  const dijkstra = arena.dijkstra.reset().addSource(cell);
  dijkstra.run({ stepCost, budget: unit.move });
  snapshot.meter.addCells(dijkstra.count + exits.length);
  return exits.filter((exit) => {
    const count = arena.around(arena.point(exit), sizeOf(runner), sizeOf(unit), Math.max(1, min), max, scratch.ring);
    for (let i = 0; i < count; i++) if (dijkstra.costOf(scratch.ring[i]) < Infinity) return false;
    return true;
  });
}

/** For the few cells that hem the nearest enemy in, by index: what that is worth, in turns of approach. */
export function corneringCells(snapshot: BattleSnapshot, moves: MoveGenerator): Map<number, number> {
  const { arena } = snapshot;
  const { unit, cells } = moves;
  const values = new Map<number, number>();
  const [runner] = snapshot.nearest(unit, 'enemies', 1);
  if (!runner || runner.move < unit.move || !blowOn(snapshot, unit, runner)) return values;
  const runs = new MoveGenerator(snapshot, runner);
  let exits = runs.cells.filter((_, i) => runs.isFree(i));
  for (const ally of snapshot.nearest(runner, 'allies', MAX_HELPERS))
    if (ally !== unit && !snapshot.mayMove(ally) && blowOn(snapshot, ally, runner))
      exits = outOfReach(snapshot, ally, arena.cell(ally.at), runner, exits);
  if (exits.length === 0) return values;

  const stride = Math.ceil(exits.length / SAMPLE);
  const sample = exits.filter((_, i) => (exits.length - 1 - i) % stride === 0).map((exit) => arena.point(exit));
  const reach = unit.move + rangeOf(unit)[1];
  const ranked = cells.flatMap((cell, cellIndex) => {
    if (!moves.isFree(cellIndex)) return [];
    const at = arena.point(cell);
    let [short, farthest] = [0, 0];
    for (const exit of sample) {
      const gap = arena.gap(at, sizeOf(unit), exit, sizeOf(runner));
      short += Math.max(0, gap - reach);
      farthest = Math.max(farthest, gap);
    }
    return [{ cellIndex, short, farthest }];
  });
  ranked.sort((a, b) => a.short - b.short || a.farthest - b.farthest);
  for (const { cellIndex } of ranked.slice(0, MAX_CHECKED)) {
    const open = outOfReach(snapshot, unit, cells[cellIndex], runner, exits).length / exits.length;
    values.set(cellIndex, open === 0 ? CLOSED : NEARLY * (1 - open));
  }
  return values;
}
