// A walk that goes out of its way. Only `outcome` knows what a step sets off, so a search tries some other routes.
import { ROUNDING } from '../../../nav/search/dijkstra.js';
import type { AnyStep, MoveStep } from '../../rules.js';
import { type Candidate, keyOf, type MoveGenerator } from './move-generator.js';
import type { BattleSnapshot } from './snapshot.js';

/** A candidate's steps by way of a cell. Nothing if that is too far, crosses itself, or leaves no time to act. */
export function detourTo(
  snapshot: BattleSnapshot,
  moves: MoveGenerator,
  { cellIndex, forecast, target }: Candidate,
  via: number,
): AnyStep[] | undefined {
  const { rules, state, arena } = snapshot;
  const { unit, cells, costs } = moves;
  const [viaIndex, end] = [cells.indexOf(via), cells[cellIndex]];
  if (viaIndex <= 0 || cellIndex === 0 || via === end) return undefined;
  const there = moves.pathTo(viaIndex);
  const walked = new Set(there.map((at) => arena.cell(at)));
  const steps = snapshot.stepsOf(unit);
  const stepCost = (from: number, to: number): number => (walked.has(to) ? Infinity : steps(from, to));
  const dijkstra = arena.dijkstra.reset().addSource(via, costs[viaIndex]);
  dijkstra.run({ stepCost, budget: unit.move, isGoal: (cell) => cell === end });
  const spent = dijkstra.costOf(end);
  if (spent > unit.move * ROUNDING) return undefined;
  const move: MoveStep = { kind: 'move', path: [...there, ...arena.path(dijkstra.trail(end)).slice(1)] };
  if (!forecast) return [move];
  const from = arena.point(end);
  const plain = !rules.actions && target ? rules.attack(state, unit, from, target, target.at, spent) : undefined;
  const offers = [
    ...((target && rules.actions?.(state, unit, from, target, spent)) ?? []),
    ...(rules.cellActions?.(state, unit, from, spent) ?? []),
    ...(plain && plain.strikes !== 0 ? [{ step: { kind: 'attack', target: target?.id } }] : []),
  ];
  const key = keyOf(forecast.step);
  return offers.some(({ step }) => keyOf(step) === key) ? [move, forecast.step] : undefined;
}
