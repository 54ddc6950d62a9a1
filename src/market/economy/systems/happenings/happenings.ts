import * as z from 'zod/mini';
import { getOwn, sortedEntries } from '../../../../core/data.js';
import type { Problem } from '../../../../core/errors.js';
import { DenizenError } from '../../../../core/errors.js';
import type { Random } from '../../../../core/random.js';
import { createRandom, restoreRandom } from '../../../../core/random.js';
import type { Behaviors } from '../../../../mind/index.js';
import { whole } from '../../../../schema/fields.js';
import { isDayOver } from '../../../engine/day.js';
import type { Emits } from '../../../engine/events.js';
import type { Codec } from '../../../engine/save-parts.js';
import { codec } from '../../../engine/save-parts.js';
import type { SettingsOf } from '../../../engine/system.js';
import { defineSystem } from '../../../engine/system.js';
import { wholeCents } from '../../../money.js';
import { oneOf } from '../../../people/brain/conditions.js';
import { command } from '../../../schema/command.js';
import { eventTypes } from '../../../schema/declaration.js';
import { name } from '../../../schema/fields.js';
import { unknownId } from '../../../schema/refusals.js';
import { stream, tally } from '../../../schema/saved.js';
import type { Economy } from '../../economy.js';
import { MOST_ITEMS } from '../../fields.js';
import type { Good } from '../../goods/goods.js';
import type { EconomyWorld } from '../../settings.js';
import type { Shopper } from '../../shoppers/shopper.js';
import type { Shop } from '../../shops/shop.js';
import { updateAllCosts } from '../../shops/trade.js';
import { Businesses } from '../work/businesses.js';
import type { HappeningEvents, HappeningSpec } from './schema.js';
import { happeningsSchema, MOST_HAPPENINGS } from './schema.js';

const COMMANDS = [
  /** Begins one of the world's `happenings`. */
  command('startHappening', { happening: name, days: z.optional(whole(1, 1_000_000)) }),
  /** Ends one of the world's `happenings`. */
  command('endHappening', { happening: name }),
] as const;

const saved = z.tuple([stream, z.array(z.tuple([name, tally]))]);

type Effect = 'yields' | 'costs' | 'supply' | 'demand';

/** Things that happen by the calendar or by chance. They begin and end at dawn, unless the host says otherwise. */
export class Happenings {
  private readonly sim: Economy & Emits<HappeningEvents>;
  private readonly specs: ReadonlyMap<string, HappeningSpec>;
  /** The last day of each that is under way. */
  private readonly lastDays = new Map<string, number>();
  /** Those that are under way, in id order. */
  private active: [string, HappeningSpec][] = [];
  private random: Random;

  constructor(sim: Economy & Emits<HappeningEvents>, settings: SettingsOf<typeof happeningsSchema>) {
    const work = sim.find(Businesses);
    this.sim = sim;
    this.specs = new Map(sortedEntries(settings));
    this.random = createRandom(sim.seed, 'system', 'happenings');
    sim.onDawn.add(() => this.turnDay(), -2);
    sim.wholesalePrice.add((cost, shop, good) => Math.max(1, wholeCents(cost * this.factor('costs', good, shop))));
    sim.supply.add((room, shop, good) => Math.min(room, Math.floor(good.shelf * this.factor('supply', good, shop))));
    sim.reorderTarget.add((upTo, _, good) => Math.min(MOST_ITEMS, Math.ceil(upTo * this.factor('demand', good))));
    sim.reorderPoint.add((below, _, good) => Math.ceil(below * Math.min(1, this.factor('demand', good))));
    work?.yields.add((factor, shop, good) => factor * this.factor('yields', good, shop));
    work?.yieldReasons.add((reasons, shop, good) => [
      ...reasons,
      ...this.active
        .filter(([, spec]) => factorOf(spec, 'yields', good, shop) !== 1)
        .map(([id, { label = id, yields }]) => `${label} multiplies its yield by ${yields[good.id]}`),
    ]);
    sim.clockView.add((clock) => ({ ...clock, happenings: this.active.map(([id]) => id) }));
    sim.handle(COMMANDS, {
      startHappening: ({ happening, days }) => this.begin(happening, days),
      endHappening: ({ happening }) => this.end(happening),
    });
    sim.marketParts.add('happenings', this.codec());
  }

  isActive(id: string): boolean {
    return this.lastDays.has(id);
  }

