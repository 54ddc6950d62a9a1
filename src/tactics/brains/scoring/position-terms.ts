// The terms that depend only on where a unit ends its move.
import type { Point } from '../../../nav/grid/types.js';
import type { Combatant } from '../../rules.js';
import { canHarm, costsToAttack, costsToCells, costsToJoin, stepsToward } from '../board/approach-costs.js';
import type { Options } from '../board/move-generator.js';
import { maxHpOf, rangeOf, type Scene, sizeOf } from '../board/snapshot.js';
import type { Danger } from '../threat/unit-risk.js';
import { Screen } from './blocking.js';
import { lastOpenings } from './escort-lanes.js';
import type { Tally, Weights } from './weights.js';

/** What winning or losing by an objective is worth, in usual units. */
export const VICTORY = 40;
/** What a turn's walk toward an objective is worth, in usual units. */
export const PROGRESS = 0.25;
/** How many turns it is taken to cost to fight through an enemy that stands in the way. */
const BLOCKADE = 3;
/** How many turns' walk a defender strays from what it holds. */
const LEASH = 1.5;
/** In fog, how many steps a unit keeps within of its companions. */
const ARMS_LENGTH = 3;
/** Only this many of the nearest enemies are asked whether the unit can hurt them at all. */
const MOST_SIZED_UP = 8;

/** The unit that a bodyguard stays by. */
export function wardOf(scene: Scene, unit: Combatant): Combatant | undefined {
  const nearest = (where: (ally: Combatant) => boolean | undefined): Combatant | undefined =>
    scene.nearest(unit, 'allies', 1, { where })[0];
  return nearest(({ id }) => id === unit.ward) ?? nearest(({ leader }) => leader) ?? nearest(({ healer }) => healer);
}

export class Position {
  /** For each stop, the cost still to walk to where the unit is headed. */
  readonly approach: readonly number[] | undefined;
  readonly toGoal: readonly number[] | undefined;
  private readonly scene: Scene;
  private readonly options: Options;
  private readonly weights: Weights;
  private readonly danger: Danger;
  /** For each stop, what mates lose by the unit's ending there. */
  private readonly claims: readonly number[] | undefined;
  /** The cells that another unit must reach. */
  private readonly escorted: readonly Point[];
  /** The cells that it needs in order to get there. */
  private readonly openings: readonly number[];
  private readonly toQuarry: readonly number[] | undefined;
  private readonly toWard: readonly number[] | undefined;
  private readonly fromEnemies: readonly number[] | undefined;
  private readonly screens: ReadonlyMap<number, number>;
  private readonly holds: ReadonlyMap<number, number>;
  /** In fog, the second nearest ally, so that a pair does not stray together. */
  private readonly companion: Combatant | undefined;
  private readonly goal: readonly Point[];

  /** `lead` is where to look when no enemy is in sight. A `patient` team stays by the cells that it holds. */
  constructor(
    scene: Scene,
    options: Options,
    weights: Weights,
    danger: Danger,
    claims: readonly number[] | undefined,
    lead: Point | undefined,
    patient: boolean,
  ) {
    const { unit, cells } = options;
    const { enemies } = danger.threat;
    this.scene = scene;
    this.options = options;
    this.weights = weights;
    this.danger = danger;
    this.goal = scene.goals.flatMap((goal) =>
      goal.kind === 'reach' && (goal.unit ?? unit.id) === unit.id ? goal.cells : [],
    );
    const escorted = scene.goals.flatMap((goal) => (goal.kind === 'reach' && this.goal.length === 0 ? goal.cells : []));
    this.escorted = escorted;
    this.openings = lastOpenings(scene, unit);
    this.claims = claims;
    const held = scene.goals.flatMap((goal) => (goal.kind === 'hold' ? goal.cells : []));
    const ward = weights.escort > 0 || unit.ward !== undefined ? wardOf(scene, unit) : undefined;
    if (this.goal.length > 0) this.toGoal = this.goalway(patient);
    else if (weights.approach === 0) this.approach = undefined;
    else if (held.length > 0 && patient) {
      const [home, ahead] = [costsToCells(scene, options, held), this.headway(held)];
      this.approach = home.map((cost, stop) => (ahead?.[stop] ?? 0) + 2 * Math.max(0, cost - LEASH * unit.move));
    } else this.approach = this.headway(escorted.length > 0 ? escorted : lead ? [lead] : []);
    if (weights.hunt > 0) this.toQuarry = this.huntway();
    if (weights.escort > 0 && ward) this.toWard = costsToJoin(scene, options, [ward]);
    if (weights.distance > 0 && enemies.length > 0) this.fromEnemies = stepsToward(scene, unit, cells, enemies, 0);
    if (scene.rules.sees) {
      const movers = scene.nearest(unit, 'allies', 2, { within: 2 * ARMS_LENGTH, where: ({ move }) => move > 0 });
      this.companion = movers.at(-1);
    }
    const screen = new Screen(scene, options, danger);
    this.screens = weights.screen > 0 ? screen.ofAllies(ward) : new Map();
    this.holds = screen.ofCells(held);
  }

  /** Whether ending a move here wins the battle. */
  wins(stop: number): boolean {
    return this.covers(stop, this.goal);
  }

