// The risk to one unit at each cell: expected damage, chance of death, splash and entrapment.
import type { Blow, Combatant } from '../../rules.js';
import { effectiveHpAfterBleed, sizeOf } from '../board/combatant.js';
import type { MoveGenerator } from '../board/move-generator.js';
import { DamageRolls, expectedDamage } from '../board/probability.js';
import type { BattleSnapshot } from '../board/snapshot.js';
import type { Squad } from '../squad/squad.js';
import { type IncomingAttack, Threat } from './threat.js';

/** How much each other target that an enemy already has draws it away from this unit. */
const DISTRACTION = 0.8;
const MAX_NEIGHBORS = 10;
/** A unit that can reach more cells than this looks for its safest among an even sample of them. */
const MAX_REFUGES = 200;

/** The chance that an enemy picks one target, when it has so many others. */
export const targetShare = (others: number): number => 1 / (1 + DISTRACTION * others);

export class UnitRisk {
  readonly threat: Threat;
  /** For each of the threat's enemies, the chance that it lives to attack. Scoring an action changes it for a while. */
  readonly survivalChances: number[];
  private readonly snapshot: BattleSnapshot;
  private readonly unit: Combatant;
  private readonly moves: MoveGenerator;
  private leastKnown: number | undefined;
  private readonly atCells = new Map<number, IncomingAttack[]>();
  private readonly onAllies = new Map<Combatant, IncomingAttack[]>();
  /** The nearest allies that will not move again before the enemy does. */
  private readonly stationaryAllies: readonly Combatant[];
  private readonly targetShares: number[];
  private readonly areaAttackers: number[] = [];

  /** With `isSoleTarget`, no enemy is expected to prefer another. */
  constructor(snapshot: BattleSnapshot, squad: Squad, member: number, isSoleTarget = false) {
    const moves = squad.members[member];
    const { unit, minStepCost } = moves;
    this.moves = moves;
    this.snapshot = snapshot;
    this.unit = unit;
    this.threat = new Threat(snapshot, unit, minStepCost, { killable: squad.killable });
    this.survivalChances = this.threat.enemies.map((enemy) => 1 - squad.plannedKillChance(member, enemy));
    this.targetShares = this.survivalChances.map(() => (isSoleTarget ? 1 : -1));
    this.stationaryAllies = snapshot.nearest(unit, 'allies', MAX_NEIGHBORS).filter((ally) => !snapshot.mayMove(ally));
    for (const [i, enemy] of this.threat.enemies.entries()) if (enemy.area) this.areaAttackers.push(i);
  }

  at(cell: number): IncomingAttack[] {
    let incoming = this.atCells.get(cell);
    if (!incoming) {
      incoming = this.threat.on(this.unit, cell);
      this.atCells.set(cell, incoming);
    }
    return incoming;
  }

  onAlly(ally: Combatant): IncomingAttack[] {
    const incoming = this.onAllies.get(ally) ?? this.threat.on(ally, this.snapshot.arena.cell(ally.at));
    this.onAllies.set(ally, incoming);
    return incoming;
  }

  /** The damage to expect. If it is `shared`, each enemy may prefer another target that it already has. */
  damage(incoming: readonly IncomingAttack[], shared: boolean): number {
    let sum = 0;
    for (const { enemy, blow, turns } of incoming) {
      sum += expectedDamage(blow) * turns * this.survivalChances[enemy] * (shared ? this.targetShareOf(enemy) : 1);
    }
    return sum;
  }

  /** How much of the attackers' attention the unit would have, from 0 to 1. */
  attention(incoming: readonly IncomingAttack[]): number {
    return incoming.reduce((sum, { enemy }) => sum + this.targetShareOf(enemy), 0) / incoming.length;
  }

  /** The damage that the unit would return in counterattacks, capped by the damage that it takes. */
  riposte(incoming: readonly IncomingAttack[]): number {
    let sum = 0;
    for (const { enemy, blow, turns } of incoming) {
      if (!blow.counter) continue;
      sum +=
        Math.min(expectedDamage(blow), expectedDamage(blow.counter)) *
        turns *
        this.survivalChances[enemy] *
        this.targetShareOf(enemy);
    }
    return sum;
  }

  /** The chance that the attacks kill a unit, together with a `counter` that happens with chance `likelihood`. */
  deathChance(incoming: readonly IncomingAttack[], life: number, counter?: Blow, likelihood = 1): number {
    const rolls = new DamageRolls();
    if (counter) rolls.add(counter, likelihood);
    for (const { enemy, blow, turns } of incoming) rolls.add(blow, this.survivalChances[enemy], turns);
    return rolls.killChance(life);
  }

  /** The chance that the unit falls even at the safest of its cells. */
  leastDeathChance(): number {
    if (this.leastKnown !== undefined) return this.leastKnown;
    const { moves, unit } = this;
    let least = 1;
    const stride = Math.ceil(moves.cells.length / MAX_REFUGES);
    for (let cellIndex = 0; cellIndex < moves.cells.length && least > 0; cellIndex += stride) {
      if (moves.isFree(cellIndex))
        least = Math.min(least, this.deathChance(this.at(moves.cells[cellIndex]), effectiveHpAfterBleed(unit)));
    }
    this.leastKnown = least;
    return least;
  }

  /** The extra damage that one area attack on the unit or a neighbor would do, for their standing together. */
  splash(cell: number): number {
    const { snapshot, unit, threat } = this;
    let sum = 0;
    for (const enemy of this.areaAttackers) {
      const area = threat.enemies[enemy].area as number;
      let worst = 0;
      for (const ally of this.stationaryAllies) {
        if (snapshot.gapFrom(unit, cell, ally) > area) continue;
        const isIt = (attack: IncomingAttack): boolean => attack.enemy === enemy;
        const attack = this.onAlly(ally).find(isIt) ?? this.at(cell).find(isIt);
        if (attack) worst += expectedDamage(attack.blow) * this.survivalChances[enemy];
      }
      sum += worst;
    }
    return sum;
  }

  /** How trapped the unit would be at a cell: 1 with no free exit, 1/4 with one, 1/9 with two, and so on. */
  entrapment(cell: number): number {
    const { snapshot, unit } = this;
    const incoming = this.at(cell);
    if (incoming.length === 0) return 0;
    const [steps, around] = [snapshot.stepsOf(unit), [] as number[]];
    around.length = snapshot.arena.topology.adjacent(cell, false, around);
    const taken = (exit: number): boolean =>
      incoming.some(
        ({ attackCell }) =>
          snapshot.arena.gap(snapshot.arena.point(exit), sizeOf(unit), snapshot.arena.point(attackCell), 1) === 0,
      );
    const exits = around.filter((exit) => steps(cell, exit) < Infinity && !taken(exit)).length;
    return 1 / ((1 + exits) * (1 + exits));
  }

  private targetShareOf(enemy: number): number {
    if (this.targetShares[enemy] < 0) {
      let others = 0;
      for (const ally of this.stationaryAllies) if (this.threat.canHit(enemy, ally)) others++;
      this.targetShares[enemy] = targetShare(others);
    }
    return this.targetShares[enemy];
  }
}
