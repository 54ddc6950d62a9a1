import * as z from 'zod/mini';
import { between } from '../../../schema/fields.js';
import type { Good } from '../../catalog.js';
import type { Command } from '../../commands/schema.js';
import { share } from '../../fields.js';
import { wholeCents } from '../../money.js';
import type { Site } from '../../places/geography.js';
import { name, tally } from '../../save/format.js';
import type { Shop } from '../../shop.js';
import type { Shopper } from '../../shopper.js';
import type { Simulation } from '../../simulation.js';
import { codec, type System } from '../../system.js';
import { updateCost } from '../../trade.js';
import { startThinking } from '../../trip/think.js';
import { amountsFor } from '../../wants.js';

const festival = z.strictObject({ lastDay: tally, demand: between(1, 10) });
const shortage = z.strictObject({ lastDay: tally, supply: share, cost: between(1, 100) });
const saved = z.strictObject({ festival: z.nullable(festival), shortages: z.array(z.tuple([name, shortage])) });

/** Shortages and festivals, which only the host can start. Each counts today as its first day, if any is left. */
export class Occasions implements System {
  readonly name = 'occasions';
  readonly commands = {
    shortage: ({ good, days, supply = 0.2, cost = 1.5 }: Command<'shortage'>): void =>
      this.setShortage(this.sim.good(good), { lastDay: this.sim.today + days - 1, supply, cost }),
    festival: ({ days, demand = 1.5 }: Command<'festival'>): void => this.beginFestival(days, demand),
  };
  readonly saved = {
    market: codec(
      saved,
      (_: null) => this.write(),
      (_, data) => this.read(data),
    ),
  };
  private readonly sim: Simulation;
  private festival: z.output<typeof festival> | null = null;
  /** By good. */
  private readonly shortages: (z.output<typeof shortage> | null)[];

  constructor(sim: Simulation) {
    this.sim = sim;
    this.shortages = sim.rules.goods.all.map(() => null);
  }

  isIdle(): boolean {
    return !this.festival && !this.shortages.some(Boolean);
  }

  lateNight(): void {
    const { today, rules } = this.sim;
    if (this.festival && this.festival.lastDay <= today) this.setFestival(null);
    for (let good = 0; good < this.shortages.length; good++) {
      if ((this.shortages[good]?.lastDay ?? Infinity) <= today) this.setShortage(rules.goods.all[good], null);
    }
  }

  wholesale(_: Shop, { index }: Good, cost: number): number {
    return wholeCents(cost * (this.shortages[index]?.cost ?? 1));
  }

  supply(_: Shop, good: Good, room: number): number {
    return Math.min(room, Math.floor(good.shelf * (this.shortages[good.index]?.supply ?? 1)));
  }

  /** At a festival, people go for whatever they buy several of, and buy more. */
  threshold(shopper: Shopper, good: Good, below: number): number {
    const { upTo } = amountsFor(shopper, good);
    return this.festival && upTo > 1 ? Math.max(below, upTo) : below;
  }

  target(_: Shopper, __: Good, upTo: number): number {
    return this.festival && upTo > 1 ? Math.ceil(upTo * this.festival.demand) : upTo;
  }

  meetingPlace({ home }: Shopper): Site | null {
    return (this.festival && this.sim.rules.squareNearest(home)) ?? null;
  }

  /** While the streets are open, those at home think again about going out. */
  private beginFestival(days: number, demand: number): void {
    const { sim } = this;
    const sinceDawn = sim.now - sim.phaseBegan;
    const { closing, leastDay } = sim.rules.timetable;
    const isTooLate = sim.phase === 'night' || (sim.phase === 'day' && sinceDawn >= Math.min(closing, leastDay));
    this.setFestival({ lastDay: sim.today + days - (isTooLate ? 0 : 1), demand });
    if (sim.phase !== 'day' || isTooLate) return;
    for (const shopper of sim.shoppers.all) {
      if (shopper.trip.activity === 'home' && !shopper.trip.thinking) startThinking(shopper);
    }
  }

  private setFestival(state: Occasions['festival']): void {
    this.festival = state;
    this.sim.rehook();
    this.sim.emit('occasion', { kind: 'festival', good: null, active: state !== null });
  }

  private setShortage(good: Good, state: z.output<typeof shortage> | null): void {
    const { sim } = this;
    this.shortages[good.index] = state;
    sim.rehook();
    sim.emit('occasion', { kind: 'shortage', good: good.id, active: state !== null });
    for (const shop of sim.shops.all) updateCost(sim, shop, shop.shelves[good.index]);
  }

  private write(): z.output<typeof saved> {
    const copies = this.sim.rules.goods.tabulate(({ index }) => {
      const state = this.shortages[index];
      return state ? { ...state } : undefined;
    });
    return { festival: this.festival && { ...this.festival }, shortages: Object.entries(copies) };
  }

  private read({ festival, shortages }: z.output<typeof saved>): void {
    const byGood = new Map(shortages);
    this.festival = festival;
    for (const { id, index } of this.sim.rules.goods.all) this.shortages[index] = byGood.get(id) ?? null;
  }
}
