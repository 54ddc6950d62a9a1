// Everything that one unit could do with its turn.
import type { Point } from '../../../nav/grid/types.js';
import type { AnyStep, AttackStep, Combatant, Forecast, Impact, MoveStep } from '../../rules.js';
import { effectiveHp, rangeOf } from './combatant.js';
import { expectedDamage } from './probability.js';
import { type SafeRoute, safeRoutes } from './safe-routes.js';
import type { BattleSnapshot } from './snapshot.js';

/** A cell to end the move on, and an action to take there or none. */
export interface Candidate {
  /** An index in `MoveGenerator.cells`. */
  readonly cellIndex: number;
  /** The unit that the action is aimed at or, if that is no enemy, the enemy that it hurts most. */
  readonly target: Combatant | undefined;
  readonly forecast: Forecast | undefined;
  /** What it does to its target, if that is an enemy and it does damage. */
  readonly blow: Impact | undefined;
}

/** Tells actions apart, and is the same for one action from any cell. */
export const keyOf = (step: AnyStep): string => JSON.stringify(step);

/** A move with no action. */
export const stopAt = (cellIndex: number): Candidate => ({
  cellIndex,
  target: undefined,
  forecast: undefined,
  blow: undefined,
});

/** An enemy that is assumed dead, and the targets that its death may bring into reach. */
interface Opening {
  readonly killed: Combatant;
  readonly behind: readonly Combatant[];
}

export class MoveGenerator {
  readonly unit: Combatant;
  /** It has already taken steps this round, so its `move` may be only what is left. */
  readonly resumed: boolean;
  /** An enemy that is assumed dead, so that its cell is free. */
  readonly without: Combatant | undefined;
  /** The cells that it can walk to, nearest first, with what each costs and the other unit on it, if any. */
  readonly cells: number[] = [];
  readonly costs: number[] = [];
  readonly occupants: (Combatant | undefined)[] = [];
  /** The least that one of its steps costs, or 1 if that is less. */
  readonly minStepCost: number = 1;
  private readonly parents: number[] = [];
  /** Only if some cheapest route hurts: the safest route to each cell, which it takes instead. */
  private readonly routes: ReadonlyMap<number, SafeRoute> | undefined;
  private readonly snapshot: BattleSnapshot;
  private readonly targets: readonly Combatant[] | undefined;
  private listed: Candidate[] | undefined;

  constructor(
    snapshot: BattleSnapshot,
    unit: Combatant,
    { opening, resumed = false }: { opening?: Opening; resumed?: boolean } = {},
  ) {
    const { dijkstra } = snapshot.arena;
    const stands = opening && ((other: Combatant): boolean => other !== opening.killed);
    this.snapshot = snapshot;
    this.unit = unit;
    this.resumed = resumed;
    this.without = opening?.killed;
    this.targets = opening?.behind;
    const stepCost = snapshot.stepsOf(unit, stands);
    dijkstra.reset().addSource(snapshot.arena.cell(unit.at)).run({ stepCost, budget: unit.move });
    for (let i = 0; i < dijkstra.count; i++) {
      const cell = dijkstra.settled[i];
      const parent = dijkstra.parentOf(cell);
      this.cells.push(cell);
      this.costs.push(dijkstra.costOf(cell));
      this.occupants.push(snapshot.inTheWay(unit, cell, stands));
      this.parents.push(parent);
      if (parent >= 0) this.minStepCost = Math.min(this.minStepCost, this.costs[i] - dijkstra.costOf(parent));
    }
    snapshot.meter.addCells(dijkstra.count);
    const stepHarm = snapshot.harmsOf(unit);
    if (stepHarm && this.cells.some((cell, i) => i > 0 && stepHarm(this.parents[i], cell) > 0)) {
      this.routes = safeRoutes(snapshot, unit, stepCost, stepHarm);
      for (const [i, cell] of this.cells.entries()) this.costs[i] = this.routes.get(cell)?.cost ?? this.costs[i];
    }
  }

  /** Every action from every cell that is free, or that an ally may yet leave. */
  get actions(): readonly Candidate[] {
    this.listed ??= this.listActions();
    return this.listed;
  }

  isFree(cellIndex: number): boolean {
    return this.occupants[cellIndex] === undefined;
  }

  /** The hit points that it loses on the way to a cell. */
  harmOnWay(cellIndex: number): number {
    return this.routes?.get(this.cells[cellIndex])?.harm ?? 0;
  }

  /** Whether it can do an enemy any harm this turn. */
  get canAttack(): boolean {
    return this.actions.some(({ cellIndex, blow }) => blow !== undefined && this.isFree(cellIndex));
  }

  /** The enemies that it can stun this turn. */
  get stunnable(): Combatant[] {
    const enemies: Combatant[] = [];
    for (const { target, forecast } of this.actions) {
      if (!target || !forecast?.impacts.some(({ unit, stun }) => stun && unit === target.id)) continue;
      if (!enemies.includes(target) && this.snapshot.relationTo(target) === 'enemy') enemies.push(target);
    }
    return enemies;
  }

