// A unit can pass an ally only if it gets beyond that ally in one move. So escorts can trap the slow unit that they
// protect.
import type { Combatant } from '../../rules.js';
import { costsToCells } from '../board/approach-costs.js';
import { MoveGenerator } from '../board/move-generator.js';
import type { BattleSnapshot } from '../board/snapshot.js';

/** The cells that a unit must leave free, because each is an escorted ally's only way forward. */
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