  private factor(effect: Effect, good: Good, shop?: Shop): number {
    let product = 1;
    for (const [, spec] of this.active) product *= factorOf(spec, effect, good, shop);
    return product;
  }

  /** Each chance is drawn every day, so that what one happening does never shifts the draws of another. */
  private turnDay(): void {
    const { today } = this.sim;
    for (const [id] of this.active) if ((this.lastDays.get(id) as number) < today) this.end(id);
    for (const [id, { from, every }] of this.specs) {
      if (from !== undefined && today >= from && (today - from) % (every ?? Infinity) === 0) this.begin(id);
    }
    for (const [id, { chance, during }] of this.specs) {
      const isDrawn = chance !== undefined && this.random.chance(chance);
      if (isDrawn && !this.isActive(id) && (during === undefined || this.isActive(during))) this.begin(id);
    }
  }

  private specOf(id: string): HappeningSpec {
    return this.specs.get(id) ?? unknownId('happening', id, this.specs.keys());
  }

  /** One that is under way already is given a new end. */
  private begin(id: string, given?: number): void {
    const { days } = this.specOf(id);
    const wasActive = this.isActive(id);
    const length =
      given ??
      (typeof days === 'number'
        ? days
        : createRandom(this.sim.seed, `happening ${this.sim.today}`, id).int(days[0], days[1]));
    this.lastDays.set(id, this.sim.today + length - (isDayOver(this.sim) ? 0 : 1));
    if (!wasActive) this.announce(id);
  }

  private end(id: string): void {
    this.specOf(id);
    if (this.lastDays.delete(id)) this.announce(id);
  }

  private announce(id: string): void {
    const { label = id, costs } = this.specOf(id);
    this.listActive();
    this.sim.emit('happening', { happening: id, label, active: this.isActive(id) });
    if (Object.keys(costs).length > 0) updateAllCosts(this.sim);
  }

  private listActive(): void {
    this.active = [...this.specs].filter(([id]) => this.isActive(id));
  }

  private codec(): Codec<null> {
    const write = (): z.output<typeof saved> => [
      [...this.random.save()],
      this.active.map(([id]) => [id, this.lastDays.get(id) as number]),
    ];
    return codec(saved, write, (_, [random, lastDays]) => {
      this.random = restoreRandom(random);
      for (const [id, day] of lastDays) if (this.specs.has(id)) this.lastDays.set(id, day);
      this.listActive();
    });
  }
}

function factorOf(spec: HappeningSpec, effect: Effect, good: Good, shop?: Shop): number {
  return shop && spec.shops && !spec.shops.includes(shop.id) ? 1 : (getOwn(spec[effect], good.id) ?? 1);
}

function* happeningProblems(world: EconomyWorld, happenings: SettingsOf<typeof happeningsSchema>): Generator<Problem> {
  const count = Object.keys(happenings).length;
  if (count > MOST_HAPPENINGS)
    throw new DenizenError('over-limit', [
      { path: ['happenings'], message: `has ${count} entries, more than the limit of ${MOST_HAPPENINGS}.` },
    ]);
  for (const [id, { from, every, chance, during, yields }] of sortedEntries(happenings)) {
    if (every !== undefined && from === undefined)
      yield { path: ['happenings', id, 'every'], message: 'needs "from".' };
    if (during !== undefined && chance === undefined)
      yield { path: ['happenings', id, 'during'], message: 'needs "chance".' };
    if (during === id) yield { path: ['happenings', id, 'during'], message: 'must be another happening.' };
    if (Object.keys(yields).length > 0 && !('work' in world))
      yield { path: ['happenings', id, 'yields'], message: 'needs "work", which holds the recipes.' };
  }
}

export const happeningsSystem = defineSystem(
  {
    name: 'happenings',
    settings: happeningsSchema,
    commands: COMMANDS,
    events: eventTypes<HappeningEvents>({ happening: true }),
  },
  {
    behaviors: (world: EconomyWorld & { readonly happenings?: object }): Behaviors<Shopper> => ({
      conditions: {
        happening: {
          run: ({ sim }, id: string) => sim.find(Happenings)?.isActive(id) ?? false,
          check: world.happenings
            ? oneOf('happening', Object.keys(world.happenings).sort())
            : (): string => 'needs a world with "happenings".',
        },
      },
    }),
    problems: happeningProblems,
    install: (sim: Economy & Emits<HappeningEvents>, settings) => sim.provide(new Happenings(sim, settings)),
  },
);
