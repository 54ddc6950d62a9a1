// Body blocking: the value of standing between enemies and an important ally, or a cell that the team must hold.
import type { Point } from '../../../nav/grid/types.js';
import type { Combatant } from '../../rules.js';
import { brainOf, effectiveHpAfterBleed, sizeOf } from '../board/combatant.js';
import { MoveGenerator } from '../board/move-generator.js';
import type { BattleSnapshot } from '../board/snapshot.js';
import { Squad } from '../squad/squad.js';
import type { Blocker, IncomingAttack } from '../threat/threat.js';
import { UnitRisk } from '../threat/unit-risk.js';

const MAX_WARDS = 2;
/** How many other allies a unit counts on to finish a wall that it begins. */
const MAX_HELPERS = 2;
/** The share of credit for a wall that needs helpers, since they may choose to do something else. */
const JOINT_SHARE = 0.7;
/** The work allowed for one unit's walls. It grows with a high power of `move`, so on a large board it runs out. */
const MAX_WORK = 120;

/** The attacks that are still possible with these blockers in place. */
type AttacksPast = (blockers: readonly Blocker[]) => IncomingAttack[];
type HarmOf = (incoming: readonly IncomingAttack[]) => number;

/** Whether a leader has no safe cell unless allies wall one off. It must then move before they do. */
export function isCornered(snapshot: BattleSnapshot, leader: Combatant): boolean {
  const moves = new MoveGenerator(snapshot, leader);
  const unitRisk = new UnitRisk(snapshot, new Squad(snapshot, [moves]), 0);
  return new BodyBlocking(snapshot, moves, unitRisk).ofLeader().size > 0;
}

export class BodyBlocking {
  private readonly snapshot: BattleSnapshot;
  private readonly moves: MoveGenerator;
  private readonly unitRisk: UnitRisk;
  private readonly until: number;

  constructor(snapshot: BattleSnapshot, moves: MoveGenerator, unitRisk: UnitRisk) {
    this.snapshot = snapshot;
    this.moves = moves;
    this.unitRisk = unitRisk;
    this.until = snapshot.meter.work + MAX_WORK;
  }

  private get isSpent(): boolean {
    return this.snapshot.meter.work > this.until;
  }

  /** For each cell at which the unit would keep an attacker from a ward, leader, healer or dying ally: the harm spared. */
  ofAllies(ward: Combatant | undefined): Map<number, number> {
    const { snapshot, unitRisk, moves } = this;
    const { unit } = moves;
    const spared = new Map<number, number>();
    if (unit.leader) return this.ofLeader();
    const isKeyAlly = (ally: Combatant): boolean =>
      Boolean(ally.leader || ally === ward || (ally.healer && !unit.healer));
    const isFrail = (ally: Combatant): boolean =>
      2 * effectiveHpAfterBleed(ally) <= effectiveHpAfterBleed(unit) && !snapshot.mayMove(ally) && !isKeyAlly(ally);
    const frail = snapshot.nearest(unit, 'allies', 1, { within: unit.move / moves.minStepCost + 1, where: isFrail });
    for (const ally of [...snapshot.nearest(unit, 'allies', MAX_WARDS, { where: isKeyAlly }), ...frail]) {
      const deathChanceOf = (incoming: readonly IncomingAttack[]): number =>
        unitRisk.deathChance(incoming, effectiveHpAfterBleed(ally));
      const harmOf = (incoming: readonly IncomingAttack[]): number =>
        unitRisk.damage(incoming, false) * (ally.leader ? 3 : 1.5) + deathChanceOf(incoming) * snapshot.worthOf(ally);
      const attacksPast = (blockers: readonly Blocker[]): IncomingAttack[] =>
        unitRisk.threat.on(ally, snapshot.arena.cell(ally.at), blockers);
      const exposed = unitRisk.onAlly(ally);
      const couldDie = deathChanceOf(exposed) > 0;
      if (!couldDie && frail.includes(ally)) continue;
      const helpers = couldDie && !frail.includes(ally) ? this.helpersNear(ally) : [];
      for (const [cell, saved] of this.savings(exposed, attacksPast, harmOf, helpers)) {
        spared.set(cell, (spared.get(cell) ?? 0) + saved * (snapshot.mayMove(ally) ? 0.5 : 1));
      }
    }
    return spared;
  }

  /** For a leader with no safe cell: at each one that allies could still wall off, the harm that they would spare it. */
  ofLeader(): Map<number, number> {
    const { snapshot, unitRisk, moves } = this;
    const { unit, cells } = moves;
    const spared = new Map<number, number>();
    const helpers = unitRisk.leastDeathChance() > 0 ? this.helpersNear(unit) : [];
    if (helpers.length === 0) return spared;
    const harmOf: HarmOf = (incoming) =>
      unitRisk.deathChance(incoming, effectiveHpAfterBleed(unit)) * snapshot.worthOf(unit);
    for (const cell of cells.filter((_, cellIndex) => moves.isFree(cellIndex))) {
      if (this.isSpent) break;
      const attacksPast: AttacksPast = (blockers) => unitRisk.threat.on(unit, cell, blockers);
      const saved = harmOf(unitRisk.at(cell)) - this.leastHarm(attacksPast, harmOf, [{ unit, cell }], helpers);
      if (saved > 0) spared.set(cell, JOINT_SHARE * saved);
    }
    return spared;
  }