  /** The turn that ends on a cell with the action of this key, or with none, if it is legal. */
  find(cell: number, action: string | null): Candidate | undefined {
    const cellIndex = this.cells.indexOf(cell);
    if (cellIndex < 0 || !this.isFree(cellIndex)) return undefined;
    if (action === null) return stopAt(cellIndex);
    return this.actions.find(
      (each) => each.cellIndex === cellIndex && each.forecast && keyOf(each.forecast.step) === action,
    );
  }

  pathTo(cellIndex: number): Point[] {
    const trail = [];
    for (let route = this.routes?.get(this.cells[cellIndex]); route; route = route.before) trail.push(route.cell);
    if (trail.length > 0) return this.snapshot.arena.path(trail);
    for (let at = cellIndex; at >= 0; at = this.cells.lastIndexOf(this.parents[at], at)) trail.push(this.cells[at]);
    return this.snapshot.arena.path(trail);
  }

  stepsFor({ cellIndex, forecast }: Pick<Candidate, 'cellIndex' | 'forecast'>): AnyStep[] {
    const move: MoveStep[] = cellIndex > 0 ? [{ kind: 'move', path: this.pathTo(cellIndex) }] : [];
    return forecast ? [...move, forecast.step] : move;
  }

  private listActions(): Candidate[] {
    const { snapshot, unit, cells, occupants } = this;
    const [min, max] = rangeOf(unit);
    const usable: number[] = [];
    let farthest = 0;
    for (let cellIndex = 0; cellIndex < cells.length; cellIndex++) {
      const occupant = occupants[cellIndex];
      if ((occupant && !snapshot.mayMove(occupant)) || this.harmOnWay(cellIndex) >= effectiveHp(unit)) continue;
      usable.push(cellIndex);
      farthest = Math.max(farthest, snapshot.arena.gap(snapshot.arena.point(cells[cellIndex]), 1, unit.at, 1));
    }
    const candidates: Candidate[] = [];
    const among = snapshot.rules.actions ? 'units' : 'enemies';
    for (const target of this.targets ?? [
      ...snapshot.nearest(unit, among, Infinity, { within: farthest + max }),
      unit,
    ]) {
      const hostile = snapshot.relationTo(target) === 'enemy';
      for (const cellIndex of usable) {
        const gap = target === unit ? min : snapshot.gapFrom(unit, cells[cellIndex], target);
        if (gap < min || gap > max || (occupants[cellIndex] && !hostile)) continue;
        for (const forecast of this.forecasts(cellIndex, target, hostile)) {
          const impact = hostile ? forecast.impacts.find((each) => each.unit === target.id) : undefined;
          const blow = impact && expectedDamage(impact) > 0 ? impact : undefined;
          candidates.push(hostile ? { cellIndex, target, forecast, blow } : this.unaimed(cellIndex, forecast, target));
        }
      }
    }
    const { rules, state, arena } = snapshot;
    for (const cellIndex of rules.cellActions && !this.targets ? usable : []) {
      if (occupants[cellIndex]) continue;
      for (const forecast of rules.cellActions?.(state, unit, arena.point(cells[cellIndex]), this.costs[cellIndex]) ??
        [])
        candidates.push(this.unaimed(cellIndex, forecast));
    }
    snapshot.meter.addCells(2 * candidates.length);
    return candidates;
  }

  /** An action that is not aimed at an enemy still counts as an attack, on the enemy that it hurts most. */
  private unaimed(cellIndex: number, forecast: Forecast, aimedAt?: Combatant): Candidate {
    let [target, blow]: [Combatant | undefined, Impact | undefined] = [aimedAt, undefined];
    for (const impact of forecast.impacts) {
      if (expectedDamage(impact) <= (blow ? expectedDamage(blow) : 0)) continue;
      const victim = this.snapshot.find(impact.unit);
      if (victim && this.snapshot.relationTo(victim) === 'enemy') [target, blow] = [victim, impact];
    }
    return { cellIndex, target, forecast, blow };
  }

  private forecasts(cellIndex: number, target: Combatant, hostile: boolean): readonly Forecast[] {
    const { rules, state, arena } = this.snapshot;
    const from = arena.point(this.cells[cellIndex]);
    if (rules.actions) return rules.actions(state, this.unit, from, target, this.costs[cellIndex]);
    const exchange = hostile && rules.attack(state, this.unit, from, target, target.at, this.costs[cellIndex]);
    if (!exchange || exchange.strikes === 0) return [];
    const { damage, chance, strikes, counter } = exchange;
    const step: AttackStep = { kind: 'attack', target: target.id };
    return [{ step, impacts: [{ unit: target.id, damage, chance, strikes }], counter }];
  }
}
