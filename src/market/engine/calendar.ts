import type { CalendarSettings } from './settings.js';

/** Milliseconds after dawn, from `opens` up to but not including `shuts`. */
export interface Hours {
  readonly opens: number;
  readonly shuts: number;
  /** Set for hours that lie in the night or pass midnight. They go by `clockTime`, and closing time does not cut them. */
  readonly overnight?: ClockSpan;
}

/** Two values of `clockTime`. It passes dawn if `to` is the lower. */
export interface ClockSpan {
  readonly from: number;
  readonly to: number;
}

export function isWithin({ from, to }: ClockSpan, time: number): boolean {
  return from <= to ? time >= from && time < to : time >= from || time < to;
}

/** A world's calendar in whole milliseconds. Times of day count from dawn. */
export class Calendar {
  declare readonly leastDay: number;
  declare readonly longestDay: number;
  declare readonly night: number;
  /** Infinity if the world has no closing time. */
  declare readonly closing: number;
  declare private readonly settings: CalendarSettings;
  declare private readonly shut: readonly boolean[];
  /** One object for all who have no hours of their own. */
  declare private readonly usualHours: Hours;

  constructor(calendar: CalendarSettings) {
    this.settings = calendar;
    this.leastDay = toMilliseconds(calendar.day);
    this.longestDay = Math.max(this.leastDay, toMilliseconds(calendar.longestDay));
    this.night = toMilliseconds(calendar.night);
    this.closing = calendar.clock?.closing === undefined ? Infinity : this.timeAt(calendar.clock.closing);
    this.shut = calendar.week.map((name) => calendar.shut.includes(name));
    this.usualHours = this.compileHours(calendar.clock?.hours);
  }

  weekday(day: number): string {
    return this.settings.week[(day - 1) % this.shut.length];
  }

  isShut(day: number): boolean {
    return this.shut[(day - 1) % this.shut.length];
  }

  /** The time of day at which the clock shows an hour. */
  timeAt(hour: number): number {
    const { clock } = this.settings;
    return clock ? Math.round((this.leastDay * (hour - clock.dawn)) / (clock.dusk - clock.dawn)) : 0;
  }

  /** What the clock shows at some progress through a phase, or null if there is no clock. */
  hourAt(phase: 'day' | 'night', progress: number): number | null {
    if (!this.settings.clock) return null;
    const { dawn, dusk } = this.settings.clock;
    return (phase === 'day' ? dawn + (dusk - dawn) * progress : dusk + (24 + dawn - dusk) * progress) % 24;
  }

  /** The `clockTime` so many hours after dawn. It runs on into the days before and after. */
  clockTimeAfter(hours: number): number {
    const { dawn, dusk } = this.settings.clock ?? { dawn: 0, dusk: 24 };
    const days = Math.floor(hours / 24);
    const [within, daylight] = [hours - 24 * days, dusk - dawn];
    const time =
      within <= daylight
        ? (this.leastDay * within) / daylight
        : this.leastDay + (this.night * (within - daylight)) / (24 - daylight);
    return days * (this.leastDay + this.night) + Math.round(time);
  }

  /** The hours since dawn at some `clockTime`. */
  hoursAt(time: number): number {
    const { dawn, dusk } = this.settings.clock ?? { dawn: 0, dusk: 24 };
    const daylight = dusk - dawn;
    if (time <= this.leastDay) return (daylight * time) / this.leastDay;
    return daylight + ((24 - daylight) * (time - this.leastDay)) / this.night;
  }

  /** Two hours of the clock as a span. Equal hours, or 0 and 24, mean all day and night. */
  spanOf([from, to]: readonly [number, number]): ClockSpan {
    const dawn = this.settings.clock?.dawn ?? 0;
    const timeOf = (hour: number): number => this.clockTimeAfter((hour - dawn + 24) % 24);
    return from % 24 === to % 24 ? { from: 0, to: Infinity } : { from: timeOf(from), to: timeOf(to) };
  }

  /** Opening hours: a place's own, else the town's, else all day. Daytime hours end at closing time at the latest. */
  hoursOf(own: readonly [number, number] | undefined): Hours {
    return own ? this.compileHours(own) : this.usualHours;
  }

  private compileHours(hours: readonly [number, number] | undefined): Hours {
    if (!hours) return { opens: 0, shuts: this.closing };
    const [from, to] = [this.timeAt(hours[0]), this.timeAt(hours[1])];
    const daytime = { opens: Math.max(0, from), shuts: Math.min(this.closing, to) };
    const isNightly = hours[0] < hours[1] && (to <= 0 || from >= Math.min(this.closing, this.leastDay));
    if (hours[0] <= hours[1] && !isNightly) return daytime;
    const overnight = this.spanOf(hours);
    const evening = { opens: overnight.from, shuts: this.closing };
    const morning = { opens: 0, shuts: Math.min(this.closing, overnight.to) };
    // By day, shoppers count on the longer of its stretches after dawn and before dusk.
    const isMorningLonger = overnight.from > overnight.to && overnight.to > this.leastDay - overnight.from;
    return { ...(isMorningLonger ? morning : evening), overnight };
  }
}

export function toMilliseconds(seconds: number): number {
  return Math.round(seconds * 1000);
}

/** The most seconds that one call may move a market on by. */
export const LONGEST_ADVANCE = 1e10;
