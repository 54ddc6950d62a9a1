// The few ready units around a fight plan together. For each enemy they list the smallest groups that could fell it
// with a cell each, and then take the best set of groups that share no unit. The plan says who acts first, and tells
// that unit what it can count on and which cells its mates need. It is made again after every turn, so it follows the dice.
import type { Combatant } from '../rules.js';
import { expectedDamage, mostDamage, Volley } from './odds.js';
import type { Choice, Options } from './options.js';
import { lifeOf, type Scene } from './scene.js';
import { Seating } from './seating.js';

/** Groups are the bits of a number, and all of them are tried. */
export const SQUAD_SIZE = 6;

/** One member's best attack on one enemy. */
interface Offer {
  readonly member: number;
  readonly choice: Choice;
  readonly damage: number;
  /** The cells that it can make that attack from, the free ones first. */
  readonly cells: number[];
  /** The least counterstrike that it must take for it. */
  counter: number;
}

interface Kill {
  readonly target: Combatant;
  readonly group: number;
  readonly offers: readonly Offer[];
  readonly chance: number;
  readonly value: number;
}

function seatAll(offers: readonly Offer[], banned = -1): number[] | undefined {
  const seating = new Seating((i) => offers[i].cells, banned);
  return offers.every((_, i) => seating.seat(i)) ? seating.seats : undefined;
}

export class Squad {
  readonly members: readonly Options[];
  /** The best first. */
  readonly kills: readonly Kill[];
  private readonly scene: Scene;
  /** For each enemy, the strongest first. */
  private readonly offers = new Map<Combatant, Offer[]>();
  private readonly volley = new Volley();

  constructor(scene: Scene, members: readonly Options[]) {
    this.scene = scene;
    this.members = members;
    if (members.length > 1) for (let member = 0; member < members.length; member++) this.hear(member);
    for (const offers of this.offers.values()) offers.sort((a, b) => b.damage - a.damage || a.member - b.member);
    this.kills = this.plan();
  }

  /** Who should act now, as an index in `members`. */
  first(): number {
    for (const { offers } of this.kills) {
      const seats = seatAll(offers) as number[];
      const waitsFor = offers.map(({ member }, i) => {
        const holder = this.scene.inTheWay(this.members[member].unit, seats[i]);
        return holder ? this.members.findIndex(({ unit }) => unit === holder) : undefined;
      });
      const blocker = waitsFor.find((member) => member !== undefined && member >= 0);
      if (blocker !== undefined) return blocker;
      // Whoever would suffer the worst counterstrike goes last, and by then there is none.
      const [safest] = offers.filter((_, i) => waitsFor[i] === undefined).sort((a, b) => a.counter - b.counter);
      if (safest) return safest.member;
    }
    let [first, best] = [0, -Infinity];
    for (const offers of this.offers.values()) {
      for (const { member, damage, counter, cells } of offers) {
        if (damage - counter <= best || this.scene.inTheWay(this.members[member].unit, cells[0])) continue;
        [first, best] = [member, damage - counter];
      }
    }
    return first;
  }

  /** The chance that the plan fells an enemy without this member. */
  doom(member: number, enemy: Combatant): number {
    for (const kill of this.kills) if (kill.target === enemy && !(kill.group & (1 << member))) return kill.chance;
    return 0;
  }

  /** The chance that a member's attack and its mates' fell the target, and the member's share of the credit. */
  jointKill(member: number, { stop, target, blow }: Choice): { chance: number; share: number } | undefined {
    const offers = target && this.offers.get(target);
    if (!blow || !offers || offers.length < 2) return undefined;
    const life = lifeOf(target);
    let busy = 1 << member;
    for (const kill of this.kills) if (kill.target !== target) busy |= kill.group;
    const seating = new Seating((i) => offers[i].cells, this.members[member].cells[stop]);
    let [total, needed] = [mostDamage(blow), 1];
    this.volley.clear().add(blow);
    for (let i = 0; i < offers.length; i++) {
      const mate = offers[i].choice.blow;
      if (busy & (1 << offers[i].member) || !mate || !seating.seat(i)) continue;
      if (total < life) needed++;
      total += mostDamage(mate);
      this.volley.add(mate);
    }
    if (total < life) return undefined;
    const planned = this.kills.some((kill) => kill.target === target && kill.group & (1 << member));
    return { chance: this.volley.chanceToFell(life), share: planned ? 1 : 1 / (needed + 1) };
  }

