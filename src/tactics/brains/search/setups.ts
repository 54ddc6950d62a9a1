// Tells whether a unit has setups: actions whose forecast is not the whole story, so that only search can value them.
import type { Combatant } from '../../rules.js';
import { blowOn } from '../board/approach-costs.js';
import { rangeOf, sizeOf } from '../board/combatant.js';
import { type Candidate, keyOf, type MoveGenerator } from '../board/move-generator.js';
import type { BattleSnapshot } from '../board/snapshot.js';
import { isTelling } from '../scoring/action-terms.js';

/** This many of a unit's actions are tried out on each of its turns, until one proves to be a setup. */
const MAX_TRIED = 6;
const UNAIMED = { target: undefined, at: undefined };

/** Whether an action moves a unit, gives one a turn, or changes its target's speed or blows. */
function doesMore(snapshot: BattleSnapshot, moves: MoveGenerator, candidate: Candidate): boolean {
  const { rules, state, arena, units, ready, round, team } = snapshot;
  const next = rules.outcome?.(state, moves.unit, moves.stepsFor(candidate));
  const after = rules.units(next, team);
  const now = (unit: Combatant): Combatant | undefined => after.find(({ id }) => id === unit.id);
  const turn = rules.turn(next);
  // Under initiative, it is no surprise that another unit is ready next.
  const goesOn = turn.round === round && turn.ready.some((id) => ready.includes(id));
  if (goesOn && (turn.ready.length >= ready.length || turn.ready.includes(moves.unit.id))) return true;
  let i = 0;
  for (const unit of units) {
    const { at } = (after[i]?.id === unit.id ? after[i++] : now(unit)) ?? {};
    const cell = unit === moves.unit ? moves.cells[candidate.cellIndex] : arena.cell(unit.at);
    if (at && arena.cell(at) !== cell) return true;
  }
  const { target, forecast } = candidate;
  if (!target || forecast?.step.kind === 'attack') return false;
  const [foe] = snapshot.nearest(target, snapshot.relationTo(target) === 'enemy' ? 'allies' : 'enemies', 1);
  const [struck, other] = [now(target), foe && now(foe)];
  if (!struck || !other || forecast?.impacts.some(({ stun }) => stun)) return false;
  const differs = (was: [Combatant, Combatant], is: [Combatant, Combatant]): boolean =>
    blowOn(snapshot, ...was)?.damage !== blowOn(snapshot, ...is, next)?.damage;
  // The unit's own worst blow may be the very action that it has just used up.
  const pairs = [
    [target, foe, struck, other],
    [foe, target, other, struck],
  ].filter(([by]) => by !== moves.unit);
  return struck.move !== target.move || pairs.some(([a, b, c, d]) => differs([a, b], [c, d]));
}

export function hasSetups(snapshot: BattleSnapshot, moves: MoveGenerator): boolean {
  const tried = new Set<string>();
  for (const candidate of moves.actions) {
    const { forecast, cellIndex } = candidate;
    if (!forecast || !moves.isFree(cellIndex)) continue;
    if (forecast.impacts.length === 0 && !isTelling(forecast)) return true;
    if (forecast.step.kind === 'attack' && tried.has('attack')) continue;
    // One try stands for an action on any target.
    const key = forecast.step.kind === 'attack' ? 'attack' : keyOf({ ...forecast.step, ...UNAIMED });
    if (tried.size === MAX_TRIED || tried.has(key)) continue;
    if (doesMore(snapshot, moves, candidate)) return true;
    tried.add(key);
  }
  return false;
}

/** Whether an enemy has an action on a unit, from some cell, whose forecast tells nothing. */
export function hasSetupOn(snapshot: BattleSnapshot, enemy: Combatant, unit: Combatant): boolean {
  const { rules, state, arena, scratch } = snapshot;
  const [min, max] = rangeOf(enemy);
  const count = rules.actions
    ? arena.around(unit.at, sizeOf(unit), sizeOf(enemy), Math.max(1, min), max, scratch.ring)
    : 0;
  for (let i = 0; i < count; i++) {
    const forecasts = rules.actions?.(state, enemy, arena.point(scratch.ring[i]), unit, 0) ?? [];
    if (forecasts.some((forecast) => forecast.step.kind !== 'attack' && !isTelling(forecast))) return true;
  }
  return false;
}
