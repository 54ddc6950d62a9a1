// The seam between the market's core (time, trips, trade and rent) and its systems. A system is a folder under
// systems/ that owns its schema, its saved state, its score terms and its commands, and has only the hooks it needs.
import type * as z from 'zod/mini';
import type { Why } from '../core/why.js';
import type { MindView } from '../mind/index.js';
import type { Good } from './catalog.js';
import type { Command, MarketCommand } from './commands/schema.js';
import type { MarketEvent, Payload } from './events.js';
import type { Item } from './item.js';
import type { Opinion } from './opinion.js';
import type { Site } from './places/geography.js';
import type { Shop } from './shop.js';
import type { Shopper } from './shopper.js';
import type { Visit } from './trip/visit.js';
import type { ShopperDetails } from './views.js';

/** What a shop is being scored for: as the favorite, as the next one to see, or to buy at. */
export type Errand = 'prefer' | 'look' | 'buy';

/** One part of a shop's score, on top of the thesis's three. */
export interface Term {
  readonly name: string;
  /** It must change nothing, since it is also asked for summaries and reasons. */
  value(shopper: Shopper, opinion: Opinion, errand: Errand): number;
}

/** How one part of a system's state is saved. `load` skips names that the world no longer has. */
export interface Codec<Owner, Data = unknown> {
  readonly schema: z.ZodMiniType<Data>;
  save(owner: Owner): Data;
  load(owner: Owner, data: Data): void;
}

export function codec<Owner, Data>(
  schema: z.ZodMiniType<Data>,
  save: (owner: Owner) => NoInfer<Data>,
  load: (owner: Owner, data: NoInfer<Data>) => void,
): Codec<Owner, Data> {
  return { schema, save, load };
}

/** Each must check everything before it changes anything. */
export type Handlers = { readonly [Type in MarketCommand['type']]?: (command: Command<Type>) => void };

/** Money is in cents. A hook that is handed a value returns it, changed or not, for the next system. */
export interface Hooks {
  /** Sets up the system's state for a newly made shopper or shop. */
  admit(shopper: Shopper): void;
  establish(shop: Shop): void;
  /** Forgets a shopper that has been removed, or a shop that has been removed or replaced. */
  dismiss(shopper: Shopper): void;
  demolish(shop: Shop): void;
  /** A shopper has stopped knowing a shop. */
  forget(shopper: Shopper, shop: Shop): void;
  /** A new shop is about to trade for the first time. */
  launch(shop: Shop): void;

  dawn(): void;
  morning(shopper: Shopper): void;
  shopperNight(shopper: Shopper): void;
  /** Like `shopperNight`, but for players too: what fades, fades for them as well. */
  memoryNight(shopper: Shopper): void;
  /** After the rent, for each shop that is still open. */
  shopNight(shop: Shop): void;
  lateNight(): void;

  /** The amounts below which a shopper sets out for a good, and up to which it buys. */
  threshold(shopper: Shopper, good: Good, below: number): number;
  target(shopper: Shopper, good: Good, upTo: number): number;
  /** The most that it would pay for one more, when it has `held`. */
  limit(shopper: Shopper, good: Good, held: number, limit: number): number;
  /** What an offer that it has seen adds to the shop's score, for that good alone. */
  appeal(shopper: Shopper, good: Good, visit: Visit): number;

  /** What it expects a shop to ask, given what it last saw there and on which day. */
  expect(shopper: Shopper, shop: Shop, good: Good, seenOn: number, price: number): number;
  /** Its chance of going to see another shop. */
  curiosity(shopper: Shopper, chance: number): number;
  /** The share of its cash that it spends elsewhere tonight. */
  upkeep(shopper: Shopper, share: number): number;

  /** When it sets out today, in milliseconds after dawn. */
  departure(shopper: Shopper, time: number): number;
  /** The square that it would like to spend some time in today, if any. */
  meetingPlace(shopper: Shopper): Site | null;
  /** It has just reached the square, or stood there as long as it last meant to. Gives the milliseconds that it stays. */
  linger(shopper: Shopper, arrived: boolean): number;

