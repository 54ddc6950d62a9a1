// What the rules allow. It is judged only by what the unit's team can see, so a refusal gives nothing away.
import { DenizenError, describeValue } from '../../core/errors.js';
import { hint } from '../../core/spelling.js';
import { formatNumber } from '../../core/why.js';
import type { Point } from '../../nav/grid/types.js';
import { ROUNDING } from '../../nav/search/dijkstra.js';
import { formatCell } from '../arena.js';
import type { BattleAction, Orders } from '../battle-types.js';
import { canAim, reaches } from './combat.js';
import { type Fighter, skillFault } from './fighter.js';
import { seesUnit } from './fog.js';
import { findUnit, relation, type State, unitOf } from './state.js';

export function refuse(reason: string): never {
  throw new DenizenError('illegal-command', reason);
}

/** The other unit that would share a cell with one standing at `at`. */
export function occupant(state: State, among: readonly Fighter[], unit: Fighter, at: Point): Fighter | undefined {
  const { arena } = state.stage;
  return among.find((other) => arena.gap(at, unit.size, other.at, other.size) === 0 && other.id !== unit.id);
}

function checkMove(state: State, unit: Fighter, path: readonly Point[]): void {
  const { id, team, settings } = unit;
  if (unit.moved) refuse(`${id} has already moved this turn.`);
  if (path[0]?.x !== unit.at.x || path[0].y !== unit.at.y) {
    refuse(`A path for ${id} must begin at its cell, ${formatCell(unit.at)}.`);
  }
  for (const at of path) if (!state.land.grid.contains(at.x, at.y)) refuse(`${formatCell(at)} is off the board.`);
  const { arena } = state.stage;
  const span =
    path.reduce((most, at) => Math.max(most, arena.gap(unit.at, unit.size, at, unit.size)), 0) + 2 * unit.size;
  const seen: Fighter[] = [];
  for (const other of state.units) {
    if (arena.gap(unit.at, unit.size, other.at, other.size) <= span && seesUnit(state, team, other)) seen.push(other);
  }
  const blockers = seen.filter((other) => relation(state, team, other.team) !== 'ally');
  let cost = 0;
  for (let i = 1; i < path.length; i++) {
    const [from, to] = [path[i - 1], path[i]];
    cost += state.land.stepCost(settings, from, to);
    if (cost === Infinity) refuse(`${id} cannot step from ${formatCell(from)} to ${formatCell(to)}.`);
    if (cost > unit.move * ROUNDING) {
      refuse(`${id} can spend ${unit.move} on a move, and the way to ${formatCell(to)} costs ${formatNumber(cost)}.`);
    }
    const other = occupant(state, i === path.length - 1 ? seen : blockers, unit, to);
    if (other) refuse(`${other.id} is in the way at ${formatCell(to)}.`);
  }
}

function checkAction(state: State, unit: Fighter, from: Point, action: BattleAction): void {
  const { id, team, settings, skills } = unit;
  const target = findUnit(state, action.target);
  if (!target || !seesUnit(state, team, target)) refuse(`${id} sees no unit named ${describeValue(action.target)}.`);
  const stance = relation(state, team, target.team);
  if (action.kind === 'ability') {
    const names = skills.map(({ name }) => name);
    const skill = skills[names.indexOf(action.ability)];
    if (!skill) refuse(`${id} has no ability named ${describeValue(action.ability)}.${hint(action.ability, names)}`);
    const fault = skillFault(unit, skill);
    if (fault) refuse(`${id} cannot use ${skill.name}: ${fault}.`);
    if (canAim(state, unit, from, target, skill.ability)) return;
    const { on } = skill.ability;
    if (on !== stance) refuse(`${skill.name} must be aimed at ${on === 'self' ? 'its user' : `an ${on}`}.`);
  } else {
    if (action.kind === 'attack' && stance !== 'enemy') refuse(`${target.id} is no enemy of ${id}.`);
    if (action.kind === 'heal' && settings.heal === 0) refuse(`${id} cannot heal.`);
    if (action.kind === 'heal' && (stance !== 'ally' || target === unit)) refuse(`${id} can heal only another ally.`);
    if (reaches(state, unit, from, target, target.at)) return;
  }
  const sight = state.stage.world.lineOfSight ? ' or sight' : '';
  refuse(`${target.id} is out of range${sight} of ${id} from ${formatCell(from)}.`);
}

export function checkOpen(state: State): void {
  if (state.ending) refuse('The battle is over.');
}

/** Refuses a unit that may not act now. */
export function checkReady(state: State, id: string): Fighter {
  checkOpen(state);
  const unit = unitOf(state, id);
  if (state.ready.includes(id)) return unit;
  const team = state.stage.world.teams[state.phase];
  if (unit.team !== team) refuse(`${id} cannot act in the phase of ${team}.`);
  return refuse(
    `${id} ${unit.asleep ? 'is asleep' : unit.stunned ? 'is stunned' : 'has already acted in this phase'}.`,
  );
}

/** Refuses orders of the right shape that the rules do not allow now. */
export function checkOrders(state: State, { unit: id, steps, partial }: Orders): Fighter {
  const unit = checkReady(state, id);
  let from = unit.at;
  for (const [i, step] of steps.entries()) {
    if (step.kind === 'move' ? i > 0 : i < steps.length - 1) refuse('A turn is one move and then one action, at most.');
    if (step.kind === 'move') {
      checkMove(state, unit, step.path);
      from = step.path[step.path.length - 1];
    } else if (partial) refuse('An action ends the turn, so it cannot be partial.');
    else checkAction(state, unit, from, step);
  }
  return unit;
}
