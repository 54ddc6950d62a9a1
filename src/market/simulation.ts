import { Agenda } from '../core/agenda.js';
import { DenizenError, describeValue } from '../core/errors.js';
import { Emitter } from '../core/events.js';
import { hint } from '../core/spelling.js';
import type { Market, MarketOptions, ShopperContext } from './api.js';
import type { Good } from './catalog.js';
import { Rows } from './columns.js';
import { EVENT_TYPES, type EventType, type MarketEvent, type Payload } from './events.js';
import { Workshop } from './item.js';
import { emptyList } from './lists.js';
import { Register } from './register.js';
import type { Rules } from './rules.js';
import type { Shop } from './shop.js';
import type { Shopper } from './shopper.js';
import { type Hooked, type System, sortByHook, type Term } from './system.js';
import type { Brain } from './trip/brain.js';
import type { Visit } from './trip/visit.js';

/** The agenda's slot for dawn, closing time, dusk and the end of the night. Shoppers have the others. */
export const CALENDAR = 0;

/** `early` is the one millisecond between a night's end and the next dawn, in which the host may act. */
export type Phase = 'early' | 'day' | 'night';

/** One change to a relationship. */
export interface Feeling {
  readonly shop: Shop;
  readonly change: number;
  readonly cause: string;
}

/** All the state of one run. The rules that change it are in the files around this one. */
export class Simulation {
  readonly rules: Rules;
  readonly seed: number;
  readonly travel: NonNullable<MarketOptions['travel']>;
  readonly brains: ReadonlyMap<string, Brain>;
  /** The public face of this run, for the host's own behaviors. */
  market: Market | null = null;
  systems: readonly System[] = [];
  hooks: Hooked = sortByHook([]);
  terms: readonly Term[] = [];
  /** What systems keep about each opinion, in columns that they reserve as they are made. */
  readonly notes = new Rows(0);
  readonly freeNotes: number[] = [];
  private notesSoFar = 0;

  /** In milliseconds, as are `carry`, the fraction that `advance` has not spent, and `phaseBegan`. */
  now = 0;
  carry = 0;
  phase: Phase = 'early';
  phaseBegan = 0;
  /** The day under way, from 1. */
  today = 1;
  /** Whether shops trade in this phase. */
  trading = false;
  readonly agenda = new Agenda();

  readonly shops = new Register<Shop>();
  readonly shoppers = new Register<Shopper>();
  readonly bySlot: (Shopper | null)[] = [null];
  readonly freeSlots: number[] = [];
  /** How many shoppers are out of doors. */
  outdoors = 0;
  /** Walkers whose arrival the host has yet to report. */
  readonly awaitedBodies = new Set<Shopper>();
  /** Money is in cents. */
  readonly totals = { trips: 0, sales: 0, missedMeals: 0, moneyIn: 0, moneyOut: 0 };

  readonly events = new Emitter<MarketEvent>(EVENT_TYPES);
  /** What the host's functions have thrown. The call that is under way throws the first when it has finished. */
  readonly failures: unknown[] = [];
  /** Tonight's feelings of the shopper in hand, gathered only while somebody listens for changes of preference. */
  feelings: Feeling[] | null = null;
  readonly workshop: Workshop;
  readonly spareVisits = emptyList<Visit>();

  constructor(rules: Rules, seed: number, options: MarketOptions, brains: ReadonlyMap<string, Brain>) {
    this.rules = rules;
    this.seed = seed;
    this.travel = options.travel ?? 'map';
    this.brains = brains;
    this.workshop = new Workshop(rules.items);
  }

  install(systems: readonly System[]): void {
    this.systems = systems;
    this.hooks = sortByHook(systems);
    this.terms = systems.flatMap(({ terms }) => terms ?? []);
  }

  /** Must follow whatever may wake an idle system. */
  rehook(): void {
    this.hooks = sortByHook(this.systems);
  }

  /** A row of zeros for a new opinion. */
  blankNotes(): number {
    const row = this.freeNotes.pop() ?? this.notesSoFar++;
    this.notes.admit(row);
    return row;
  }

  /** Whether a shop would take a new customer now. */
  isServing({ closedOn, hours }: Shop): boolean {
    const time = this.now - this.phaseBegan;
    return this.trading && closedOn === null && time >= hours.opens && time < hours.shuts;
  }

  /** Has a shopper think again at this instant, after whatever is already due. */
  wake(shopper: Shopper): void {
    this.agenda.set(shopper.slot, this.now);
  }

  /** Lets hot code skip building an event that nobody would hear. */
  wants(type: EventType): boolean {
    return this.events.wants(type);
  }

  emit<Type extends EventType>(type: Type, payload: Payload<Type>): void {
    if (!this.events.wants(type)) return;
    const event = { type, time: this.now, day: this.today, ...payload } as MarketEvent;
    const line = this.hooks.lineFor[0]?.lineFor(event);
    this.events.emit(line === undefined ? event : { ...event, line });
  }

  contextOf({ id, random }: Shopper): ShopperContext {
    return { id, market: this.market as Market, random };
  }

  /** Gets a number from one of the host's functions. If that fails the answer is 0, and the run stays sound. */
  askHost(what: string, id: string, ask: () => number, wanted: string, isFit: (answer: number) => boolean): number {
    try {
      const answer = ask();
      if (typeof answer === 'number' && isFit(answer)) return answer;
      throw new TypeError(`It returned ${describeValue(answer)}, but must return ${wanted}.`);
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : describeValue(cause);
      this.fail(new DenizenError('behavior-failed', `${what} failed for ${id}: ${reason}`, { cause }));
      return 0;
    }
  }

  fail(error: unknown): void {
    if (this.failures.length === 0) this.failures.push(error);
  }

  shop(id: string): Shop {
    return this.shops.find(id) ?? unknown('shop', id, this.shops.ids);
  }

  shopper(id: string): Shopper {
    return this.shoppers.find(id) ?? unknown('shopper', id, this.shoppers.ids);
  }

  owner(id: string): Shop | Shopper {
    const owner = this.shops.find(id) ?? this.shoppers.find(id);
    return owner ?? unknown('shop or shopper', id, [...this.shops.ids, ...this.shoppers.ids]);
  }

  good(id: string): Good {
    return this.rules.goods.find(id) ?? unknown('good', id, this.rules.goods.ids);
  }
}

export function unknown(noun: string, id: string, known: Iterable<string>): never {
  throw new DenizenError('unknown-id', `There is no ${noun} named ${describeValue(id)}.${hint(String(id), known)}`);
}

export function illegal(message: string): never {
  throw new DenizenError('illegal-command', message);
}
