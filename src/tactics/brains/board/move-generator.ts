// Everything that one unit could do with its turn.
import type { Point } from '../../../nav/grid/types.js';
import type { AnyStep, AttackStep, Combatant, Forecast, Impact, MoveStep } from '../../rules.js';
import { expectedDamage } from './probability.js';
import { rangeOf, type Scene } from './snapshot.js';

/** A cell to end the move on, and an action to take there or none. */
export interface Choice {
  /** An index in the options' `cells`. */
  readonly stop: number;
  readonly target: Combatant | undefined;
  readonly forecast: Forecast | undefined;
  /** What it does to its target, if that is an enemy and it does damage. */
  readonly blow: Impact | undefined;
}

/** An enemy that is supposed to have fallen, and the only targets that are then of interest. */
interface Breach {
  readonly fallen: Combatant;
  readonly behind: readonly Combatant[];
}

export class Options {
  readonly unit: Combatant;
  /** It has already taken steps this round, so its `move` may be only what is left. */
  readonly resumed: boolean;
  /** An enemy that is supposed to have fallen. */
  readonly without: Combatant | undefined;
  /** The cells that it can walk to, cheapest first, with what each costs and the other unit on it, if any. */
  readonly cells: number[] = [];
  readonly costs: number[] = [];
  readonly holders: (Combatant | undefined)[] = [];
  /** The least that one of its steps costs, or 1 if that is less. */
  readonly stride: number = 1;
  private readonly parents: number[] = [];
  private readonly scene: Scene;
  private readonly targets: readonly Combatant[] | undefined;
  private listed: Choice[] | undefined;

  constructor(scene: Scene, unit: Combatant, { breach, resumed = false }: { breach?: Breach; resumed?: boolean } = {}) {
    const { flood } = scene.arena;
    const stands = breach && ((other: Combatant): boolean => other !== breach.fallen);
    this.scene = scene;
    this.unit = unit;
    this.resumed = resumed;
    this.without = breach?.fallen;
    this.targets = breach?.behind;
    flood
      .reset()
      .addSource(scene.arena.cell(unit.at))
      .run({ stepCost: scene.stepsOf(unit, stands), budget: unit.move });
    for (let i = 0; i < flood.count; i++) {
      const cell = flood.settled[i];
      const parent = flood.parentOf(cell);
      this.cells.push(cell);
      this.costs.push(flood.costOf(cell));
      this.holders.push(scene.inTheWay(unit, cell, stands));
      this.parents.push(parent);
      if (parent >= 0) this.stride = Math.min(this.stride, this.costs[i] - flood.costOf(parent));
    }
  }

  /** Every action from every cell that is free, or that an ally may yet leave. */
  get actions(): readonly Choice[] {
    this.listed ??= this.list();
    return this.listed;
  }

  isFree(stop: number): boolean {
    return this.holders[stop] === undefined;
  }

  /** Whether it can do an enemy any harm this turn. */
  get canAttack(): boolean {
    return this.actions.some(({ stop, blow }) => blow !== undefined && this.isFree(stop));
  }

  /** The enemies that it can stun this turn. */
  get stunnable(): Combatant[] {
    const enemies: Combatant[] = [];
    for (const { target, forecast } of this.actions) {
      if (!target || !forecast?.impacts.some(({ unit, stun }) => stun && unit === target.id)) continue;
      if (!enemies.includes(target) && this.scene.stanceTo(target) === 'enemy') enemies.push(target);
    }
    return enemies;
  }

  pathTo(stop: number): Point[] {
    const trail = [];
    for (let at = stop; at >= 0; at = this.cells.indexOf(this.parents[at])) trail.push(this.cells[at]);
    return this.scene.arena.path(trail);
  }

  stepsFor({ stop, forecast }: Pick<Choice, 'stop' | 'forecast'>): AnyStep[] {
    const move: MoveStep[] = stop > 0 ? [{ kind: 'move', path: this.pathTo(stop) }] : [];
    return forecast ? [...move, forecast.step] : move;
  }

  private list(): Choice[] {
    const { scene, unit, cells, holders } = this;
    const [min, max] = rangeOf(unit);
    const stops: number[] = [];
    let farthest = 0;
    for (let stop = 0; stop < cells.length; stop++) {
      const holder = holders[stop];
      if (holder && !scene.mayMove(holder)) continue;
      stops.push(stop);
      farthest = Math.max(farthest, scene.arena.gap(scene.arena.point(cells[stop]), 1, unit.at, 1));
    }
    const choices: Choice[] = [];
    const among = scene.rules.actions ? 'units' : 'enemies';
    for (const target of this.targets ?? [...scene.nearest(unit, among, Infinity, { within: farthest + max }), unit]) {
      const hostile = scene.stanceTo(target) === 'enemy';
      for (const stop of stops) {
        const gap = target === unit ? min : scene.gapFrom(unit, cells[stop], target);
        if (gap < min || gap > max || (holders[stop] && !hostile)) continue;
        for (const forecast of this.forecasts(stop, target, hostile)) {
          const impact = hostile ? forecast.impacts.find((each) => each.unit === target.id) : undefined;
          choices.push({ stop, target, forecast, blow: impact && expectedDamage(impact) > 0 ? impact : undefined });
        }
      }
    }
    return choices;
  }

  private forecasts(stop: number, target: Combatant, hostile: boolean): readonly Forecast[] {
    const { rules, state, arena } = this.scene;
    const from = arena.point(this.cells[stop]);
    if (rules.actions) return rules.actions(state, this.unit, from, target, this.costs[stop]);
    const exchange = hostile && rules.attack(state, this.unit, from, target, target.at, this.costs[stop]);
    if (!exchange || exchange.strikes === 0) return [];
    const { damage, chance, strikes, counter } = exchange;
    const step: AttackStep = { kind: 'attack', target: target.id };
    return [{ step, impacts: [{ unit: target.id, damage, chance, strikes }], counter }];
  }
}
