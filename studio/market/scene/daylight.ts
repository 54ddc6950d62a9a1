import type { MarketClock } from 'denizen/market';
import { mix } from '../../art/color.js';

export interface Daylight {
  /** What the scene's colors are multiplied by. */
  readonly tint: string;
  /** How brightly the lamps burn, from 0 to 1. */
  readonly lamps: number;
}

const NOON = { tint: '#ffffff', lamps: 0 };
const SUNSET = { tint: '#ffd0a6', lamps: 0.25 };
const MIDNIGHT = { tint: '#6673b2', lamps: 1 };
const DAWN = { tint: '#fff3ea', lamps: 0 };

/** The light at each percentage of the way through a phase. */
type Keyframes = Readonly<Record<MarketClock['phase'], Readonly<Record<number, Daylight>>>>;

const BY_THE_CLOCK: Keyframes = {
  day: { 0: DAWN, 10: NOON, 78: NOON, 100: SUNSET },
  night: { 0: SUNSET, 25: MIDNIGHT, 75: MIDNIGHT, 100: DAWN },
};

/** Without a clock, a day may run on long past its least length, so its sunset waits for the night. */
const WITHOUT_A_CLOCK: Keyframes = {
  day: { 0: DAWN, 10: NOON, 100: NOON },
  night: { 0: NOON, 14: SUNSET, 34: MIDNIGHT, 76: MIDNIGHT, 100: DAWN },
};

function between(from: Daylight, to: Daylight, share: number): Daylight {
  return { tint: mix(from.tint, to.tint, share), lamps: from.lamps + (to.lamps - from.lamps) * share };
}

/** At high speeds the night fades away, since it would make the screen flash. */
export function daylight({ phase, progress, hour }: MarketClock, speed: number): Daylight {
  const lights = (hour === null ? WITHOUT_A_CLOCK : BY_THE_CLOCK)[phase];
  const [percents, now] = [Object.keys(lights).map(Number), progress * 100];
  const next = Math.max(
    1,
    percents.findIndex((percent) => percent >= now),
  );
  const [start, end] = [percents[next - 1], percents[next]];
  return between(NOON, between(lights[start], lights[end], (now - start) / (end - start)), Math.min(1, 4 / speed) ** 2);
}