  /** For each cell at which the unit would keep enemies off the cells that it must hold: the share that it saves. */
  ofCells(held: readonly Point[]): Map<number, number> {
    const { snapshot, unitRisk, moves } = this;
    const { threat } = unitRisk;
    const shares = new Map<number, number>();
    const open = held.map((at) => snapshot.arena.cell(at)).filter((cell) => threat.intruders(cell).length > 0);
    const helpers = open.length > 0 ? this.helpersNear(moves.unit) : [];
    const isLost = (incoming: readonly IncomingAttack[]): number => Math.min(1, incoming.length);
    for (const goal of open) {
      const attacksPast = (blockers: readonly Blocker[]): IncomingAttack[] => threat.intruders(goal, blockers);
      for (const [cell, saved] of this.savings(attacksPast([]), attacksPast, isLost, helpers)) {
        shares.set(cell, (shares.get(cell) ?? 0) + saved / open.length);
      }
    }
    return shares;
  }

  /** How much of some harm the unit prevents at each cell that prevents any. */
  private savings(
    exposed: readonly IncomingAttack[],
    attacksPast: AttacksPast,
    harmOf: HarmOf,
    helpers: readonly MoveGenerator[],
  ): [cell: number, saved: number][] {
    const before = harmOf(exposed);
    const blockers = this.blockersAgainst(exposed, this.moves, []);
    const alone = blockers.map((blocker) => (this.isSpent ? 0 : before - harmOf(attacksPast([blocker]))));
    const isEnough = helpers.length === 0 || alone.includes(before);
    const savings = blockers.map((blocker, i): [number, number] => {
      const together =
        isEnough || this.isSpent ? 0 : JOINT_SHARE * (before - this.leastHarm(attacksPast, harmOf, [blocker], helpers));
      return [blocker.cell, Math.max(alone[i], together)];
    });
    return savings.filter(([, saved]) => saved > 0);
  }

  /** The least harm that is still possible, if the `spare` allies also block at their best cells. */
  private leastHarm(
    attacksPast: AttacksPast,
    harmOf: HarmOf,
    blockers: readonly Blocker[],
    spare: readonly MoveGenerator[],
  ): number {
    const left = attacksPast(blockers);
    let least = harmOf(left);
    for (const [i, helper] of spare.entries()) {
      if (least === 0 || this.isSpent) break;
      for (const blocker of this.blockersAgainst(left.slice(0, 1), helper, blockers)) {
        if (least > 0 && !this.isSpent)
          least = Math.min(least, this.leastHarm(attacksPast, harmOf, [...blockers, blocker], spare.slice(i + 1)));
      }
    }
    return least;
  }

  /** The free cells of `walker` that lie on an attacker's path. No other cell can block these attacks. */
  private blockersAgainst(
    incoming: readonly IncomingAttack[],
    walker: MoveGenerator,
    others: readonly Blocker[],
  ): Blocker[] {
    if (incoming.length === 0) return [];
    const { snapshot } = this;
    const { threat } = this.unitRisk;
    const { unit, cells } = walker;
    const onTrails = new Set<number>();
    const { ring } = snapshot.scratch;
    for (const attack of incoming) {
      for (const step of threat.pathOf(attack)) {
        const size = sizeOf(threat.enemies[attack.enemy]);
        const count = snapshot.arena.around(snapshot.arena.point(step), size, sizeOf(unit), 0, 0, ring);
        for (let i = 0; i < count; i++) onTrails.add(ring[i]);
      }
    }
    snapshot.meter.addCells(cells.length / 8);
    const stops = (cell: number): boolean =>
      onTrails.has(cell) && !others.some((other) => snapshot.overlap(unit, cell, other.unit, other.cell));
    const isOpen = (cellIndex: number): boolean =>
      walker.isFree(cellIndex) || walker.occupants[cellIndex] === this.moves.unit;
    return cells.filter((cell, cellIndex) => isOpen(cellIndex) && stops(cell)).map((cell) => ({ unit, cell }));
  }

  private helpersNear(center: Combatant): MoveGenerator[] {
    const { snapshot, moves } = this;
    const couldHelp = (ally: Combatant): boolean =>
      ally !== moves.unit && snapshot.mayMove(ally) && !ally.leader && brainOf(ally) !== 'player';
    return snapshot
      .nearest(center, 'allies', MAX_HELPERS, { where: couldHelp })
      .map((ally) => new MoveGenerator(snapshot, ally));
  }
}
