// A few ready units near one fight plan together. The plan says which acts first, which kills it can count on, and
// which cells its squadmates need. It is made again after every turn, so it adapts to the dice.
import type { Combatant, Impact } from '../../rules.js';
import { effectiveHp, rangeOf, sizeOf } from '../board/combatant.js';
import { MoveGenerator } from '../board/move-generator.js';
import { DamageRolls, maxDamage } from '../board/probability.js';
import type { BattleSnapshot } from '../board/snapshot.js';
import { TURN_VALUE } from '../scoring/weights.js';
import { alliesAtRisk } from '../threat/allies-at-risk.js';
import { CellMatching } from '../threat/cell-matching.js';
import { type AttackOption, attackOptionsOf } from './attack-options.js';
import { AttackOrder } from './attack-order.js';
import { bestKillPlan, hitsOf, type KillPlan, killsOf, type PlannedKill, type PossibleHit } from './focus-fire.js';

/** For this many of the enemies that it could kill, a squad checks which attacks the kill would open up. */
const MAX_OPENINGS = 2;

export class Squad {
  readonly members: readonly MoveGenerator[];
  /** The enemies that it could kill. */
  readonly killable: readonly Combatant[];
  private readonly snapshot: BattleSnapshot;
  /** The attacks that can be made with every enemy still standing. */
  private readonly attacks: readonly AttackOption[];
  private readonly hits: ReadonlyMap<Combatant, readonly PossibleHit[]>;
  private readonly rescueValues: ReadonlyMap<Combatant, number>;
  private readonly plan: KillPlan;

  constructor(snapshot: BattleSnapshot, members: readonly MoveGenerator[]) {
    this.snapshot = snapshot;
    this.members = members;
    const mates = members.map(({ unit }) => unit);
    this.attacks = members.flatMap((moves, member) => attackOptionsOf(snapshot, mates, member, moves));
    this.hits = hitsOf(this.attacks);
    let kills = this.killsAmong(this.hits);
    const targets = kills.map(([{ target }]) => target);
    const behind = targets.slice(0, MAX_OPENINGS).flatMap((killed) => this.attacksBehind(killed, mates));
    if (behind.length > 0) kills = this.killsAmong(hitsOf([...this.attacks, ...behind]));
    const stunned = members.flatMap(({ stunnable }) => stunnable);
    this.killable = kills.map(([{ target }]) => target);
    this.rescueValues = alliesAtRisk(snapshot, members[0], [...new Set([...this.killable, ...stunned])]);
    this.plan = bestKillPlan(snapshot, members, members.length > 1 ? kills : [], (kill) => this.gainOf(kill));
  }

  /** The index of the member that should act now. With `mustShelter`, only a planned kill goes before member 0. */
  first(mustShelter: boolean): number {
    if (this.plan.attackOrder) return this.plan.attackOrder.order[0];
    if (mustShelter) return 0;
    const helper = this.members.findIndex((_, member) => this.preparesAnAttack(member));
    if (helper >= 0) return helper;
    const netValueOf = ({ damage, counterRisk, waste }: AttackOption): number => damage - counterRisk - waste;
    for (const option of this.attacks.toSorted((a, b) => netValueOf(b) - netValueOf(a))) {
      const attackOrder = AttackOrder.of(this.snapshot, this.members, [option]);
      if (attackOrder) return attackOrder.order[0];
    }
    return 0;
  }

  /** What allies stand to lose if an enemy gets its next turn, in hit points. */
  rescueValue(enemy: Combatant): number {
    return this.rescueValues.get(enemy) ?? 0;
  }

  /** The chance that the plan kills an enemy without this member. */
  plannedKillChance(member: number, enemy: Combatant): number {
    const kill = this.plan.kills.find(({ target }) => target === enemy);
    const involves = (option: AttackOption): boolean => option.member === member || this.opens(member, option);
    return kill && !kill.attacks.some(involves) ? kill.chance : 0;
  }

  /** The value, in hit points, of the planned kills that need this enemy to die first. */
  openingValue(enemy: Combatant): number {
    let sum = 0;
    for (const { target, attacks, chance } of this.plan.kills) {
      if (attacks.some(({ after }) => after === enemy)) sum += chance * this.snapshot.worthOf(target);
    }
    return sum;
  }

  /**
   * The chance that a member's attack from a cell and its squadmates' attacks kill an enemy, and its share of the
   * credit.
   */
  jointKill(
    member: number,
    cell: number,
    enemy: Combatant,
    blow: Impact,
  ): { chance: number; share: number } | undefined {
    const hits = this.hits.get(enemy);
    if (!hits || hits.length < 2) return undefined;
    const { assignments, kills } = this.plan;
    const life = effectiveHp(enemy);
    const matching = new CellMatching((i) => hits[i].option.cells, cell);
    let [total, needed, counted] = [maxDamage(blow), 1, 1 << member];
    const rolls = new DamageRolls().add(blow);
    for (const [i, { option, blow: theirs }] of hits.entries()) {
      // Do not count on a squadmate that has another assignment, or that would have to spend something scarce.
      const assignment = assignments.find((each) => each.member === option.member);
      if (
        counted & (1 << option.member) ||
        (assignment ? assignment !== option : option.waste > 0) ||
        !matching.assign(i)
      )
        continue;
      counted |= 1 << option.member;
      if (total < life) needed++;
      total += maxDamage(theirs);
      rolls.add(theirs);
    }
    if (total < life) return undefined;
    const planned = kills.some(
      ({ target, attacks }) => target === enemy && attacks.some((each) => each.member === member),
    );
    return { chance: rolls.killChance(life), share: planned ? 1 : 1 / (needed + 1) };
  }