  /** Distances count from the unit's own cell, so that staying put scores about 0. */
  weigh(stop: number, tally: Tally): void {
    const { scene, weights, approach, toGoal, toQuarry, toWard, fromEnemies } = this;
    const { unit, cells, costs } = this.options;
    const cell = cells[stop];
    // A unit with little of its turn left must not think that each step is a whole turn's progress.
    const perCost = unit.move > 0 ? scene.scale / Math.max(unit.move, scene.pace) : 0;
    if (approach) tally.add('approach', weights.approach, (approach[0] - approach[stop]) * perCost);
    if (toQuarry) tally.add('hunt', weights.hunt, (toQuarry[0] - toQuarry[stop]) * perCost);
    if (toWard) tally.add('escort', weights.escort, (toWard[0] - toWard[stop]) * perCost);
    if (fromEnemies) tally.add('distance', weights.distance, (fromEnemies[stop] - fromEnemies[0]) * perCost);
    if (toGoal || this.holds.size > 0) {
      const progress = toGoal ? PROGRESS * (toGoal[0] - toGoal[stop]) * perCost : 0;
      const decisive = this.wins(stop) ? 1 : (this.holds.get(cell) ?? 0) / 4;
      tally.add('objective', weights.objective, progress + decisive * VICTORY * scene.scale);
    }
    if (this.companion)
      tally.add(
        'company',
        weights.company,
        -Math.max(0, scene.gapFrom(unit, cell, this.companion) - ARMS_LENGTH) * perCost,
      );
    tally.add('cover', weights.cover, scene.rules.cover?.(scene.state, unit, scene.arena.point(cell)) ?? 0);
    const claim = this.covers(stop, this.escorted) ? VICTORY * scene.scale : (this.claims?.[stop] ?? 0);
    const delay = this.openings.includes(cell) ? BLOCKADE * PROGRESS * scene.scale : 0;
    tally.add('crowding', weights.crowding, -claim - delay);
    if (this.screens.size > 0) tally.add('screen', weights.screen, this.screens.get(cell) ?? 0);
    tally.add('spread', weights.spread, -this.danger.splash(cell));
    tally.add('effort', weights.effort, -costs[stop] * perCost);
  }

  private covers(stop: number, places: readonly Point[]): boolean {
    const { arena } = this.scene;
    const { unit, cells } = this.options;
    return places.length > 0 && places.some((at) => arena.gap(arena.point(cells[stop]), sizeOf(unit), at, 1) === 0);
  }

  /** Toward an attack or, for a unit that can hurt nobody, toward the allies that it can help. */
  private headway(otherwise: readonly Point[]): number[] | undefined {
    const { scene, options } = this;
    const { unit, cells } = options;
    const near = this.danger.threat.enemies.slice(0, MOST_SIZED_UP);
    // With an attack at hand the way ahead hardly matters, and is not worth a search.
    if (options.canAttack) return stepsToward(scene, unit, cells, near.slice(0, 3), rangeOf(unit)[1]);
    const immune = near.filter((enemy) => !canHarm(scene, unit, enemy));
    const fighters = unit.healer ? scene.allies.filter((ally) => !ally.healer) : [];
    const wounded = fighters.filter((ally) => ally.hp < maxHpOf(ally));
    if (wounded.length > 0) return costsToJoin(scene, options, wounded);
    if (fighters.length > 0 && immune.length === near.length) return costsToJoin(scene, options, fighters);
    const targets = immune.length > 0 ? scene.enemies.filter((enemy) => !immune.includes(enemy)) : scene.enemies;
    if (targets.length > 0) return costsToAttack(scene, options, targets, immune);
    return otherwise.length > 0 ? costsToCells(scene, options, otherwise) : undefined;
  }

  /** A patient leader does not walk into fog ahead of its escort, unless that wins. */
  private goalway(patient: boolean): number[] {
    const { scene, options } = this;
    const { unit, cells } = options;
    const escort = unit.leader && patient && scene.rules.sees ? scene.allies.filter((ally) => ally !== unit) : [];
    const walker = {
      unit,
      resumed: options.resumed,
      cells: [...cells, ...escort.map(({ at }) => scene.arena.cell(at))],
    };
    const costs = costsToCells(scene, walker, this.goal, BLOCKADE * unit.move);
    const line =
      escort.length > 0
        ? Math.max(
            ...costs
              .splice(cells.length)
              .sort((a, b) => a - b)
              .slice(0, 2),
          ) + 1
        : 0;
    return costs.map((cost) => Math.abs(cost - Math.min(line, costs[0])));
  }

  private huntway(): number[] | undefined {
    const { scene, options } = this;
    const appeal = (enemy: Combatant): number => (scene.worthOf(enemy) * (enemy.healer ? 3 : 1)) / enemy.hp;
    const [quarry] = this.danger.threat.enemies
      .filter((enemy) => canHarm(scene, options.unit, enemy))
      .sort((a, b) => appeal(b) - appeal(a));
    const others = this.danger.threat.enemies.filter((enemy) => enemy !== quarry);
    return quarry && costsToAttack(scene, options, [quarry], others);
  }
}
