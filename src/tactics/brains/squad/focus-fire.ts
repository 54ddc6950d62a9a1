// The best set of kills that a squad can make together. For each enemy it lists the groups that could fell it and have
// nobody to spare. Then it searches for the most valuable groups that ask one attack of each member and have a schedule.
import type { Combatant, Impact } from '../../rules.js';
import type { Options } from '../board/move-generator.js';
import { mostDamage, Volley } from '../board/probability.js';
import { lifeOf, type Scene } from '../board/snapshot.js';
import { Seating } from '../threat/cell-matching.js';
import type { Offer } from './attack-options.js';
import { Schedule } from './attack-order.js';

/** Only this many of the strongest attacks on an enemy are combined, and this many sets of kills are scheduled. */
const MOST_COMBINED = 9;
const MOST_SCHEDULED = 48;

/** What an offer does to one enemy. */
export interface Hit {
  readonly offer: Offer;
  readonly blow: Impact;
}

export interface Kill {
  readonly target: Combatant;
  /** In the order preferred. */
  readonly offers: readonly Offer[];
  readonly chance: number;
  /** What the members give up for it, in hit points. */
  readonly price: number;
}

export interface Plan {
  /** The best first. */
  readonly kills: readonly Kill[];
  readonly roles: readonly Offer[];
  readonly schedule: Schedule | undefined;
}

/** Damage past the kill is damage that the member could have dealt elsewhere. */
const priceOf = ({ risk, damage, blows, waste }: Offer): number => risk / 2 + damage / blows.length / 4 + waste;

/** For each enemy, the strongest first. */
export function hitsOf(offers: readonly Offer[]): Map<Combatant, Hit[]> {
  const byEnemy = new Map<Combatant, Hit[]>();
  for (const offer of offers) {
    for (const { enemy, blow } of offer.blows) {
      const hits = byEnemy.get(enemy) ?? [];
      hits.push({ offer, blow });
      byEnemy.set(enemy, hits);
    }
  }
  for (const hits of byEnemy.values()) hits.sort((a, b) => mostDamage(b.blow) - mostDamage(a.blow));
  return byEnemy;
}

function killBy(target: Combatant, group: readonly Hit[], members: readonly Options[]): Kill {
  const volley = new Volley();
  for (const { blow } of group) volley.add(blow);
  // Blasts go before anyone closes in. Whoever would suffer the worst counterstrike goes last, when there is none.
  const areaOf = ({ member }: Offer): number => members[member].unit.area ?? 0;
  const offers = group.map(({ offer }) => offer).sort((a, b) => areaOf(b) - areaOf(a) || a.risk - b.risk);
  const last = offers[offers.length - 1];
  const price = offers.reduce((sum, offer) => sum + priceOf(offer), last.target === target ? -last.risk / 2 : 0);
  return { target, offers, chance: volley.chanceToFell(lifeOf(target)), price };
}

export function killsOf(target: Combatant, hits: readonly Hit[], members: readonly Options[]): Kill[] {
  const kills: Kill[] = [];
  const fits = (group: readonly Hit[]): boolean => {
    const seating = new Seating((i) => group[i].offer.cells);
    return group.every((_, i) => seating.seat(i));
  };
  const extend = (chosen: readonly Hit[], from: number, life: number): void => {
    for (let i = from; i < hits.length && i < MOST_COMBINED; i++) {
      if (chosen.some(({ offer }) => offer.member === hits[i].offer.member)) continue;
      const group = [...chosen, hits[i]];
      const left = life - mostDamage(hits[i].blow);
      if (left > 0) extend(group, i + 1, left);
      else if (fits(group)) kills.push(killBy(target, group, members));
    }
  };
  if (hits.reduce((sum, { blow }) => sum + mostDamage(blow), 0) >= lifeOf(target)) extend([], 0, lifeOf(target));
  return kills;
}

/** `options` has a list of kills for each enemy, and `gainOf` says what one is worth before its price. */
export function bestPlan(
  scene: Scene,
  members: readonly Options[],
  options: readonly (readonly Kill[])[],
  gainOf: (kill: Kill) => number,
): Plan {
  const byValue = (a: Kill, b: Kill): number => gainOf(b) - b.price - (gainOf(a) - a.price);
  const waits = ([{ offers }]: readonly Kill[]): number => (offers.some(({ after }) => after) ? 1 : 0);
  const lists = options.map((kills) => kills.toSorted(byValue));
  lists.sort((a, b) => waits(a) - waits(b) || byValue(a[0], b[0]));
  const mostFrom = [...lists.map(() => 0), 0];
  for (let i = lists.length - 1; i >= 0; i--) mostFrom[i] = mostFrom[i + 1] + Math.max(...lists[i].map(gainOf));
  let best: Plan = { kills: [], roles: [], schedule: undefined };
  let [bestValue, scheduled] = [0, 0];

  // A blast needs its target alive, so it comes first.
  const byTurn = (a: Offer, b: Offer): number => b.blows.length - a.blows.length;
  const extend = (kills: readonly Kill[], roles: readonly Offer[], value: number, from: number): void => {
    const isOpened = ({ after }: Offer): boolean => !after || kills.some(({ target }) => target === after);
    if (value > bestValue && roles.every(isOpened)) {
      scheduled++;
      const schedule = Schedule.of(scene, members, roles.toSorted(byTurn));
      if (schedule) [best, bestValue] = [{ kills, roles, schedule }, value];
    }
    const clashes = (offer: Offer): boolean => roles.some((role) => role.member === offer.member && role !== offer);
    for (let i = from; i < lists.length && value + mostFrom[i] > bestValue; i++) {
      for (const kill of lists[i]) {
        if (scheduled >= MOST_SCHEDULED) return;
        if (kill.offers.some(clashes)) continue;
        // A blast that serves two kills is paid for once.
        const added = kill.offers.filter((offer) => !roles.includes(offer));
        const paid = kill.offers.reduce((sum, offer) => sum + (added.includes(offer) ? 0 : priceOf(offer)), 0);
        extend([...kills, kill], [...roles, ...added], value + gainOf(kill) - Math.max(0, kill.price - paid), i + 1);
      }
    }
  };
  extend([], [], 0, 0);
  return best;
}