  /** For each of a member's cells, what its squadmates lose if it ends its move there, in hit points. */
  claims(member: number): number[] | undefined {
    const theirs = this.attacks.filter((option) => option.member !== member);
    if (theirs.length === 0 && !this.plan.attackOrder) return undefined;
    const { snapshot } = this;
    const { unit, cells, occupants } = this.members[member];
    const attackCells = this.neededCells(theirs);
    const blasts = theirs.filter(({ hitsSquadmate }) => hitsSquadmate);
    return cells.map((cell, cellIndex) => {
      if (occupants[cellIndex]) return 0;
      let loss = attackCells.get(cell) ?? 0;
      if (sizeOf(unit) > 1)
        loss = Math.max(...snapshot.arena.footprint(cell, sizeOf(unit)).map((at) => attackCells.get(at) ?? 0));
      for (const { member: mate, target, damage } of blasts) {
        const isUnder = snapshot.gapFrom(unit, cell, target) <= (this.members[mate].unit.area ?? 0);
        if (isUnder) loss = Math.max(loss, damage + TURN_VALUE * snapshot.typicalHp);
      }
      return Math.max(loss, this.killsLost(member, cell));
    });
  }

  private killsLost(member: number, cell: number): number {
    const { snapshot, members } = this;
    const { kills, assignments, attackOrder } = this.plan;
    if (!attackOrder?.obstructs(member, cell) || AttackOrder.of(snapshot, members, assignments, member, cell)) return 0;
    const lost = kills.filter(({ attacks }) => !AttackOrder.of(snapshot, members, attacks, member, cell));
    const gains = (lost.length > 0 ? lost : kills).map((kill) => this.gainOf(kill));
    return lost.length > 0 ? Math.max(...gains) : Math.min(...gains);
  }

  /** The cells without which some of these attacks could not be made, each with the damage that would be lost. */
  private neededCells(attacks: readonly AttackOption[]): Map<number, number> {
    const mates = this.members.flatMap((_, mate) => {
      const own = attacks.filter(({ member }) => member === mate);
      const damage = own.reduce((most, option) => Math.max(most, option.damage), 0);
      return own.length > 0 ? [{ cells: own.flatMap(({ cells }) => cells), damage }] : [];
    });
    const dealt = (matching: CellMatching): number =>
      mates.reduce((sum, { damage }, i) => sum + (matching.assign(i) ? damage : 0), 0);
    const open = new CellMatching((i) => mates[i].cells);
    const most = dealt(open);
    const attackCells = new Map<number, number>();
    for (const [i, cell] of open.assigned.entries()) {
      if (cell < 0 || mates[i].cells.some((other) => open.isFree(other))) continue;
      attackCells.set(cell, most - dealt(new CellMatching((mate) => mates[mate].cells, cell)));
    }
    return attackCells;
  }

  private gainOf({ target, chance }: PlannedKill): number {
    return chance * (this.snapshot.worthOf(target) + effectiveHp(target) / 2 + this.rescueValue(target));
  }

  /** Whether an attack waits on a kill that a member has a part in. */
  private opens(member: number, { after }: AttackOption): boolean {
    const kill = after && this.plan.kills.find(({ target }) => target === after);
    return kill?.attacks.some((option) => option.member === member) ?? false;
  }

  private killsAmong(hits: ReadonlyMap<Combatant, readonly PossibleHit[]>): PlannedKill[][] {
    return [...hits].map(([enemy, each]) => killsOf(enemy, each, this.members)).filter((kills) => kills.length > 0);
  }

  /** The attacks that an enemy's fall would open up. */
  private attacksBehind(killed: Combatant, mates: readonly Combatant[]): AttackOption[] {
    const { snapshot, members, attacks } = this;
    if (members.length < 2) return [];
    return members.flatMap(({ unit, minStepCost }, member) => {
      const stepsLeft = unit.move / minStepCost - snapshot.gap(unit, killed);
      if (stepsLeft < 0) return [];
      const isNew = (enemy: Combatant): boolean =>
        !attacks.some((each) => each.member === member && each.target === enemy);
      const radius = stepsLeft + rangeOf(unit)[1];
      const behind = snapshot.enemies.filter(
        (enemy) => enemy !== killed && snapshot.gap(killed, enemy) <= radius && isNew(enemy),
      );
      return behind.length > 0
        ? attackOptionsOf(snapshot, mates, member, new MoveGenerator(snapshot, unit, { opening: { killed, behind } }))
        : [];
    });
  }

  /** Whether a member can spare a squadmate a counterattack by a stun, or help it to live through one. */
  private preparesAnAttack(member: number): boolean {
    const moves = this.members[member];
    const countered = this.attacks.filter((option) => option.member !== member && option.counterRisk > 0);
    if (countered.some(({ target }) => moves.stunnable.includes(target))) return true;
    return countered.some(({ member: mate, counterRisk }) => {
      const { unit } = this.members[mate];
      const helps = ({ heal, shield }: Impact): boolean => Boolean(heal || shield);
      return (
        counterRisk >= effectiveHp(unit) &&
        moves.actions.some(({ target, forecast }) => target === unit && forecast?.impacts.some(helps))
      );
    });
  }
}
