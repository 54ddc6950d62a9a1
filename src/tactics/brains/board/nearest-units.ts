// A spatial index for nearest-unit queries. One decision makes many queries, mostly around the same unit. So all units
// are bucketed once into rings by their distance from that unit, and a query reads only the rings that it needs.
import type { Arena } from '../../arena.js';
import type { Combatant } from '../../rules.js';

/** This ring also holds every unit that is farther away. */
const LAST_RING = 255;
const NOBODY = -1;

/** Sides are bits, so that a question can be about several. */
export const [ALLY, ENEMY, NEUTRAL] = [1, 2, 4];

export interface NearestFilter {
  /** The greatest gap. */
  readonly within?: number;
  readonly where?: (other: Combatant) => boolean | undefined;
}

export class NearestUnits {
  private readonly arena: Arena;
  private readonly units: readonly Combatant[];
  private readonly sides: readonly number[];
  /** The unit that the rings are around, and how many there are. */
  private center: Combatant | undefined = undefined;
  private rings = 0;
  /** Each unit's gap, the unit after it in its ring, and each ring's first unit. */
  private readonly gaps: number[];
  private readonly next: number[];
  private readonly firsts: number[] = [];

  constructor(arena: Arena, units: readonly Combatant[], sides: readonly number[]) {
    this.arena = arena;
    this.units = units;
    this.sides = sides;
    this.gaps = sides.slice();
    this.next = sides.slice();
  }

  /** Up to `most` other units on the sides in `among`, nearest first and then in id order. */
  nearest(unit: Combatant, among: number, most: number, { within = Infinity, where }: NearestFilter = {}): Combatant[] {
    const { units, sides, gaps, next, firsts } = this;
    if (unit !== this.center) this.bucketAround(unit);
    const found: number[] = [];
    for (let ring = 0; ring < this.rings && ring <= within && found.length < most; ring++) {
      for (let i = firsts[ring]; i !== NOBODY; i = next[i]) {
        if (!(sides[i] & among) || gaps[i] > within || units[i] === unit || (where && !where(units[i]))) continue;
        let at = found.length;
        for (; at > 0 && this.comesAfter(found[at - 1], i); at--) if (at < most) found[at] = found[at - 1];
        if (at < most) found[at] = i;
      }
    }
    const nearest: Combatant[] = [];
    for (let i = 0; i < found.length; i++) nearest.push(units[found[i]]);
    return nearest;
  }

  private comesAfter(a: number, b: number): boolean {
    const { gaps, units } = this;
    return gaps[a] > gaps[b] || (gaps[a] === gaps[b] && units[a].id > units[b].id);
  }

  private bucketAround(center: Combatant): void {
    const { arena, units, gaps, next, firsts } = this;
    const { at, size = 1 } = center;
    let rings = 0;
    for (let i = units.length - 1; i >= 0; i--) {
      const gap = arena.gap(at, size, units[i].at, units[i].size ?? 1);
      const ring = Math.min(gap, LAST_RING);
      while (rings <= ring) firsts[rings++] = NOBODY;
      gaps[i] = gap;
      next[i] = firsts[ring];
      firsts[ring] = i;
    }
    this.center = center;
    this.rings = rings;
  }
}
