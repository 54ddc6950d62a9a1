import { DenizenError, describeValue } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import { createRandom } from '../../core/random.js';
import type { Market } from '../api.js';
import { withCheckedFields } from '../commands.js';
import type { Economy } from '../economy/economy.js';
import type { Shopper } from '../economy/shoppers/shopper.js';
import { updateAllCosts } from '../economy/shops/trade.js';
import { LONGEST_ADVANCE, toMilliseconds } from '../engine/calendar.js';
import { isDayOver } from '../engine/day.js';
import type { AnyCommand, Emits } from '../engine/events.js';
import type { Toggle } from '../engine/hooks.js';
import { think } from '../people/brain/think.js';
import { illegal, unknownId } from '../schema/refusals.js';
import type { MarketSystem, SystemContext, SystemMessage } from '../system-api.js';
import { copyPlainData } from './plain-data.js';

/** More events than this from one system at one instant must be a listener answering its own events forever. */
const MOST_EVENTS = 100_000;

/** Which of a system's callbacks is running. A `reading` one, such as a condition, may change nothing. */
type Callback = 'reading' | 'command' | 'dawn' | 'other';

/** One `MarketSystem` in one run. It holds the system's state, and guards the run against what its callbacks do. */
export class Plugin {
  readonly system: MarketSystem;
  readonly context: SystemContext;
  readonly sim: Economy;
  random: Random;
  /** Switches for its adjusters, which are off while it is idle. */
  readonly toggles: Toggle[] = [];
  private readonly alarmSlots = new Map<string, number>();
  private callback: Callback = 'reading';
  private readonly askIfIdle = (): boolean | undefined => this.system.isIdle?.(this.context);
  private wasIdle = false;
  private readonly toWake: Shopper[] = [];
  private readonly emitted = { at: -1, count: 0 };

  constructor(sim: Economy, market: Market, system: MarketSystem, settings: unknown) {
    this.sim = sim;
    this.system = system;
    this.random = createRandom(sim.seed, 'system', system.name);
    this.context = this.createContext(market, settings);
  }

  /** Joins the run, apart from what it lends to brains and what it adjusts. */
  subscribe(): void {
    const { sim, system, context } = this;
    for (const [type, definition] of Object.entries(system.commands ?? {})) {
      const handle = (command: AnyCommand): void => {
        this.change('command', () => definition.run(context, withCheckedFields(command, definition)));
        this.updateCosts();
      };
      sim.handlers.push({ [type]: handle });
    }
    for (const [type, listener] of Object.entries(system.on ?? {})) {
      sim.systemEvents.on(type, (event) =>
        this.attempt(`on.${type}`, 'other', () => listener?.(context, event as never)),
      );
    }
    for (const [name, run] of Object.entries(system.alarms ?? {})) {
      const ring = (): void => this.attempt(`alarms.${name}`, 'other', () => run(context));
      this.alarmSlots.set(name, sim.alarms.claim({ name: `system.${system.name}`, ring }, name));
    }
    const atDawn = (): void => system.onDawn?.(context);
    const atNight = (): void => system.onNight?.(context);
    if (system.onDawn) sim.onDawn.add(() => this.attempt('onDawn', 'dawn', atDawn));
    if (system.onNight) sim.onNight.add(() => this.attempt('onNight', 'other', atNight));
  }

  /** Runs a callback that may change nothing. What it throws is passed on. */
  read<Result>(call: () => Result): Result {
    const { sim, callback } = this;
    this.callback = 'reading';
    sim.readingDepth++;
    try {
      return call();
    } finally {
      sim.readingDepth--;
      this.callback = callback;
    }
  }

  /** Runs a callback that may change things. What it throws is passed on. */
  change<Result>(kind: Callback, call: () => Result): Result {
    const { sim, callback } = this;
    this.callback = kind;
    sim.systemDepth++;
    try {
      return call();
    } finally {
      sim.systemDepth--;
      this.callback = callback;
      this.syncIdle();
      this.wakeWaiting(kind === 'command');
    }
  }

  /** Notes that a callback threw. The run goes on, and the host's call throws this when it has finished. */
  fail(what: string, cause: unknown): void {
    const reason = cause instanceof Error ? cause.message : describeValue(cause);
    this.sim.fail(
      new DenizenError('behavior-failed', `The system "${this.system.name}" failed in ${what}: ${reason}`, { cause }),
    );
  }

