// What each member of a squad could contribute to its plan.
import type { Combatant, Forecast, Impact } from '../../rules.js';
import type { Options } from '../board/move-generator.js';
import { chanceToFell, expectedDamage } from '../board/probability.js';
import { lifeOf, type Scene } from '../board/snapshot.js';

/** How much worse it is to hurt a friend than it is good to hurt an enemy. */
const FRIENDLY_FIRE = 2;
/** To fall to a counterstrike is worse than to fall later, which at least costs an enemy its turn. */
const RASHNESS = 1.5;

/** One attack by one member, and the cells that it can be made from. */
export interface Offer {
  readonly member: number;
  readonly target: Combatant;
  readonly blows: readonly { readonly enemy: Combatant; readonly blow: Impact }[];
  /** Expected, over all the enemies that it strikes. */
  readonly damage: number;
  /** What it uses up, and the harm to friends who cannot step aside, in hit points. */
  readonly waste: number;
  /** It would strike a mate, who must step aside first. */
  readonly scatters: boolean;
  /** An enemy that must fall first, to open the way. */
  readonly after: Combatant | undefined;
  /** The free ones first. */
  readonly cells: number[];
  /** The least that the counterstrike would cost, in hit points. */
  risk: number;
}

/** What a counterstrike is expected to cost a unit, in hit points. */
export function riskOf(scene: Scene, unit: Combatant, { counter }: Forecast): number {
  if (!counter) return 0;
  const life = lifeOf(unit);
  return Math.min(life, expectedDamage(counter)) + chanceToFell(counter, life) * RASHNESS * scene.worthOf(unit);
}

/** For each target, a member's thriftiest attack and, if that is another, its strongest. */
export function offersOf(scene: Scene, mates: readonly Combatant[], member: number, options: Options): Offer[] {
  const { unit, cells, without } = options;
  const stays = (other: Combatant): boolean => other !== without && !mates.includes(other);
  const byTarget = new Map<Combatant, Offer[]>();
  for (const { stop, target, forecast, blow } of options.actions) {
    if (!target || !forecast || scene.stanceTo(target) !== 'enemy' || (!blow && forecast.impacts.length < 2)) continue;
    if (!options.isFree(stop) && scene.inTheWay(unit, cells[stop], stays)) continue;
    const blows = [];
    let [damage, waste, scatters] = [0, forecast.cost ?? 0, false];
    for (const impact of forecast.impacts) {
      const victim = impact === blow ? target : scene.find(impact.unit);
      const expected = expectedDamage(impact);
      if (!victim || victim === without || expected === 0) continue;
      if (scene.stanceTo(victim) === 'enemy') {
        blows.push({ enemy: victim, blow: impact });
        damage += expected;
      } else if (victim !== unit && scene.mayMove(victim) && mates.includes(victim)) scatters = true;
      else waste += FRIENDLY_FIRE * (expected + chanceToFell(impact, lifeOf(victim)) * scene.worthOf(victim));
    }
    if (damage === 0) continue;
    const offers = byTarget.get(target) ?? [];
    byTarget.set(target, offers);
    const risk = riskOf(scene, unit, forecast);
    const same = offers.find((offer) => offer.damage === damage && offer.waste === waste);
    if (!same) {
      offers.push({ member, target, blows, damage, waste, scatters, after: without, cells: [cells[stop]], risk });
      continue;
    }
    if (options.isFree(stop)) same.cells.unshift(cells[stop]);
    else same.cells.push(cells[stop]);
    same.risk = Math.min(same.risk, risk);
  }
  const kept: Offer[] = [];
  for (const offers of byTarget.values()) {
    const [thriftiest] = offers.sort((a, b) => a.waste - b.waste || b.damage - a.damage);
    const strongest = offers.reduce((best, offer) => (offer.damage > best.damage ? offer : best));
    kept.push(thriftiest);
    if (strongest !== thriftiest) kept.push(strongest);
  }
  return kept;
}