  /** What the mates lose if a member ends its move on each of the cells that they need, in hit points. */
  claims(member: number): Map<number, number> {
    const claims = new Map<number, number>();
    const claim = (cell: number, loss: number): unknown => claims.set(cell, Math.max(loss, claims.get(cell) ?? 0));
    for (const { group, offers, value } of this.kills) {
      if (group & (1 << member)) continue;
      for (const cell of seatAll(offers) as number[]) if (!seatAll(offers, cell)) claim(cell, value);
    }
    const all = [...this.offers.values()].flat();
    const mates = this.members.flatMap((_, mate) => {
      const own = mate === member ? [] : all.filter((offer) => offer.member === mate);
      const damage = own.reduce((most, offer) => Math.max(most, offer.damage), 0);
      return own.length > 0 ? [{ cells: own.flatMap(({ cells }) => cells), damage }] : [];
    });
    const dealt = (seating: Seating): number =>
      mates.reduce((sum, { damage }, i) => sum + (seating.seat(i) ? damage : 0), 0);
    const open = new Seating((i) => mates[i].cells);
    const most = dealt(open);
    for (const [i, cell] of open.seats.entries()) {
      if (cell < 0 || mates[i].cells.some((other) => open.isFree(other))) continue;
      const loss = most - dealt(new Seating((mate) => mates[mate].cells, cell));
      if (loss > 0) claim(cell, loss);
    }
    return claims;
  }

  private hear(member: number): void {
    const options = this.members[member];
    for (const choice of options.actions) {
      const { stop, target, blow, forecast } = choice;
      if (!target || !blow || !forecast) continue;
      const offers = this.offers.get(target) ?? [];
      this.offers.set(target, offers);
      const damage = expectedDamage(blow);
      const counter = forecast.counter ? expectedDamage(forecast.counter) : 0;
      const held = offers.at(-1)?.member === member ? (offers.at(-1) as Offer) : undefined;
      // An attack that uses nothing up is preferred, so that a plan does not count on what its owner may save.
      const thrift = held ? (held.choice.forecast?.cost ?? 0) - (forecast.cost ?? 0) : 0;
      if (!held || thrift > 0 || (thrift === 0 && damage > held.damage)) {
        offers[offers.length - (held ? 1 : 0)] = { member, choice, damage, cells: [options.cells[stop]], counter };
      } else if (thrift === 0 && damage === held.damage) {
        if (options.isFree(stop)) held.cells.unshift(options.cells[stop]);
        else held.cells.push(options.cells[stop]);
        held.counter = Math.min(held.counter, counter);
      }
    }
  }

  /** The groups that could fell a target, and have nobody to spare. */
  private killsOf(target: Combatant, offers: readonly Offer[]): Kill[] {
    const kills: Kill[] = [];
    const extend = (chosen: readonly Offer[], from: number, life: number): void => {
      for (let i = from; i < offers.length; i++) {
        const group = [...chosen, offers[i]];
        const left = life - mostDamage(offers[i].choice.blow ?? {});
        if (left > 0) extend(group, i + 1, left);
        else if (seatAll(group)) kills.push(this.rate(target, group));
      }
    };
    const most = offers.reduce((sum, { choice }) => sum + mostDamage(choice.blow ?? {}), 0);
    if (most >= lifeOf(target)) extend([], 0, lifeOf(target));
    return kills;
  }

  private rate(target: Combatant, offers: readonly Offer[]): Kill {
    let [group, price, worst] = [0, 0, 0];
    this.volley.clear();
    for (const { member, choice, damage, counter } of offers) {
      group |= 1 << member;
      this.volley.add(choice.blow ?? {});
      // Damage past the kill is damage that the member could have dealt elsewhere.
      price += counter / 2 + damage / 4 + (choice.forecast?.cost ?? 0);
      worst = Math.max(worst, counter / 2);
    }
    const chance = this.volley.chanceToFell(lifeOf(target));
    const value = chance * (this.scene.worthOf(target) + lifeOf(target) / 2) - price + worst;
    return { target, group, offers, chance, value };
  }

  /** Takes the targets one at a time, keeping the best plan for each set of members. */
  private plan(): Kill[] {
    let plans = new Map([[0, { value: 0, kills: [] as Kill[] }]]);
    for (const [target, offers] of this.offers) {
      const kills = this.killsOf(target, offers);
      if (kills.length === 0) continue;
      const next = new Map(plans);
      for (const [used, plan] of plans) {
        for (const kill of kills) {
          const value = plan.value + kill.value;
          if (used & kill.group || value <= (next.get(used | kill.group)?.value ?? 0)) continue;
          next.set(used | kill.group, { value, kills: [...plan.kills, kill] });
        }
      }
      plans = next;
    }
    const best = [...plans.values()].reduce((best, plan) => (plan.value > best.value ? plan : best));
    return best.kills.sort((a, b) => b.value - a.value);
  }
}
