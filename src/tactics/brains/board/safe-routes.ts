// The least harmful walk to each cell within a budget. A cheap route may hurt and a safe one may cost more, so each cell
// keeps every route that no other beats in both cost and harm.
import { ROUNDING } from '../../../nav/search/dijkstra.js';
import type { Combatant } from '../../rules.js';
import type { BattleSnapshot } from './snapshot.js';

export interface SafeRoute {
  readonly cell: number;
  readonly cost: number;
  readonly harm: number;
  readonly before: SafeRoute | undefined;
}

type StepMeasure = (from: number, to: number) => number;

/** For each cell in a unit's reach, the route that hurts least, and of those the cheapest. */
export function safeRoutes(
  { arena }: BattleSnapshot,
  unit: Combatant,
  stepCost: StepMeasure,
  stepHarm: StepMeasure,
): Map<number, SafeRoute> {
  const start: SafeRoute = { cell: arena.cell(unit.at), cost: 0, harm: 0, before: undefined };
  const fronts = new Map([[start.cell, [start]]]);
  const around: number[] = [];
  const open = [start];
  for (const before of open) {
    if (!fronts.get(before.cell)?.includes(before)) continue;
    const count = arena.topology.adjacent(before.cell, false, around);
    for (let i = 0; i < count; i++) {
      const cell = around[i];
      const cost = before.cost + stepCost(before.cell, cell);
      if (cost > unit.move * ROUNDING) continue;
      const harm = before.harm + stepHarm(before.cell, cell);
      const front = fronts.get(cell) ?? [];
      if (front.some((other) => other.cost <= cost * ROUNDING && other.harm <= harm)) continue;
      const route = { cell, cost, harm, before };
      fronts.set(cell, [...front.filter((other) => other.cost < cost || other.harm < harm), route]);
      open.push(route);
    }
  }
  const safest = (front: SafeRoute[]): SafeRoute =>
    front.reduce((best, route) => (route.harm < best.harm ? route : best));
  return new Map([...fronts].map(([cell, front]) => [cell, safest(front)]));
}
