import type { CalendarSettings } from './settings.js';

/** Milliseconds after dawn, from `opens` up to but not including `shuts`. */
export interface Hours {
  readonly opens: number;
  readonly shuts: number;
}

/** A world's calendar in whole milliseconds. Times of day count from dawn. */
export class Calendar {
  readonly leastDay: number;
  readonly longestDay: number;
  readonly night: number;
  /** Infinity if the world has no closing time. */
  readonly closing: number;
  private readonly settings: CalendarSettings;
  private readonly shut: readonly boolean[];

  constructor(calendar: CalendarSettings) {
    this.settings = calendar;
    this.leastDay = toMilliseconds(calendar.day);
    this.longestDay = Math.max(this.leastDay, toMilliseconds(calendar.longestDay));
    this.night = toMilliseconds(calendar.night);
    this.closing = calendar.clock?.closing === undefined ? Infinity : this.timeAt(calendar.clock.closing);
    this.shut = calendar.week.map((name) => calendar.shut.includes(name));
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

  /** Opening hours: a place's own, else the town's, else all day. None outlasts closing time. */
  hoursOf(own: readonly [number, number] | undefined): Hours {
    const hours = own ?? this.settings.clock?.hours;
    if (!hours) return { opens: 0, shuts: this.closing };
    return { opens: Math.max(0, this.timeAt(hours[0])), shuts: Math.min(this.closing, this.timeAt(hours[1])) };
  }
}

export function toMilliseconds(seconds: number): number {
  return Math.round(seconds * 1000);
}

/** The most seconds that one call may move a market on by. */
export const LONGEST_ADVANCE = 1e10;
