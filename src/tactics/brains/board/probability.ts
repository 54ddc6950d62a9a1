// Expected damage, and the probability of a kill.
import type { Blow } from '../../rules.js';

/** Past this many separate rolls, the rest count as their average. */
const MAX_ROLLS = 10;

export function expectedDamage({ damage = 0, chance = 1, strikes = 1 }: Partial<Blow>): number {
  return damage * chance * strikes;
}

export function maxDamage({ damage = 0, strikes = 1 }: Partial<Blow>): number {
  return damage * strikes;
}

/** The chance that one attack, with all its strikes, deals at least `life` damage. */
export function killChance(blow: Partial<Blow>, life: number): number {
  if (maxDamage(blow) < life) return 0;
  return (blow.strikes ?? 1) === 1 ? (blow.chance ?? 1) : new DamageRolls().add(blow).killChance(life);
}

/** Collects attacks on one unit, and gives the chance that together they kill it. */
export class DamageRolls {
  private readonly damages: number[] = [];
  private readonly chances: number[] = [];
  private certain = 0;
  private possible = 0;

  /** `likelihood` is the chance that the blow is struck at all. */
  add({ damage = 0, chance = 1, strikes = 1 }: Partial<Blow>, likelihood = 1, times = 1): this {
    const odds = chance * likelihood;
    let left = damage > 0 && odds > 0 ? strikes * times : 0;
    for (; left >= 1 && odds < 1 && this.damages.length < MAX_ROLLS; left--) {
      this.damages.push(damage);
      this.chances.push(odds);
      this.possible += damage;
    }
    this.certain += left * damage * odds;
    return this;
  }

  killChance(life: number): number {
    return this.from(0, life - this.certain, this.possible);
  }

  private from(roll: number, life: number, possible: number): number {
    if (life <= 0) return 1;
    if (possible < life || roll === this.damages.length) return 0;
    const damage = this.damages[roll];
    const chance = this.chances[roll];
    const rest = possible - damage;
    return chance * this.from(roll + 1, life - damage, rest) + (1 - chance) * this.from(roll + 1, life, rest);
  }
}
