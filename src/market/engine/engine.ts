import type * as z from 'zod/mini';
import { Agenda } from '../../core/agenda.js';
import { DenizenError, describeValue } from '../../core/errors.js';
import { Emitter } from '../../core/events.js';
import type { Checked, CommandSchema } from '../schema/command.js';
import type { MarketClock, MarketTotals } from '../views.js';
import { AlarmSlots } from './alarms.js';
import type { Calendar } from './calendar.js';
import type { AnyCommand, EngineEvents, Stamp } from './events.js';
import { Modifier, Signal } from './hooks.js';
import { SaveParts } from './save-parts.js';
import { TimeSlicer } from './time-slicer.js';

/** The most of a night over which its work is spread, and of a day for the work of dawn or of closing time. */
const NIGHT_WORK_SHARE = 0.75;
const DAY_WORK_SHARE = 0.05;

/** `early` is the one millisecond between a night's end and the next dawn, in which the host may act. */
export type Phase = 'early' | 'day' | 'night';

/** Anything that people can have a tie with or a belief about. Each has one object, so they are compared with `===`. */
export interface Subject {
  readonly kind: string;
  readonly id: string;
}

export interface EngineSetup {
  readonly seed: number;
  /** Every type of event that can be listened for. */
  readonly eventTypes: readonly string[];
}

/** Each must check everything before it changes anything. */
export type Handlers<Schemas extends readonly CommandSchema[]> = {
  readonly [Type in z.output<Schemas[number]>['type']]: (command: Checked<Schemas, Type>) => void;
};

/** The first layer of a run: time, commands, events and systems. `People` and then `Economy` extend it. */
export class Engine {
  declare readonly seed: number;
  declare readonly calendar: Calendar;

  /** In milliseconds, as are `carry`, the fraction that `advance` has not spent, and `phaseBegan`. */
  now = 0;
  carry = 0.5;
  phase: Phase = 'early';
  phaseBegan = 0;
  /** The day under way, from 1. */
  today = 1;
  /** The calendar lists today as shut. */
  isShutToday: boolean;

  readonly agenda = new Agenda();
  readonly alarms = new AlarmSlots();
  /** The slot for dawn, closing time, dusk and the end of the night. */
  declare readonly calendarSlot: number;

  readonly onDawn = new Signal();
  /** The day is about to end. */
  readonly onDusk = new Signal();
  /** The work that ends a night. `NIGHT` names the order of its stages. */
  declare readonly onNight: TimeSlicer;
  /** The work that begins a day, after `onDawn`. */
  declare readonly morningWork: TimeSlicer;
  /** The work that closing time begins. */
  declare readonly closingWork: TimeSlicer;
  /** A save has just been restored into a world that differs from its own. */
  readonly onPatched = new Signal();
  readonly onCalendarAlarm = new Signal();
  readonly onSubjectRemoved = new Signal<[Subject]>();
  /** An event that somebody listens for. A later layer or a system may add fields to it. */
  readonly eventFields = new Modifier<Stamp>();

  /** What systems add to `market.clock()` and to the totals of `market.summary()`. */
  readonly clockView = new Modifier<MarketClock>();
  readonly totalsView = new Modifier<MarketTotals>();

  /** The listeners of systems hear each event before those of the host do. */
  declare readonly systemEvents: Emitter<Stamp>;
  declare readonly events: Emitter<Stamp>;
  /** False until either has had a listener. */
  isListenedTo = false;
  /** Tables of handlers by the command's type. The first that has a type handles it. */
  readonly handlers: Readonly<Record<string, (command: never) => void>>[] = [];
  /** Commands that the run is waiting for, by who waits. When days are skipped, they are given at once. */
  readonly owedCommands = new Map<string, AnyCommand>();
  /** Above 0 while a system's callback runs. Its commands are not echoed, since a replay makes it give them again. */
  systemDepth = 0;
  /** Above 0 while a system's callback runs that may change nothing, such as one that adjusts a price. */
  readingDepth = 0;
  /** What the host's functions have thrown. The call that is under way throws the first when it has finished. */
  readonly failures: unknown[] = [];

  /** What systems save about the whole market. */
  readonly marketParts = new SaveParts<null>();
  /** Finds a subject by its id, for each kind of subject. */
  readonly subjects = new Map<string, (id: string) => Subject | undefined>();
  private readonly services = new Map<unknown, object>();

  constructor(calendar: Calendar, { seed, eventTypes }: EngineSetup) {
    // `carry` is defined as 0.5, so that V8 expects fractions in it. Otherwise the first one discards compiled code.
    this.carry = 0;
    this.seed = seed;
    this.calendar = calendar;
    const onListener = (): void => {
      this.isListenedTo = true;
    };
    this.events = new Emitter(eventTypes, onListener);
    this.systemEvents = new Emitter(eventTypes, onListener);
    this.isShutToday = calendar.isShut(this.today);
    this.calendarSlot = this.alarms.claim({ name: 'calendar', ring: () => this.onCalendarAlarm.fire() }, '');
    this.onNight = new TimeSlicer('night', calendar.night * NIGHT_WORK_SHARE, this);
    this.morningWork = new TimeSlicer('morning', calendar.leastDay * DAY_WORK_SHARE, this);
    this.closingWork = new TimeSlicer('closing', calendar.leastDay * DAY_WORK_SHARE, this);
  }

  get isOpenDay(): boolean {
    return this.phase === 'day' && !this.isShutToday;
  }

  /** Milliseconds since dawn by the clock, which stands still while a day runs over its least length. */
  get clockTime(): number {
    const elapsed = this.now - this.phaseBegan;
    if (this.phase === 'night') return this.calendar.leastDay + elapsed;
    return this.phase === 'day' ? Math.min(elapsed, this.calendar.leastDay) : 0;
  }

  /** The alarm in a slot has come due. */
  ring(slot: number): void {
    this.alarms.ring(slot);
  }

  /** Whether the day may end, once it has had its least length. */
  canDayEnd(): boolean {
    return true;
  }

  /** Lets other systems `find` an object by its class. */
  provide<Service extends object>(service: Service): Service {
    this.services.set(service.constructor, service);
    return service;
  }

  /** Undefined if the system that provides it is off, or is installed later. */
  find<Service>(type: abstract new (...args: never[]) => Service): Service | undefined {
    return this.services.get(type) as Service | undefined;
  }

  handle<Schemas extends readonly CommandSchema[]>(_: Schemas, handlers: Handlers<Schemas>): void {
    this.handlers.push(handlers);
  }

  /** Lets hot code skip building an event that nobody would hear. */
  wants(type: string): boolean {
    return this.isListenedTo && this.hasListener(type);
  }

  private hasListener(type: string): boolean {
    return this.events.wants(type) || this.systemEvents.wants(type);
  }

  emit<Type extends keyof EngineEvents>(type: Type, payload: EngineEvents[Type]): void {
    if (!this.wants(type)) return;
    const event = this.eventFields.apply({ type, time: this.now, day: this.today, ...payload });
    this.systemEvents.emit(event);
    this.events.emit(event);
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
}

/** The stages of a night, as orders for `onNight`. Systems that give no order run between `places` and `late`. */
export const NIGHT = { residents: -2, places: -1, late: 1, review: 2 } as const;
