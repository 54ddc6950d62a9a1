// The few ready units around a fight plan together. The plan says who acts first, and tells that unit what it can count
// on and which cells its mates need. It is made again after every turn, so it follows the dice.
import type { Combatant, Impact } from '../../rules.js';
import { Options } from '../board/move-generator.js';
import { mostDamage, Volley } from '../board/probability.js';
import { lifeOf, rangeOf, type Scene, sizeOf } from '../board/snapshot.js';
import { TURN } from '../scoring/weights.js';
import { stakesOf } from '../threat/allies-at-risk.js';
import { Seating } from '../threat/cell-matching.js';
import { type Offer, offersOf } from './attack-options.js';
import { Schedule } from './attack-order.js';
import { bestPlan, type Hit, hitsOf, type Kill, killsOf, type Plan } from './focus-fire.js';

export const SQUAD_SIZE = 6;
/** Of the enemies that it could fell, a squad looks behind this many. */
const MOST_BREACHES = 2;

export class Squad {
  readonly members: readonly Options[];
  /** The enemies that it could fell. */
  readonly mortal: readonly Combatant[];
  private readonly scene: Scene;
  /** The attacks that can be made with every enemy still standing. */
  private readonly offers: readonly Offer[];
  private readonly hits: ReadonlyMap<Combatant, readonly Hit[]>;
  private readonly stakes: ReadonlyMap<Combatant, number>;
  private readonly plan: Plan;
  private readonly volley = new Volley();

  constructor(scene: Scene, members: readonly Options[]) {
    this.scene = scene;
    this.members = members;
    const mates = members.map(({ unit }) => unit);
    this.offers = members.flatMap((options, member) => offersOf(scene, mates, member, options));
    this.hits = hitsOf(this.offers);
    let kills = this.killsAmong(this.hits);
    const targets = kills.map(([{ target }]) => target);
    const behind = targets.slice(0, MOST_BREACHES).flatMap((fallen) => this.offersBehind(fallen, mates));
    if (behind.length > 0) kills = this.killsAmong(hitsOf([...this.offers, ...behind]));
    const stunned = members.flatMap(({ stunnable }) => stunnable);
    this.mortal = kills.map(([{ target }]) => target);
    this.stakes = stakesOf(scene, members[0], [...new Set([...this.mortal, ...stunned])]);
    this.plan = bestPlan(scene, members, members.length > 1 ? kills : [], (kill) => this.gainOf(kill));
  }

  /** Who should act now, as an index in `members`. If the first of them is `pressed`, only a kill comes before it. */
  first(pressed: boolean): number {
    if (this.plan.schedule) return this.plan.schedule.order[0];
    if (pressed) return 0;
    const helper = this.members.findIndex((_, member) => this.preparesAnAttack(member));
    if (helper >= 0) return helper;
    const meritOf = ({ damage, risk, waste }: Offer): number => damage - risk - waste;
    for (const offer of this.offers.toSorted((a, b) => meritOf(b) - meritOf(a))) {
      const schedule = Schedule.of(this.scene, this.members, [offer]);
      if (schedule) return schedule.order[0];
    }
    return 0;
  }

  /** What allies stand to lose if an enemy gets its next turn, in hit points. */
  stakeIn(enemy: Combatant): number {
    return this.stakes.get(enemy) ?? 0;
  }

  /** The chance that the plan fells an enemy without this member. */
  doom(member: number, enemy: Combatant): number {
    const kill = this.plan.kills.find(({ target }) => target === enemy);
    const involves = (offer: Offer): boolean => offer.member === member || this.opens(member, offer);
    return kill && !kill.offers.some(involves) ? kill.chance : 0;
  }

  /** What the kills are worth that the plan has waiting on an enemy's fall, in hit points. */
  breach(enemy: Combatant): number {
    let sum = 0;
    for (const { target, offers, chance } of this.plan.kills) {
      if (offers.some(({ after }) => after === enemy)) sum += chance * this.scene.worthOf(target);
    }
    return sum;
  }

  /** The chance that a member's blow from a cell and its mates' fell an enemy, and the member's share of the credit. */
  jointKill(
    member: number,
    cell: number,
    enemy: Combatant,
    blow: Impact,
  ): { chance: number; share: number } | undefined {
    const hits = this.hits.get(enemy);
    if (!hits || hits.length < 2) return undefined;
    const { roles, kills } = this.plan;
    const life = lifeOf(enemy);
    const seating = new Seating((i) => hits[i].offer.cells, cell);
    let [total, needed, counted] = [mostDamage(blow), 1, 1 << member];
    this.volley.clear().add(blow);
    for (const [i, { offer, blow: theirs }] of hits.entries()) {
      // A plan does not count on what its owner may prefer to save.
      const role = roles.find((each) => each.member === offer.member);
      if (counted & (1 << offer.member) || (role ? role !== offer : offer.waste > 0) || !seating.seat(i)) continue;
      counted |= 1 << offer.member;
      if (total < life) needed++;
      total += mostDamage(theirs);
      this.volley.add(theirs);
    }
    if (total < life) return undefined;
    const planned = kills.some(
      ({ target, offers }) => target === enemy && offers.some((each) => each.member === member),
    );
    return { chance: this.volley.chanceToFell(life), share: planned ? 1 : 1 / (needed + 1) };
  }

