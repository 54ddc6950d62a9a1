// A unit passes its allies only if it can get beyond them in one move, so an escort can shut a slow charge in.
import type { Combatant } from '../../rules.js';
import { costsToCells } from '../board/approach-costs.js';
import { MoveGenerator } from '../board/move-generator.js';
import type { BattleSnapshot } from '../board/snapshot.js';

/** The cells that a unit must keep off, since each is the only one on which an escorted ally could get further. */
export function escortLanes(snapshot: BattleSnapshot, unit: Combatant): number[] {
  return snapshot.goals.flatMap((goal) => {
    if (goal.kind !== 'reach' || goal.unit === undefined || goal.unit === unit.id) return [];
    const escorted = snapshot.find(goal.unit);
    if (!escorted) return [];
    const moves = new MoveGenerator(snapshot, escorted);
    const toGoal = costsToCells(snapshot, moves, goal.cells);
    const lanes = moves.cells.filter(
      (_, cellIndex) => toGoal[cellIndex] < toGoal[0] && (moves.occupants[cellIndex] ?? unit) === unit,
    );
    return lanes.length === 1 ? lanes : [];
  });
}