  /** Whether it would rather leave than stand in this queue. */
  balks(shopper: Shopper, shop: Shop): boolean;
  joined(shopper: Shopper, shop: Shop): void;
  turnsAway(shop: Shop, shopper: Shopper): boolean;
  quote(shop: Shop, shopper: Shopper, good: Good, price: number): number;
  /** It has just seen the stock and prices. A system may keep it at the counter by setting `trip.until`. */
  looked(shopper: Shopper, shop: Shop, visit: Visit): void;
  /** Its turn is over, or was cut short. */
  leftCounter(shopper: Shopper, shop: Shop): void;
  sold(shop: Shop, shopper: Shopper, good: Good, item: Item): void;
  lost(shop: Shop, shopper: Shopper, good: Good, reason: Payload<'lostSale'>['reason']): void;
  /** The keeper has cause to think less of it. */
  offended(shop: Shop, shopper: Shopper): void;
  /** It has found out how good an item was, by using it or wearing it out. */
  tried(shopper: Shopper, good: Good, item: Item): void;

  /** What a shop would pay for a good tonight, and how many it can have on its shelf. */
  wholesale(shop: Shop, good: Good, cost: number): number;
  supply(shop: Shop, good: Good, room: number): number;

  /** The words that go with an event. */
  lineFor(event: MarketEvent): string | undefined;
  /** What a shopper's choice rests on, and how a keeper came to its prices. */
  reasons(shopper: Shopper): Why[];
  shopReasons(shop: Shop): Why[];
  describe(shopper: Shopper): Partial<ShopperDetails>;
}

export interface System extends Partial<Hooks> {
  /** Its key in a save. */
  readonly name: string;
  readonly terms?: readonly Term[];
  readonly commands?: Handlers;
  /** While it has nothing to do, it is left out of the hooks that run many times a day. See `Simulation.rehook`. */
  isIdle?(): boolean;
  /** A shopper's place in a mind of the system's own. */
  inspect?(shopper: Shopper): MindView;
  readonly saved?: {
    readonly market?: Codec<null>;
    readonly shop?: Codec<Shop>;
    readonly shopper?: Codec<Shopper>;
  };
}

/** For each hook, the systems that have it, in order. */
export type Hooked = { readonly [Name in keyof Hooks]: readonly Pick<Hooks, Name>[] };

export function sortByHook(all: readonly System[]): Hooked {
  const busy = all.filter((system) => !system.isIdle?.());
  const having = <Name extends keyof Hooks>(systems: readonly System[], name: Name): Pick<Hooks, Name>[] =>
    systems.filter((system) => system[name]) as Pick<Hooks, Name>[];
  return {
    admit: having(all, 'admit'),
    establish: having(all, 'establish'),
    dismiss: having(all, 'dismiss'),
    demolish: having(all, 'demolish'),
    forget: having(all, 'forget'),
    launch: having(all, 'launch'),
    dawn: having(all, 'dawn'),
    morning: having(all, 'morning'),
    shopperNight: having(all, 'shopperNight'),
    memoryNight: having(all, 'memoryNight'),
    shopNight: having(all, 'shopNight'),
    lateNight: having(all, 'lateNight'),
    lineFor: having(all, 'lineFor'),
    reasons: having(all, 'reasons'),
    shopReasons: having(all, 'shopReasons'),
    describe: having(all, 'describe'),
    threshold: having(busy, 'threshold'),
    target: having(busy, 'target'),
    limit: having(busy, 'limit'),
    appeal: having(busy, 'appeal'),
    expect: having(busy, 'expect'),
    curiosity: having(busy, 'curiosity'),
    upkeep: having(busy, 'upkeep'),
    departure: having(busy, 'departure'),
    meetingPlace: having(busy, 'meetingPlace'),
    linger: having(busy, 'linger'),
    balks: having(busy, 'balks'),
    joined: having(busy, 'joined'),
    turnsAway: having(busy, 'turnsAway'),
    quote: having(busy, 'quote'),
    looked: having(busy, 'looked'),
    leftCounter: having(busy, 'leftCounter'),
    sold: having(busy, 'sold'),
    lost: having(busy, 'lost'),
    offended: having(busy, 'offended'),
    tried: having(busy, 'tried'),
    wholesale: having(busy, 'wholesale'),
    supply: having(busy, 'supply'),
  };
}