  syncIdle(): void {
    if (!this.system.isIdle) return;
    try {
      const isIdle = Boolean(this.read(this.askIfIdle));
      if (isIdle === this.wasIdle) return;
      this.wasIdle = isIdle;
      for (const toggle of this.toggles) toggle(!isIdle);
    } catch (cause) {
      this.fail('isIdle', cause);
    }
  }

  private updateCosts(): void {
    if (this.system.adjust?.wholesale) updateAllCosts(this.sim);
  }

  private attempt(what: string, kind: Callback, call: () => void): void {
    try {
      this.change(kind, call);
    } catch (cause) {
      this.fail(what, cause);
    }
  }

  private createContext(market: Market, settings: unknown): SystemContext {
    const { sim, system } = this;
    const random = (): Random => {
      this.checkMayChange('draw from its stream');
      return this.random;
    };
    return {
      market,
      settings,
      state: system.state?.(settings),
      get random(): Random {
        return random();
      },
      get isDayOver(): boolean {
        return isDayOver(sim);
      },
      emit: (event) => this.emit(event),
      setAlarm: (name, seconds) => this.setAlarm(name, seconds),
      wake: (id) => {
        const shoppers = this.shoppersNamed(id, 'wake anybody');
        // At dawn every brain is about to start anyway.
        if (this.callback !== 'dawn') for (const shopper of shoppers) this.toWake.push(shopper);
      },
      rethink: (id) => {
        for (const { trip, slot } of this.shoppersNamed(id, 'have anybody rethink')) {
          if (trip.thinking && sim.agenda.timeOf(slot) > sim.now + 1) sim.agenda.set(slot, sim.now + 1);
        }
      },
      who: (id) => {
        const owner = sim.shops.find(id) ?? sim.shoppers.find(id);
        return owner && { label: owner.label, personality: owner.personality.id };
      },
    };
  }

  private checkMayChange(deed: string): void {
    if (this.callback !== 'reading') return;
    illegal(
      `The system "${this.system.name}" can ${deed} only from a command, listener, alarm, action, onDawn or onNight.`,
    );
  }

  private shoppersNamed(id: string | undefined, deed: string): readonly Shopper[] {
    this.checkMayChange(deed);
    return id === undefined ? this.sim.shoppers.all : [this.sim.shopper(id)];
  }

  private emit(event: SystemMessage): void {
    const { sim, system, emitted } = this;
    this.checkMayChange('emit');
    if (!system.events?.includes(event?.type))
      unknownId(`event in the list of "${system.name}"`, event?.type, system.events ?? []);
    emitted.count = emitted.at === sim.now ? emitted.count + 1 : 1;
    emitted.at = sim.now;
    if (emitted.count > MOST_EVENTS)
      throw new DenizenError('over-limit', `It emitted ${MOST_EVENTS} events at one instant, the limit.`);
    const { type, ...payload } = copyPlainData(event, `The event "${event.type}"`) as SystemMessage;
    if ('time' in payload || 'day' in payload)
      throw new DenizenError('bad-argument', `The event "${type}" must leave "time" and "day" to the market.`);
    (sim as Emits<Record<string, object>>).emit(type, payload);
    this.syncIdle();
    this.updateCosts();
  }

  private setAlarm(name: string, seconds: number | null): void {
    const { sim, alarmSlots } = this;
    this.checkMayChange('set an alarm');
    const slot = alarmSlots.get(name) ?? unknownId('alarm', name, alarmSlots.keys());
    if (seconds !== null && !(typeof seconds === 'number' && seconds >= 0 && seconds <= LONGEST_ADVANCE)) {
      throw new DenizenError(
        'bad-argument',
        `An alarm needs null or seconds from 0 to ${LONGEST_ADVANCE}, not ${describeValue(seconds)}.`,
      );
    }
    sim.agenda.set(slot, seconds === null ? Infinity : sim.now + Math.max(1, toMilliseconds(seconds)));
  }

  /** Only a command wakes people at once. A listener that did could keep time from passing. */
  private wakeWaiting(isAtOnce: boolean): void {
    const { sim } = this;
    if (this.toWake.length === 0) return;
    for (const shopper of this.toWake.splice(0)) {
      if (sim.phase !== 'day' || isDayOver(sim) || shopper.trip.activity !== 'home' || shopper.trip.thinking) continue;
      shopper.trip.thinking = true;
      if (isAtOnce) think(shopper);
      else sim.agenda.set(shopper.slot, sim.now + 1);
    }
  }
}
