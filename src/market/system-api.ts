// The public interface of a system. A game's own systems use it, and so do the built-in ones in plugins/.

import type { Random } from '../core/random.js';
import type { ActionTick, Tick } from '../mind/index.js';
import type { SettingsSchema } from '../schema/host-sections.js';
import type { HostActionResult, Market, ShopperContext } from './api.js';
import type { MarketEvent } from './generated/events.js';

/** A command or an event of a game's own system. Its other fields must be plain JSON data. */
export interface SystemMessage {
  readonly type: string;
}

/** What each of a system's callbacks is given. */
export interface SystemContext<Settings = unknown, State = unknown, Event extends SystemMessage = SystemMessage> {
  /** A command that a system gives waits until its callback ends. It is not echoed, since a replay gives it again. */
  readonly market: Market;
  /** The system's section of the world, as its schema returned it. */
  readonly settings: Settings;
  /** Plain JSON data, which is saved and restored. Edit it or replace it. */
  state: State;
  /** The system's own stream, which is saved with it. */
  readonly random: Random;
  /** It is night, or too late in the day for anybody to set out. */
  readonly isDayOver: boolean;
  /** Sends an event to other systems and to the host. The market adds `time` and `day`. */
  emit(event: Event): void;
  /** Has one of the system's `alarms` ring after some seconds, at least a millisecond. Null cancels it. */
  setAlarm(name: string, seconds: number | null): void;
  /** Has a shopper that is idle at home start its day again. With no id, all of them do. */
  wake(shopper?: string): void;
  /** Has a busy shopper's brain check its transitions within a millisecond. With no id, all of them do. */
  rethink(shopper?: string): void;
  /** The label and personality of a shopper or a shop. It is much cheaper than `market.shopper(id)`. */
  who(id: string): { readonly label: string; readonly personality: string } | undefined;
}

/** What a system's condition, action, measure or term is given. */
export interface SystemShopperContext<System = SystemContext> extends ShopperContext {
  readonly system: System;
}

/**
 * The named values that a system may adjust. Each function gets the value so far and returns it, changed or not. It
 * must change nothing itself, since it also runs when the host only reads. Money is in ordinary units.
 *
 * For a want by tag, `reorderPoint` and `reorderTarget` are asked about its cheapest good.
 */
export interface SystemAdjusters<System = SystemContext> {
  /** What a shop asks of one shopper for one item. */
  price?(system: System, price: number, shop: string, shopper: string, good: string): number;
  /** What a shop pays for one item. It is asked each night, and after each of this system's commands and events. */
  wholesale?(system: System, cost: number, shop: string, good: string): number;
  /** How many the wholesaler lets a shop have on its shelf. */
  supply?(system: System, count: number, shop: string, good: string): number;
  /** A shopper sets out when it has fewer than this. `usual` holds the amounts that the world gives. */
  reorderPoint?(
    system: System,
    below: number,
    shopper: string,
    good: string,
    usual: { readonly below: number; readonly upTo: number },
  ): number;
  /** Once out, it buys until it has this many. */
  reorderTarget?(system: System, upTo: number, shopper: string, good: string): number;
  /** Whether it goes to a square today. */
  wantsCompany?(system: System, wants: boolean, shopper: string): boolean;
  /** What its relationship with a shop becomes during the night. */
  relationshipOvernight?(system: System, relationship: number, shopper: string, shop: string): number;
  /** The words that go with an event. */
  line?(system: System, line: string | undefined, event: MarketEvent): string | undefined;
}

/** One command of a system. */
export interface SystemCommand<System = SystemContext, Command = SystemMessage> {
  /** Checks the command's fields, which are all but its `type`. */
  readonly fields?: SettingsSchema;
  /** To refuse the command, throw before changing anything. */
  run(system: System, command: Command): void;
}

/** Functions by name. They are taken from a method so that any system is also a plain `MarketSystem`. */
type Named<Args extends unknown[], Result> = Readonly<Record<string, { call(...args: Args): Result }['call']>>;

type SystemListeners<System> = {
  readonly [Type in MarketEvent['type']]?: {
    call(system: System, event: Extract<MarketEvent, { type: Type }>): void;
  }['call'];
} & { readonly [type: string]: { call(system: System, event: never): void }['call'] | undefined };

/** A game's own addition to a market. Pass it in `systems`. It keeps nothing outside `system.state`. */
export interface MarketSystem<
  Settings = unknown,
  State = unknown,
  Command extends SystemMessage = SystemMessage,
  Event extends SystemMessage = SystemMessage,
> {
  /** The key of its section in the world, and of its part in a save. */
  readonly name: string;
  /** Checks its section, and fills in defaults. Any Standard Schema will do, such as one from Zod or Valibot. */
  readonly settings?: SettingsSchema<Settings>;
  /** Its state in a new market. */
  state?(settings: Settings): State;
  /** Checks its state when a save is restored. It may also upgrade the state of an older save. */
  readonly stateSchema?: SettingsSchema<State>;

  /** The types of event that it emits. */
  readonly events?: readonly Event['type'][];
  /** Its commands, by type. */
  readonly commands?: {
    readonly [Each in Command as Each['type']]: SystemCommand<SystemContext<Settings, State, Event>, Each>;
  };
  /** Listeners, by type of event. They hear each event before the host's listeners do. */
  readonly on?: SystemListeners<SystemContext<Settings, State, Event>>;
  /** Runs at dawn, before any brain starts. */
  onDawn?(system: SystemContext<Settings, State, Event>): void;
  /** Runs at the end of each night, after needs, incomes and restocking. */
  onNight?(system: SystemContext<Settings, State, Event>): void;
  /** What happens when each of its alarms rings. */
  readonly alarms?: Named<[system: SystemContext<Settings, State, Event>], void>;

  /** Conditions, actions and measures that the world's brains may name. Only an action may change anything. */
  readonly conditions?: Named<
    [shopper: SystemShopperContext<SystemContext<Settings, State, Event>>, argument: unknown, tick: Tick],
    boolean
  >;
  readonly actions?: Named<
    [shopper: SystemShopperContext<SystemContext<Settings, State, Event>>, argument: unknown, tick: ActionTick],
    HostActionResult
  >;
  readonly measures?: Named<
    [shopper: SystemShopperContext<SystemContext<Settings, State, Event>>, argument: unknown, tick: Tick],
    number
  >;
  /** Named terms to add to a shop's score. They show in `explain`. */
  readonly terms?: Named<[shopper: SystemShopperContext<SystemContext<Settings, State, Event>>, shop: string], number>;

  readonly adjust?: SystemAdjusters<SystemContext<Settings, State, Event>>;
  /** While this is true, `adjust` is skipped, which saves time. It must depend only on the settings and the state. */
  isIdle?(system: SystemContext<Settings, State, Event>): boolean;
}

/** A market that also takes the commands and sends the events of some systems. */
export type MarketWith<System> = Market<CommandOfSystem<System>, EventOfSystem<System>>;

type CommandOfSystem<System> =
  System extends MarketSystem<infer _Settings, infer _State, infer Command, infer _Event>
    ? string extends Command['type']
      ? SystemMessage & Readonly<Record<string, unknown>>
      : Command
    : never;

type EventOfSystem<System> =
  System extends MarketSystem<infer _Settings, infer _State, infer _Command, infer Event>
    ? string extends Event['type']
      ? never
      : Event & { readonly time: number; readonly day: number }
    : never;