  /** For each of a member's cells, what its mates lose if it ends its move there, in hit points. */
  claims(member: number): number[] | undefined {
    const theirs = this.offers.filter((offer) => offer.member !== member);
    if (theirs.length === 0 && !this.plan.schedule) return undefined;
    const { scene } = this;
    const { unit, cells, holders } = this.members[member];
    const posts = this.neededPosts(theirs);
    const blasts = theirs.filter(({ scatters }) => scatters);
    return cells.map((cell, stop) => {
      if (holders[stop]) return 0;
      let loss = posts.get(cell) ?? 0;
      if (sizeOf(unit) > 1)
        loss = Math.max(...scene.arena.footprint(cell, sizeOf(unit)).map((at) => posts.get(at) ?? 0));
      for (const { member: mate, target, damage } of blasts) {
        const isUnder = scene.gapFrom(unit, cell, target) <= (this.members[mate].unit.area ?? 0);
        if (isUnder) loss = Math.max(loss, damage + TURN * scene.scale);
      }
      return Math.max(loss, this.killsLost(member, cell));
    });
  }

  private killsLost(member: number, cell: number): number {
    const { scene, members } = this;
    const { kills, roles, schedule } = this.plan;
    if (!schedule?.hinders(member, cell) || Schedule.of(scene, members, roles, member, cell)) return 0;
    const lost = kills.filter(({ offers }) => !Schedule.of(scene, members, offers, member, cell));
    const gains = (lost.length > 0 ? lost : kills).map((kill) => this.gainOf(kill));
    return lost.length > 0 ? Math.max(...gains) : Math.min(...gains);
  }

  /** The cells without which some of these attacks could not be made, each with the damage that would be lost. */
  private neededPosts(offers: readonly Offer[]): Map<number, number> {
    const mates = this.members.flatMap((_, mate) => {
      const own = offers.filter(({ member }) => member === mate);
      const damage = own.reduce((most, offer) => Math.max(most, offer.damage), 0);
      return own.length > 0 ? [{ cells: own.flatMap(({ cells }) => cells), damage }] : [];
    });
    const dealt = (seating: Seating): number =>
      mates.reduce((sum, { damage }, i) => sum + (seating.seat(i) ? damage : 0), 0);
    const open = new Seating((i) => mates[i].cells);
    const most = dealt(open);
    const posts = new Map<number, number>();
    for (const [i, cell] of open.seats.entries()) {
      if (cell < 0 || mates[i].cells.some((other) => open.isFree(other))) continue;
      posts.set(cell, most - dealt(new Seating((mate) => mates[mate].cells, cell)));
    }
    return posts;
  }

  private gainOf({ target, chance }: Kill): number {
    return chance * (this.scene.worthOf(target) + lifeOf(target) / 2 + this.stakeIn(target));
  }

  /** Whether an attack waits on a kill that a member has a part in. */
  private opens(member: number, { after }: Offer): boolean {
    const kill = after && this.plan.kills.find(({ target }) => target === after);
    return kill?.offers.some((offer) => offer.member === member) ?? false;
  }

  private killsAmong(hits: ReadonlyMap<Combatant, readonly Hit[]>): Kill[][] {
    return [...hits].map(([enemy, each]) => killsOf(enemy, each, this.members)).filter((kills) => kills.length > 0);
  }

  /** The attacks that an enemy's fall would open up. */
  private offersBehind(fallen: Combatant, mates: readonly Combatant[]): Offer[] {
    const { scene, members, offers } = this;
    if (members.length < 2) return [];
    return members.flatMap(({ unit, stride }, member) => {
      const stepsLeft = unit.move / stride - scene.gap(unit, fallen);
      if (stepsLeft < 0) return [];
      const isNew = (enemy: Combatant): boolean =>
        !offers.some((each) => each.member === member && each.target === enemy);
      const radius = stepsLeft + rangeOf(unit)[1];
      const behind = scene.enemies.filter(
        (enemy) => enemy !== fallen && scene.gap(fallen, enemy) <= radius && isNew(enemy),
      );
      return behind.length > 0
        ? offersOf(scene, mates, member, new Options(scene, unit, { breach: { fallen, behind } }))
        : [];
    });
  }

  /** Whether a member can spare a mate a counterstrike by a stun, or help it to live through one. */
  private preparesAnAttack(member: number): boolean {
    const options = this.members[member];
    const answered = this.offers.filter((offer) => offer.member !== member && offer.risk > 0);
    if (answered.some(({ target }) => options.stunnable.includes(target))) return true;
    return answered.some(({ member: mate, risk }) => {
      const { unit } = this.members[mate];
      const helps = ({ heal, shield }: Impact): boolean => Boolean(heal || shield);
      return (
        risk >= lifeOf(unit) &&
        options.actions.some(({ target, forecast }) => target === unit && forecast?.impacts.some(helps))
      );
    });
  }
}
