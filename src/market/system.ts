// The seam between the market's core (time, trips, trade and rent) and its systems. A system is a folder under
// systems/ that owns its schema, its saved state, its score terms and its commands, and has only the hooks it needs.
import type * as z from 'zod/mini';
import type { Why } from '../core/why.js';
import type { MindView } from '../mind/index.js';
import type { Good } from './catalog.js';
import type { Command, MarketCommand } from './commands/schema.js';
import type { Payload } from './events.js';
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
  /** A new shop is about to trade for the first time. */
  launch(shop: Shop): void;

  dawn(): void;
  morning(shopper: Shopper): void;
  shopperNight(shopper: Shopper): void;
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
  /** It has found out how good an item was, by using it or wearing it out. */
  tried(shopper: Shopper, good: Good, item: Item): void;

  /** What a shop would pay for a good tonight, and how many it can have on its shelf. */
  wholesale(shop: Shop, good: Good, cost: number): number;
  supply(shop: Shop, good: Good, room: number): number;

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

export function sortByHook(systems: readonly System[]): Hooked {
  const having = <Name extends keyof Hooks>(name: Name): Pick<Hooks, Name>[] =>
    systems.filter((system) => system[name]) as Pick<Hooks, Name>[];
  return {
    admit: having('admit'),
    establish: having('establish'),
    dismiss: having('dismiss'),
    demolish: having('demolish'),
    launch: having('launch'),
    dawn: having('dawn'),
    morning: having('morning'),
    shopperNight: having('shopperNight'),
    shopNight: having('shopNight'),
    lateNight: having('lateNight'),
    threshold: having('threshold'),
    target: having('target'),
    limit: having('limit'),
    appeal: having('appeal'),
    departure: having('departure'),
    meetingPlace: having('meetingPlace'),
    linger: having('linger'),
    balks: having('balks'),
    joined: having('joined'),
    turnsAway: having('turnsAway'),
    quote: having('quote'),
    looked: having('looked'),
    leftCounter: having('leftCounter'),
    sold: having('sold'),
    lost: having('lost'),
    tried: having('tried'),
    wholesale: having('wholesale'),
    supply: having('supply'),
    reasons: having('reasons'),
    shopReasons: having('shopReasons'),
    describe: having('describe'),
  };
}
