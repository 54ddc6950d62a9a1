// Finds the cells that hurt, in a game whose rules tell of them only through `outcome`.
import type { AnyStep, Combatant, MoveStep } from '../../rules.js';
import { sizeOf } from '../board/combatant.js';
import type { BattleSnapshot } from '../board/snapshot.js';

/** The first cell of a unit's walk that costs it more than the rules have said, and how much more. */
export function trapOn(
  snapshot: BattleSnapshot,
  unit: Combatant,
  steps: readonly AnyStep[],
): [cell: number, harm: number] | undefined {
  const { rules, state, arena, units } = snapshot;
  const [walk] = steps;
  if (walk?.kind !== 'move') return undefined;
  const { path } = walk as MoveStep;
  const stepHarm = snapshot.harmsOf(unit);
  const untoldHarm = (length: number): number => {
    const part: MoveStep[] = length > 1 ? [{ kind: 'move', path: path.slice(0, length) }] : [];
    const after = rules.units(rules.outcome?.(state, unit, part)).find(({ id }) => id === unit.id);
    let told = Math.max(0, rules.cellHarm?.(state, unit, path[length - 1]) ?? 0);
    for (let i = 1; i < length && stepHarm; i++) told += stepHarm(arena.cell(path[i - 1]), arena.cell(path[i]));
    return Math.max(0, unit.hp - (after?.hp ?? 0) - told);
  };
  // A host that gives `stepHarm` gives what to expect of a roll, which `outcome` cannot be held to.
  if (rules.stepHarm || untoldHarm(path.length) === 0) return undefined;
  // Poison and the like hurt a unit that stands still, too.
  const anyway = untoldHarm(1);
  for (let i = 1; i < path.length; i++) {
    const isTaken = units.some(
      (other) => other !== unit && arena.gap(path[i], sizeOf(unit), other.at, sizeOf(other)) === 0,
    );
    const harm = isTaken ? 0 : untoldHarm(i + 1) - anyway;
    if (harm > 0) return [arena.cell(path[i]), harm];
  }
  return undefined;
}
