// A unit passes its allies only if it can get beyond them in one move, so an escort can shut a slow charge in.
import type { Combatant } from '../../rules.js';
import { costsToCells } from '../board/approach-costs.js';
import { Options } from '../board/move-generator.js';
import type { Scene } from '../board/snapshot.js';

/** The cells that a unit must keep off, since each is the only one on which an escorted ally could get further. */
export function lastOpenings(scene: Scene, unit: Combatant): number[] {
  return scene.goals.flatMap((goal) => {
    if (goal.kind !== 'reach' || goal.unit === undefined || goal.unit === unit.id) return [];
    const charge = scene.find(goal.unit);
    if (!charge) return [];
    const options = new Options(scene, charge);
    const toGoal = costsToCells(scene, options, goal.cells);
    const openings = options.cells.filter(
      (_, stop) => toGoal[stop] < toGoal[0] && (options.holders[stop] ?? unit) === unit,
    );
    return openings.length === 1 ? openings : [];
  });
}
