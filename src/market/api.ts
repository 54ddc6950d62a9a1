import type { Observable } from '../core/events.js';
import type { Random } from '../core/random.js';
import type { Save, SaveChange } from '../core/save.js';
import type { Why } from '../core/why.js';
import type { ActionTick, MindView, Tick } from '../mind/index.js';
import type { Point } from '../nav/index.js';
import type { AnyWorld } from '../schema/plain-types.js';
import type { ChronicleQuery, Story } from './economy/systems/chronicle/views.js';
import type { RequestDetails } from './economy/systems/requests/views.js';
import type { MarketCommand } from './generated/commands.js';
import type { MarketEvent } from './generated/events.js';
import type { MarketWorld } from './generated/world.js';
import type { MarketWorldInput } from './generated/world-input.js';
import type { DeedDetails } from './social/reputation/views.js';
import type { MarketSystem, SystemMessage } from './system-api.js';
import type {
  ItemDetails,
  MarketClock,
  MarketLayout,
  MarketSummary,
  Pose,
  Quote,
  ShopDetails,
  ShopperDetails,
} from './views.js';

/** What a host's condition, action or score term is given. Commands that it gives the market are queued. */
export interface ShopperContext {
  /** The shopper's id. */
  readonly id: string;
  readonly market: Market;
  /** The shopper's own stream, which is saved with it. A score term must not draw from it. */
  readonly random: Random;
}

/** Returning nothing is success. */
// biome-ignore lint/suspicious/noConfusingVoidType: an action that just does something returns nothing.
export type HostActionResult = 'running' | 'success' | 'failure' | void;

/** It is taken from a method so that a host may give `argument` a narrower type. */
type HostBehavior<Given, Result> = { call(shopper: ShopperContext, argument: unknown, tick: Given): Result }['call'];

export interface MarketOptions {
  /** If left out, a fresh one is drawn and reported as `market.seed`. */
  readonly seed?: number | undefined;
  /**
   * How shoppers get about: along the world's map (the default); in the seconds that a function gives; or in the
   * host's own bodies, which hear a `walk` event and answer with the command `arrive`.
   */
  readonly travel?: 'map' | 'host' | ((from: Point, to: Point, shopper: string) => number);
  /** Conditions that the world's brains may name. `argument` is what follows the name, as in `{ hourAfter: 9 }`. */
  readonly conditions?: Readonly<Record<string, HostBehavior<Tick, boolean>>>;
  /** Actions that brains may name. A running one is called again after a turn, unless it calls `tick.wakeAt`. */
  readonly actions?: Readonly<Record<string, HostBehavior<ActionTick, HostActionResult>>>;
  /** Named terms to add to a shop's score. They show in `explain`. */
  readonly terms?: Readonly<Record<string, (shopper: ShopperContext, shop: string) => number>>;
  /** The game's own systems. They run after the built-in ones, in this order. */
  readonly systems?: readonly MarketSystem[];
}

export interface RestoreMarketOptions extends MarketOptions {
  /** An updated world to go on in. Things are matched by id, and the differences are listed in `changes`. */
  readonly world?: MarketWorldInput | AnyWorld;
}

/** A running market. Reading from it never changes the run. */
export interface Market<OwnCommand = never, OwnEvent extends SystemMessage = never>
  extends Observable<MarketEvent | OwnEvent> {
  readonly kind: 'market';
  readonly seed: number;
  readonly world: MarketWorld;
  /** Whole milliseconds since the start. `advance(n / 1000)` adds exactly n. */
  readonly time: number;
  /** The `time` at which something next happens. */
  readonly nextEventAt: number;
  /** Finished days. It is one less than `clock().day`. */
  readonly day: number;
  /** What restoring into an updated world added, dropped or reset. Empty for a new market. */
  readonly changes: readonly SaveChange[];

  /** Moves on by a number of seconds. How they are divided among calls makes no difference. */
  advance(seconds: number): void;
  /** Moves on to the end of that many nights from now. */
  advanceDays(days: number): void;
  /**
   * Carries out a command, or throws and changes nothing. One given by a listener waits until the listeners have run.
   * If it is then refused, the `advance` under way throws when it has finished.
   */
  command(command: MarketCommand | OwnCommand): void;

  clock(): MarketClock;
  layout(): MarketLayout;
  /**
   * Everyone who is out of doors. The list and its entries are reused by the next call. Bodies keep clear of the points
   * in `avoid`, such as the player's. That moves only their poses, and never changes the run.
   */
  poses(avoid?: readonly Point[]): readonly Pose[];
  pose(id: string): Pose;
  /** In id order. The same list is returned until a shop is added or removed. */
  shopIds(): readonly string[];
  /** In id order. The same list is returned until a shopper is added or removed. */
  shopperIds(): readonly string[];
  shop(id: string): ShopDetails;
  shopper(id: string): ShopperDetails;
  /** The items that a shop or a shopper holds, the oldest of each good first. */
  items(owner: string): ItemDetails[];
  /** What a shop would charge a shopper and pay it, for drawing a shop screen. */
  quote(shopper: string, shop: string): Quote;
  summary(): MarketSummary;
  /** What a shopper or a keeper thinks of somebody, from -100 to 100: 0 for a stranger, and below 0 for dislike. */
  opinion(holder: string, of: string): number;
  /** All the opinions that a shopper or a keeper has, by whom they are of. */
  opinions(holder: string): Record<string, number>;
  /** The deeds that are still remembered, the oldest first, and who knows of each. */
  deeds(): DeedDetails[];
  /** The open requests for help, the oldest first. */
  requests(): RequestDetails[];
  /** The few stories that mattered most, the best first. It needs a world with `chronicle`. */
  chronicle(query?: ChronicleQuery): Story[];
  /** A copy of the state of one of the game's own systems. */
  systemState(name: string): unknown;

  /** The reasons for a shopper's latest choice of shop, or for a keeper's prices, and for their strongest opinions. */
  explain(id: string): Why;
  /** Traces an opinion to the deeds behind it, and to who told whom. */
  explainOpinion(holder: string, of: string): Why;
  /** A shopper's brain, and its place in it. With `goals`, the planner that chose its day. */
  inspect(id: string, mind?: 'trip' | 'goals'): MindView;
  /** Plain data that `restoreMarket` goes on from. */
  save(): Save<'market'>;
}
